"""The local log of unexpected errors. Nothing in it leaves the machine."""

import logging
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from app.version import version
from models.errors import SangamError
from models.folders import data_folder

UNEXPECTED = "Something went wrong that should not have"

_MOST_BYTES = 1024**2
_LONGEST_CAUSE = 200


def log_path() -> Path:
    return data_folder() / "errors.log"


def start_log() -> None:
    """Takes the libraries' warnings too, for a windowed program has nowhere else to put them."""
    handler = logging.FileHandler(log_path(), "a", "utf-8", delay=True, errors="backslashreplace")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")


def unexpected(error: BaseException) -> str:
    """Logs the traceback, and returns what to tell the linguist."""
    if isinstance(error, MemoryError):
        return "There is too little memory for this; close other programs. Your saved work is safe."
    message = f"{UNEXPECTED} ({repr(error)[:_LONGEST_CAUSE]}). Your saved work is safe."
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Sangam {version} on {platform.system()}\n"
    try:
        path = log_path()
        with suppress(OSError):
            if path.stat().st_size > _MOST_BYTES:
                path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write("".join([heading, *traceback.format_exception(error), "\n"]))
    except OSError, SangamError:
        return message
    return f"{message} The details are in {path}."
