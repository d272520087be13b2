"""The local log of unexpected errors."""

import logging
from pathlib import Path

from models.folders import data_folder


def log_path() -> Path:
    return data_folder() / "errors.log"


def start_log() -> None:
    handler = logging.FileHandler(log_path(), encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")


def unexpected(error: BaseException) -> str:
    return (
        f"Something went wrong that should not have ({error!r}). Your saved work is safe. "
        f"The details are in {log_path()}."
    )
