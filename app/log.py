"""The local log of unexpected errors. Nothing in it leaves the machine."""

import logging
import platform
from contextlib import suppress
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
    # Not a RotatingFileHandler: several processes write here, and it cannot share its file.
    with suppress(OSError):
        if log_path().stat().st_size > _MOST_BYTES:
            log_path().replace(log_path().with_suffix(".old.log"))
    handler = logging.FileHandler(log_path(), "a", "utf-8", delay=True, errors="backslashreplace")
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")


def unexpected(error: BaseException) -> str:
    """Logs the traceback, and returns what to tell the linguist."""
    if isinstance(error, MemoryError):
        return "There is too little memory for this; close other programs. Your saved work is safe."
    message = f"{UNEXPECTED} ({repr(error)[:_LONGEST_CAUSE]}). Your saved work is safe."
    try:
        start_log()
        system = version, platform.system(), platform.release()
        logging.getLogger("sangam").error("Sangam %s on %s %s", *system, exc_info=error)
        return f"{message} The details are in {log_path()}."
    except OSError, SangamError:
        return message
