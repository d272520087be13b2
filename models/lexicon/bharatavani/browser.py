"""The user's browser, run unseen through Selenium, for pages that scripts fill."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver

from models.errors import SangamError
from models.formats.glossary.bharatavani import read_page
from models.lexicon.bharatavani.leftovers import browser_home, end_browser, note_driver
from models.lexicon.bharatavani.request import Fetch

PATIENCE_SECONDS = 20.0
"""For a page's scripts to bring its entries."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--blink-settings=imagesEnabled=false",
)
_LOAD_SECONDS = 60
_POLL_SECONDS = 0.25


class Browser:
    def __init__(self, driver: WebDriver) -> None:
        self._driver = driver

    def html(self, address: str, tick: Callable[[], object]) -> str:
        """The page once its entries and its pager have stopped changing, or when patience ends."""
        try:
            self._driver.get(address)
            deadline, before = time.monotonic() + PATIENCE_SECONDS, None
            while True:
                html = self._driver.page_source
                page = read_page(html)
                if (page.entries and page == before) or time.monotonic() > deadline:
                    return html
                before = page
                tick()
                time.sleep(_POLL_SECONDS)
        except WebDriverException as error:
            raise SangamError(
                f"{address}: the browser failed ({_cause(error)}); fetch again to continue."
            ) from error


class _NotedService(Service):
    def __init__(self, request: Fetch) -> None:
        super().__init__(shutil.which("chromedriver"))
        self._request = request

    def start(self) -> None:
        super().start()
        note_driver(self._request, self.process.pid)


@contextmanager
def open_browser(request: Fetch) -> Iterator[Browser]:
    """With a new profile, so that it knows nothing of the user's own browsing."""
    # Where there is no chromedriver on PATH, Selenium Manager fetches one, and nothing else.
    os.environ.update(SE_AVOID_STATS="true", SE_AVOID_BROWSER_DOWNLOAD="true")
    options = Options()
    options.binary_location = program = _program(request.browser)
    end_browser(request)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium has no sandbox for root.
    for flag in (*_FLAGS, f"--user-data-dir={browser_home(request)}", *["--no-sandbox"] * as_root):
        options.add_argument(flag)
    try:
        try:
            driver = WebDriver(options, _NotedService(request))
        except WebDriverException as error:
            raise SangamError(
                f"{program}: the browser did not start ({_cause(error)}); it needs a chromedriver "
                "of its own version."
            ) from error
        with driver:
            driver.set_page_load_timeout(_LOAD_SECONDS)
            yield Browser(driver)
    finally:
        end_browser(request)


def _program(named: Path | None) -> str:
    # On Windows, Chrome is not on PATH.
    roots = filter(None, map(os.environ.get, _WINDOWS_ROOTS))
    folders = [*os.get_exec_path(), *(str(Path(it, "Google/Chrome/Application")) for it in roots)]
    for name in [str(named)] if named else _NAMES:
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return found
    if named:
        raise SangamError(f"{named}: there is no such program.")
    raise SangamError(
        "These pages need scripts, and neither Chrome nor Chromium was found; install one or "
        "name its program, or save the pages from your browser and import those."
    )


def _cause(error: WebDriverException) -> str:
    return (error.msg or "no cause given").partition("\n")[0].partition("; For documentation")[0]
