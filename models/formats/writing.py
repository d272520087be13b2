"""Writing files so that they are replaced only by complete ones.

All is written in a scratch folder beside its place, and moved there when the last byte is in.
"""

import os
import platform
import re
import secrets
import shutil
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from msgspec import DecodeError, Struct, json

from models.errors import SangamError

MANIFEST = ".sangam-export"

# On a network share, another machine's process ids say nothing here.
_SCRATCH = f".sangam-{zlib.crc32(platform.node().encode()):x}"
_OWNER = re.compile(rf"{_SCRATCH}-(\d{{1,9}})-\w+\.partial")
_NEW, _COMPLETE = "new", "complete"


class _Manifest(Struct):
    """What an export has put in a folder: only this may be replaced or deleted by the next."""

    folders: set[str] = set()
    files: set[str] = set()


def open_text(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", newline="\n")


def write_whole(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as (staged,), open_text(staged) as file:
        file.writelines(pieces)


@contextmanager
def replacing(*paths: Path) -> Iterator[list[Path]]:
    """Says where to write these files of one folder. They take their places together, or none."""
    with _explained(paths[0]):
        if len(paths) == 1:
            # A device or a pipe, such as /dev/stdout, must be written to, not replaced.
            if paths[0].exists() and not (paths[0].is_file() or paths[0].is_dir()):
                yield list(paths)
                return
            paths = (paths[0].resolve(),)
        for path in paths:
            _check_replaceable(path)
        with _staging(paths[0].parent) as new:
            yield [new / path.name for path in paths]
            for path in paths:
                _check_replaceable(path)
                with (new / path.name).open("r+b") as file:
                    os.fsync(file.fileno())
                if path.exists():
                    with suppress(OSError):  # Memory sticks and some shares keep no modes.
                        shutil.copymode(path, new / path.name)


def write_folders(path: Path, folders: Iterable[tuple[str, Mapping[str, str]]]) -> None:
    """Fills `path` with folders, each with its files' texts, in place of the last export's."""
    with _explained(path):
        path = path.resolve()
        if path.exists() and not path.is_dir():
            raise SangamError(f"{path}: this is a file; name a folder.")
        path.parent.mkdir(parents=True, exist_ok=True)
        old, manifest, home = _manifest_of(path), _Manifest(), scratch_home(path)
        with _staging(home) as new:
            top = new / path.relative_to(home)
            top.mkdir(exist_ok=True)
            for name, files in folders:
                if (path / name).exists():
                    _check_ours(path / name, files, old)
                (top / name).mkdir()
                for file, text in files.items():
                    (top / name / file).write_bytes(text.encode())
                manifest.folders.add(name)
                manifest.files.update(files)
            (top / MANIFEST).write_bytes(json.encode(manifest, order="sorted"))


def scratch_home(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def settle(path: Path) -> None:
    """After a process was killed while it wrote `path`: leaves the old whole, or the new."""
    with suppress(OSError):
        for home in {path.parent, scratch_home(path.resolve())}:
            for scratch in _abandoned(home):
                _conclude(scratch)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> SangamError:
    hint = "; if another program has it open, close it there" * (
        isinstance(error, PermissionError) and path.is_file()
    )
    return SangamError(f"{path}: cannot be written ({error.strerror}){hint}.")


@contextmanager
def scratch_folder(home: Path) -> Iterator[Path]:
    """An empty folder in `home` for the length of the block. The next sweeps up after a kill."""
    for scratch in _abandoned(home):
        shutil.rmtree(scratch, ignore_errors=True)
    # Not mkdtemp: on Windows, its private permissions would go with the files.
    scratch = home / f"{_SCRATCH}-{os.getpid()}-{secrets.token_hex(4)}.partial"
    scratch.mkdir()
    try:
        yield scratch
    finally:
        _conclude(scratch)


@contextmanager
def _staging(home: Path) -> Iterator[Path]:
    """A folder whose contents move into `home` if the block ends well."""
    with scratch_folder(home) as scratch:
        (scratch / _NEW).mkdir()
        yield scratch / _NEW
        (scratch / _COMPLETE).touch()
        _move_in(scratch / _NEW, home)


def _conclude(scratch: Path) -> None:
    """A move that was interrupted is taken to its end."""
    try:
        if (scratch / _COMPLETE).exists():
            _move_in(scratch / _NEW, scratch.parent)
            (scratch / _COMPLETE).unlink()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _abandoned(home: Path) -> Iterator[Path]:
    for scratch in list(home.glob(f"{_SCRATCH}-*.partial")):
        import psutil

        if (owner := _OWNER.fullmatch(scratch.name)) and not psutil.pid_exists(int(owner[1])):
            yield scratch


def _move_in(new: Path, place: Path) -> None:
    """Can be run again from any point."""
    if (new / MANIFEST).exists():
        _delete_stale(new, place)
        (new / MANIFEST).replace(place / MANIFEST)
    for name in [entry.name for entry in new.iterdir()]:
        if (new / name).is_dir() and (place / name).is_dir():
            _move_in(new / name, place / name)
            (new / name).rmdir()
        else:
            (new / name).replace(place / name)


def _delete_stale(new: Path, place: Path) -> None:
    old = _manifest_of(place)
    # The manifest is only a file, so its names are compared, never followed.
    for name in [entry.name for entry in place.iterdir() if entry.name in old.folders]:
        folder = place / name
        if folder.is_dir() and not folder.is_symlink():
            for file in list(folder.iterdir()):
                if file.name in old.files and not (new / name / file.name).exists():
                    file.unlink()
            if not any(folder.iterdir()):
                folder.rmdir()


def _manifest_of(folder: Path) -> _Manifest:
    try:
        return json.decode((folder / MANIFEST).read_bytes(), type=_Manifest)
    except FileNotFoundError, DecodeError:
        return _Manifest()


def _check_ours(folder: Path, files: Iterable[str], old: _Manifest) -> None:
    for path in (folder / name for name in files) if folder.is_dir() else [folder]:
        if path.exists():
            if folder.name not in old.folders or path.name not in old.files:
                raise SangamError(
                    f"{path}: this file is not from an export by Sangam, and would be replaced; "
                    "choose another folder."
                )
            _check_replaceable(path)


def _check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise SangamError(f"{path}: this is a folder; name a file.")
    if path.exists():
        try:
            # Opening it to write finds the file that a spreadsheet has locked.
            with path.open("r+b") as file:
                start = file.read(16)
        except OSError as error:
            raise _unwritable(path, error) from error
        if start == b"SQLite format 3\0":
            raise SangamError(f"{path}: this is a project file; choose another name.")
