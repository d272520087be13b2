"""Installs the encoder. Stopping at any point leaves an earlier install as it was."""

import errno
import os
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from models.encoder.download import download
from models.encoder.graph import build_model
from models.encoder.location import FILE_NAME, encoder_folder
from models.encoder.quantising import BLOCK
from models.encoder.runtime import Runtime
from models.encoder.snapshot import CONFIG, FILES, not_labse, open_snapshot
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
            _put_in_place(source or downloads, folder, progress)
            shutil.rmtree(downloads, ignore_errors=True)
    except Timeout as error:
        raise SangamError(f"{folder}: the encoder is already being installed here.") from error
    except OSError as error:
        if error.errno == errno.ENOSPC:
            room = "150 MB" if source else "2.1 GB"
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


def _put_in_place(source: Path, folder: Path, progress: Progress) -> None:
    partial = folder / f".{FILE_NAME}.partial"
    try:
        with partial.open("wb") as file:
            file.write(_compact_model(source, progress))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(folder / FILE_NAME)
    finally:
        partial.unlink(missing_ok=True)


def _compact_model(source: Path, progress: Progress) -> bytes:
    if (compact := source / FILE_NAME).is_file():
        progress("Copying the encoder", 0, 0)
        Runtime(compact)  # Refuses a damaged copy.
        return compact.read_bytes()
    with open_snapshot(source) as snapshot:
        config = snapshot.config
        if config.hidden_size % BLOCK or config.intermediate_size % BLOCK:
            raise not_labse(source / CONFIG, "the layers have the wrong width")
        return bytes(build_model(snapshot, progress).SerializeToString())
