"""Installs the encoder. Stopping at any point leaves an earlier install as it was."""

import errno
import os
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from models.encoder.download import download
from models.encoder.graph import build_model
from models.encoder.location import FILE_NAME, encoder_folder
from models.encoder.runtime import Runtime
from models.encoder.snapshot import FILES, Snapshot
from models.errors import SangamError
from models.progress import Progress


def install(source: Path | None, progress: Progress) -> None:
    """From Hugging Face, or from a folder that holds LaBSE's files or an installed encoder."""
    folder = encoder_folder()
    try:
        if source:
            _check_source(source)
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".install.lock", blocking=False):
            downloads = folder / ".download"
            if not source:
                download(downloads, progress)
            origin = source or downloads
            _put_in_place(_compact_model(origin, progress), origin, folder)
            shutil.rmtree(downloads, ignore_errors=True)
    except Timeout as error:
        raise SangamError(f"{folder}: the encoder is already being installed here.") from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            room = "160 MB" if source else "2.1 GB"
            message = f"{folder}: the disk is full; installing the encoder needs {room}."
        else:
            place, cause = error.filename or folder, error.strerror or error
            message = f"{place}: the encoder cannot be installed ({cause})."
        raise SangamError(message) from error


def _check_source(source: Path) -> None:
    if not source.is_dir():
        raise SangamError(f"{source}: there is no such folder.")
    missing = [name for name in FILES if not (source / name).is_file()]
    if missing and not (source / FILE_NAME).is_file():
        raise SangamError(
            f"{source}: this folder holds neither an installed encoder ({FILE_NAME}) "
            f"nor LaBSE (it lacks {', '.join(missing)})."
        )


def _compact_model(source: Path, progress: Progress) -> bytes:
    if (compact := source / FILE_NAME).is_file():
        progress("Copying the encoder", 0, 0)
        return compact.read_bytes()
    return bytes(build_model(Snapshot(source), progress).SerializeToString())


def _put_in_place(model: bytes, source: Path, folder: Path) -> None:
    partial = folder / f".{FILE_NAME}.partial"
    try:
        with partial.open("wb") as file:
            file.write(model)
            file.flush()
            os.fsync(file.fileno())
        try:
            Runtime(partial)
        except SangamError as error:
            raise SangamError(f"{source}: the encoder in this folder is damaged.") from error
        partial.replace(folder / FILE_NAME)
    finally:
        partial.unlink(missing_ok=True)
