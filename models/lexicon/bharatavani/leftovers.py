"""A cancelled job is killed, and cannot close its browser; so it leaves a note of it."""

import shutil
from contextlib import suppress
from pathlib import Path

from models.lexicon.bharatavani.request import Fetch

_NOTE = "driver"


def browser_home(request: Fetch) -> Path:
    return request.folder / "browser"


def note_driver(request: Fetch, pid: int) -> None:
    import psutil

    browser_home(request).mkdir(parents=True, exist_ok=True)
    (browser_home(request) / _NOTE).write_text(f"{pid} {psutil.Process(pid).create_time()}")


def end_browser(request: Fetch) -> None:
    """Ends the noted driver and its browser if they still run, and deletes the profile."""
    import psutil

    with suppress(OSError, ValueError, psutil.Error):
        pid, started = (browser_home(request) / _NOTE).read_text().split()
        driver = psutil.Process(int(pid))
        if driver.create_time() == float(started):  # Else the id is another program's by now.
            for process in [*driver.children(recursive=True), driver]:
                with suppress(psutil.Error):
                    process.kill()
    shutil.rmtree(browser_home(request), ignore_errors=True)
