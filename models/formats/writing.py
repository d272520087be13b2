"""Writing a file so that it is replaced only by a complete one."""

from collections.abc import Iterable
from pathlib import Path

from models.errors import SangamError


def write_whole(path: Path, pieces: Iterable[str]) -> None:
    # A device or a pipe, such as /dev/stdout, must be written to, not replaced.
    in_place = path.exists() and not path.is_file()
    target = path if in_place else path.resolve()
    partial = path if in_place else target.with_name(f".{target.name}.partial")
    try:
        if not in_place and _is_database(target):
            raise SangamError(f"{path}: this is a project file; choose another name.")
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(pieces)
        if not in_place:
            partial.replace(target)
    except OSError as error:
        raise SangamError(f"{path}: cannot be written ({error.strerror}).") from error
    finally:
        if not in_place and partial.is_file():
            partial.unlink()


def _is_database(path: Path) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
