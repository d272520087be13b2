"""A local stand-in for Bharatavani, with the page structure that its scrapers describe."""

import json
import threading
import time
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from string import ascii_uppercase
from urllib.parse import parse_qs, urlsplit

PAGES = {
    "A": [[("Apostle", "1. दूत 2. प्रेरित")], [("Axis", "अक्ष")], [("Azure", "आसमानी")]],
    "B": [[("Bank (river)", "तट; किनारा")]],
}


def all_but(letters):
    return "".join(letter for letter in ascii_uppercase if letter not in letters)


def body(entries, pages):
    boxes = "".join(
        f'<div class="col oneword"><h4>{escape(english)}</h4><h5>{escape(hindi)}</h5></div>'
        for english, hindi in entries
    )
    links = "".join(f'<a href="#">{number}</a>' for number in range(1, pages + 1))
    return f'{boxes}<div class="dnavigation">{links}<a href="#">Next »</a></div>'


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        query = {name: values[0] for name, values in parse_qs(address.query).items()}
        if address.path == "/robots.txt" and site.robots:
            return self._answer(200, site.robots)
        if address.path != "/dictionary-surf/":
            return self._answer(404, "")
        name = f"{query['letter']}{query['page']}"
        site.asked.append(name)
        site.times.append(time.monotonic())
        if failures := site.failures.get(name):
            return self._answer(failures.pop(0), "")
        pages = site.pages.get(query["letter"], []) if query["did"] == "7" else []
        html = body(pages[int(query["page"]) - 1] if pages else [], len(pages))
        if site.scripted:
            fill = f"document.body.innerHTML = {json.dumps(html)}"
            html = f"<script>setTimeout(() => {fill}, 100)</script>"
        return self._answer(200, f"<!doctype html><html><body>{html}</body></html>")

    def _answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """Dictionary 7. A test changes the site by its attributes."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as site:
        site.address = f"http://127.0.0.1:{site.server_port}"
        site.pages, site.robots, site.scripted = dict(PAGES), "", False
        site.failures, site.asked, site.times = {}, [], []
        thread = threading.Thread(target=site.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield site
        finally:
            site.shutdown()
            thread.join()
