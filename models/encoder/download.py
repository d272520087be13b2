"""Fetches LaBSE from Hugging Face, continuing wherever an earlier attempt stopped."""

import hashlib
import os
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path

import httpx2

from models.encoder.snapshot import FILES
from models.errors import SangamError
from models.progress import Progress

REPOSITORY = "sentence-transformers/LaBSE"
REVISION = "836121a0533e5664b21c7aacc5d22951f2b8b25b"

_STAGE = "Downloading the encoder"
_KILOBYTE = 1024  # Progress in bytes would overflow a progress bar's 32 bits.
_CHUNK_BYTES = 256 * _KILOBYTE
_TIMEOUT_SECONDS = 60
_SHA256_DIGITS = 64


def download(folder: Path, progress: Progress) -> None:
    # hf_hub_download starts from nothing after an interruption, and this is nearly 2 GB.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # Read when the hub's client is imported.
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url

    progress(_STAGE, 0, 0)
    folder.mkdir(exist_ok=True)
    endpoint = os.environ.get("HF_ENDPOINT")
    urls = [hf_hub_url(REPOSITORY, name, revision=REVISION, endpoint=endpoint) for name in FILES]
    try:
        files = [get_hf_file_metadata(url, token=False, timeout=_TIMEOUT_SECONDS) for url in urls]
        sizes = [file.size or 0 for file in files]

        def report(before: int, held: int) -> None:
            progress(_STAGE, (before + held) // _KILOBYTE, sum(sizes) // _KILOBYTE)

        for at, (name, url) in enumerate(zip(FILES, urls, strict=True)):
            _fetch(url, folder / name, sizes[at], partial(report, sum(sizes[:at])))
    except errors.HfHubHTTPError as error:
        raise _failure(f"Hugging Face answered {error.response.status_code}") from error
    except (httpx2.HTTPError, errors.OfflineModeIsEnabled) as error:
        raise _failure("there is no connection to Hugging Face") from error
    progress("Checking the download", 0, 0)
    for name, file in zip(FILES, files, strict=True):
        if not _is_intact(folder / name, file.etag):
            (folder / name).unlink()
            raise _failure(f"{name} arrived damaged")


def _fetch(url: str, path: Path, size: int, report: Callable[[int], None]) -> None:
    """Adds what the file lacks, reporting the bytes that it holds."""
    from huggingface_hub import get_session, hf_raise_for_status

    with path.open("ab") as file:
        held = file.tell()
        if held and held >= size:
            return
        headers = {"Range": f"bytes={held}-", "Accept-Encoding": "identity"}
        with get_session().stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS) as reply:
            hf_raise_for_status(reply)
            if reply.status_code != HTTPStatus.PARTIAL_CONTENT:
                held = file.truncate(0)
            for chunk in reply.iter_bytes(_CHUNK_BYTES):
                held += file.write(chunk)
                report(held)


def _is_intact(path: Path, etag: str | None) -> bool:
    """The hub tags a large file with its SHA-256, and a small one with its Git object id."""
    blob_header = b"blob %d\0" % path.stat().st_size
    digest = hashlib.sha256() if len(etag or "") == _SHA256_DIGITS else hashlib.sha1(blob_header)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: digest).hexdigest() == etag


def _failure(cause: str) -> SangamError:
    return SangamError(
        f"The encoder could not be downloaded, as {cause}; try again to continue, "
        "or install it from a folder."
    )
