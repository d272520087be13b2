"""A guest's manners: one page at a time, with pauses, and only what robots.txt allows."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.robotparser import RobotFileParser

import httpx2

from models.errors import SangamError
from models.formats.glossary.bharatavani import read_page
from models.lexicon.bharatavani.request import Fetch

if TYPE_CHECKING:
    from models.lexicon.bharatavani.browser import Browser

MAX_PAGE_BYTES = 10 * 1024**2

_AGENT = "Sangam (a workbench for linguists)"
_TIMEOUT_SECONDS = 30
_TICK_SECONDS = 0.1
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_TRIES = 3
_BACKING_OFF = 10
"""In pauses, when a busy site does not say how long to wait."""
_LONGEST_WAIT_SECONDS = 300


class Site:
    """`tick` is called often while it waits, and may raise to cancel."""

    def __init__(self, request: Fetch, stack: ExitStack, tick: Callable[[], object]) -> None:
        self._request, self._stack, self._tick = request, stack, tick
        self._client = stack.enter_context(
            httpx2.Client(
                headers={"User-Agent": _AGENT}, timeout=_TIMEOUT_SECONDS, follow_redirects=True
            )
        )
        self._pause, self._not_before = request.pause, 0.0
        self._plain = False
        """Whether a page has had its entries without any script being run."""
        self._browser: Browser | None = None

    def html(self, address: str) -> str:
        if not self._robots.can_fetch(_AGENT, address):
            raise SangamError(
                f"{address}: the site's robots.txt asks programs not to fetch this page; "
                "save the pages from your browser and import those."
            )
        if not self._browser:
            status, html = self._get(address)
            if status != HTTPStatus.OK:
                raise _refusal(address, status)
            self._plain = self._plain or bool(read_page(html).entries)
            if self._plain or "<script" not in html.lower():
                return html
            from models.lexicon.bharatavani.browser import open_browser

            self._browser = self._stack.enter_context(open_browser(self._request))
        self._wait()
        html = self._browser.html(address, self._tick)
        self._not_before = time.monotonic() + self._pause
        return html

    @cached_property
    def _robots(self) -> RobotFileParser:
        status, text = self._get(self._request.robots)
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _BUSY:
            raise _refusal(self._request.robots, status)
        rules = RobotFileParser()
        rules.parse(text.splitlines() if status == HTTPStatus.OK else [])
        self._pause = max(self._pause, float(rules.crawl_delay(_AGENT) or 0))
        return rules

    def _get(self, address: str) -> tuple[int, str]:
        for _ in range(_TRIES):
            self._wait()
            try:
                with self._client.stream("GET", address) as response:
                    text = _text(response, address)
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                raise SangamError(
                    f"{address}: there is no connection ({error}); fetch again to continue."
                ) from error
            wait = self._pause
            if busy := response.status_code in _BUSY:
                asked = response.headers.get("Retry-After", "")
                wait = max(wait, float(asked) if asked.isdecimal() else _BACKING_OFF * wait)
            self._not_before = time.monotonic() + wait
            if not busy or wait > _LONGEST_WAIT_SECONDS:
                break
        return response.status_code, text

    def _wait(self) -> None:
        while (left := self._not_before - time.monotonic()) > 0:
            self._tick()
            time.sleep(min(left, _TICK_SECONDS))


def _text(response: httpx2.Response, address: str) -> str:
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > MAX_PAGE_BYTES:
            raise SangamError(f"{address}: the page is larger than the limit of 10 MB.")
    return content.decode(response.encoding or "utf-8", "replace")


def _refusal(address: str, status: int) -> SangamError:
    later = status in _BUSY or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    remedy = "fetch again later to continue" if later else "check the id in your browser"
    return SangamError(f"{address}: the site answered {status}; {remedy}.")
