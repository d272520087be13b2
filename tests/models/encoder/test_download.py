import hashlib
import subprocess
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from models.encoder.download import REPOSITORY, REVISION
from models.encoder.installing import install
from models.encoder.location import is_installed
from models.errors import SangamError
from models.progress import silent

WEIGHTS = "model.safetensors"
PREFIX = f"/{REPOSITORY}/resolve/{REVISION}/"


class Hub(HTTPServer):
    """Stands in for Hugging Face, which sends large files on to a storage address."""

    def __init__(self, snapshot):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {path.name: path.read_bytes() for path in snapshot.iterdir()}
        self.requests = []
        self.refusal = None
        self.honours_ranges = True
        self.in_transit = lambda body: body

    def ranges(self):
        return [headers["Range"] for line, headers in self.requests if line == "GET /storage"]


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.answer()

    def do_GET(self):
        with suppress(ConnectionError):
            self.wfile.write(self.answer())

    def answer(self):
        hub = self.server
        hub.requests.append((f"{self.command} {self.path}", self.headers))
        name = WEIGHTS if self.path == "/storage" else self.path.removeprefix(PREFIX)
        if hub.refusal or name not in hub.files:
            return self.reply(hub.refusal or 404, b"")
        body = hub.files[name]
        if self.path.endswith(WEIGHTS):
            linked = {"X-Linked-Etag": hashlib.sha256(body).hexdigest(), "X-Linked-Size": len(body)}
            return self.reply(
                302, b"", Location=f"http://localhost:{hub.server_port}/storage", **linked
            )
        if name != WEIGHTS:
            tag = hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()
            return self.reply(200, body, ETag=f'"{tag}"')
        start = int(self.headers["Range"][len("bytes=") : -1]) if hub.honours_ranges else 0
        return hub.in_transit(self.reply(206 if hub.honours_ranges else 200, body[start:]))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(snapshot, folder, monkeypatch):
    with Hub(snapshot) as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
        Thread(target=hub.serve_forever, args=[0.01]).start()
        yield hub
        hub.shutdown()


def test_the_command_asks_for_three_files_and_tells_nothing(hub, folder, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "private")
    command = [sys.executable, "-m", "app", "encoder", "install"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr == f"The encoder is installed in {folder}.\n"
    assert is_installed()
    assert not (folder / ".download").exists()
    paths = {line.split()[1].removeprefix(PREFIX) for line, _ in hub.requests}
    assert paths == {"config.json", "vocab.txt", WEIGHTS, "/storage"}
    assert not any("Authorization" in headers for _, headers in hub.requests)


def test_progress_rises_to_the_size_of_the_files(hub):
    reports = []
    install(None, lambda *report: reports.append(report))
    steps = [(done, total) for stage, done, total in reports if "Downloading" in stage and total]
    kilobytes = sum(map(len, hub.files.values())) // 1024
    assert len(steps) > 5
    assert steps == sorted(steps)
    assert steps[-1] == (kilobytes, kilobytes)


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_cancelled_download_continues(hub, honours_ranges):
    def cancel(stage, done, total):
        if done > 300:
            raise KeyboardInterrupt

    hub.honours_ranges = honours_ranges
    with pytest.raises(KeyboardInterrupt):
        install(None, cancel)
    assert not is_installed()
    install(None, silent)
    assert is_installed()
    assert hub.ranges() == ["bytes=0-", "bytes=524288-"]


def test_a_dropped_connection_keeps_what_arrived(hub):
    hub.in_transit = lambda body: body[:800_000]
    with pytest.raises(SangamError, match="no connection to Hugging Face; try again to continue"):
        install(None, silent)
    install(None, silent)
    assert is_installed()
    assert hub.ranges() == ["bytes=0-", "bytes=786432-"]


def test_a_damaged_download_is_fetched_again(hub):
    hub.in_transit = lambda body: body[:-4] + b"oops"
    with pytest.raises(SangamError, match=r"model\.safetensors arrived damaged"):
        install(None, silent)
    assert not is_installed()
    hub.in_transit = lambda body: body
    install(None, silent)
    assert is_installed()


def test_a_refusal(hub):
    hub.refusal = 403
    with pytest.raises(SangamError, match="Hugging Face answered 403"):
        install(None, silent)


def test_no_network(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(SangamError, match=r"no connection to Hugging Face.*from a folder"):
        install(None, silent)
