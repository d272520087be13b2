"""Verified, rotated backups of project files, kept off the project's drive.

A backup is the whole file, compressed with a checksum. It gets its name only once SQLite has found
the copy sound and the compressed file has been read back, so a bad one never displaces a good one.
"""

import os
import re
import shutil
import zlib
from collections.abc import Iterator, Sequence
from compression import zstd
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from models.errors import SangamError
from models.folders import data_folder
from models.formats.writing import replacing, scratch_folder
from models.progress import Progress, silent
from models.store import format as file_format
from models.store.sqlite import DAMAGED, DamagedFileError, Database

type Occasion = Literal["routine", "manual", "upgrade", "merge"]

KEPT_LATEST, KEPT_DAYS, KEPT_MONTHS, KEPT_OCCASIONS = 5, 7, 12, 5
MOST_BYTES = 2 * 1024**3
"""For one project. Its two latest backups are kept whatever their size."""

_SUFFIX, _ORIGIN = ".sangam.zst", "project.txt"
_TIME = "%Y-%m-%d_%H%M%S.%fZ"
_NAME = re.compile(rf"(\d{{4}}-[\d_.-]+Z)_(\w+){re.escape(_SUFFIX)}")
_PACKING: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.checksum_flag: 1,
}
_BYTES_AT_ONCE = 4 * 1024**2
_FAULTS = (
    "SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "PRAGMA foreign_key_check",
    "SELECT 1 FROM decisions WHERE NOT json_valid(body)",
)


class Backup(Struct, frozen=True):
    file: Path
    project: Path
    """Where the project was when the backup was made."""
    time: datetime
    occasion: str
    size: int


def backups_folder() -> Path:
    return data_folder() / "backups"


def back_up(project: Path, occasion: Occasion, progress: Progress = silent) -> Backup:
    """Checks the project too, and raises DamagedFileError if it is not sound.

    Others may edit meanwhile. Call it outside any transaction of your own.
    """
    project = project.resolve()
    folder = _folder_of(project)
    with _explained(project):
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / _ORIGIN).exists():
            with replacing(folder / _ORIGIN) as (origin,):
                origin.write_bytes(bytes(project))
        changed, now = project.stat().st_mtime_ns, datetime.now(UTC)
        file = folder / f"{now:{_TIME}}_{occasion}{_SUFFIX}"
        with scratch_folder(folder) as scratch, replacing(file) as (packed,):
            with closing(Database(project, create=False)) as database:
                database.copy_to(scratch / "copy", progress)
            progress("Checking", 0, 0)
            if not is_sound(scratch / "copy"):
                raise DamagedFileError(project, DAMAGED)
            _pack(scratch / "copy", packed, progress)
            os.utime(packed, ns=(changed, changed))
        made = Backup(file, project, now, occasion, file.stat().st_size)
    for old in surplus(_listed(folder), made):
        with suppress(OSError):
            old.file.unlink()
    return made


def is_backed_up(project: Path) -> bool:
    """Whether a backup has the file as it is now."""
    with suppress(OSError):
        changed = project.stat().st_mtime_ns
        return any(each.file.stat().st_mtime_ns == changed for each in backups(project))
    return False


def backups(project: Path | None = None) -> list[Backup]:
    """Newest first: of every project, or of whatever has been at this path, gone or damaged."""
    folders = backups_folder().glob(f"{_key(project.resolve())}-*" if project else "*")
    return _newest_first([each for folder in folders for each in _listed(folder)])


def refuse_taken(target: Path) -> None:
    # SQLite would play a journal that was left at that name into the new file.
    for taken in (target, target.with_name(f"{target.name}-journal")):
        if taken.exists():
            raise SangamError(f"{taken}: there is already a file of this name; choose another.")


def restore(backup: Path, target: Path, progress: Progress = silent) -> None:
    """Into a new file, which appears only when it is whole and sound."""
    refuse_taken(target)
    damaged = SangamError(f"{backup}: this backup is damaged; restore an earlier one.")
    with replacing(target) as (staged,):
        progress("Unpacking", 0, 0)
        try:
            with zstd.open(backup) as source, staged.open("wb") as copy:
                shutil.copyfileobj(source, copy, _BYTES_AT_ONCE)
        except (zstd.ZstdError, EOFError) as error:
            raise damaged from error
        except FileNotFoundError as error:
            raise SangamError(f"{backup}: there is no such backup.") from error
        progress("Checking", 0, 0)
        if not is_sound(staged):
            raise damaged
        # It must not take up the cache of a project that was at this path before.
        with closing(Database(staged)) as database, database.transaction(writing=True) as it:
            file_format.renew_identity(it)


def surplus(made: Sequence[Backup], latest: Backup) -> list[Backup]:
    """Those of one project that are no longer worth keeping."""
    # The clock may have been put back, so the latest need not have the latest time.
    made = [latest, *(each for each in _newest_first(made) if each.file != latest.file)]
    occasions = [each for each in made if each.occasion != "routine"]
    wanted = [
        *made[:2],
        *occasions[:KEPT_OCCASIONS],
        *_last_of_each(made, "%Y-%m-%d")[:KEPT_DAYS],
        *made[:KEPT_LATEST],
        *_last_of_each(made, "%Y-%m")[:KEPT_MONTHS],
    ]
    kept, size = set[Backup](), 0
    for each in dict.fromkeys(wanted):
        if len(kept) < 2 or size + each.size <= MOST_BYTES:
            kept.add(each)
            size += each.size
    return [each for each in made if each not in kept]


def _last_of_each(made: Sequence[Backup], period: str) -> list[Backup]:
    return _newest_first(
        list({f"{it.time.astimezone():{period}}": it for it in made[::-1]}.values())
    )


def _newest_first(made: Sequence[Backup]) -> list[Backup]:
    return sorted(made, key=lambda each: each.time, reverse=True)


def _key(project: Path) -> str:
    return f"{zlib.crc32(bytes(project)):08x}"


def _folder_of(project: Path) -> Path:
    """A new project at the path of an old one must not rotate the old one's backups away."""
    identity = file_format.identity(project) & 0xFFFFFFFF
    return backups_folder() / f"{_key(project)}-{identity:08x} {project.stem[:40]}".rstrip(". ")


def _listed(folder: Path) -> list[Backup]:
    found = []
    for file in folder.glob(f"*{_SUFFIX}"):
        # Another process may be rotating them.
        with suppress(OSError, ValueError):
            if name := _NAME.fullmatch(file.name):
                project = Path(os.fsdecode((folder / _ORIGIN).read_bytes()))
                time = datetime.strptime(name[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(file, project, time, name[2], file.stat().st_size))
    return found


def is_sound(copy: Path) -> bool:
    try:
        with closing(Database(copy)) as database, database.transaction() as connection:
            return not any(connection.exec_driver_sql(fault).first() for fault in _FAULTS)
    except DamagedFileError:
        return False


def _pack(copy: Path, packed: Path, progress: Progress) -> None:
    total = copy.stat().st_size
    with copy.open("rb") as source, zstd.open(packed, "wb", options=_PACKING) as target:
        while chunk := source.read(_BYTES_AT_ONCE):
            target.write(chunk)
            progress("Packing", source.tell() >> 10, total >> 10)
    with zstd.open(packed) as written:
        if written.seek(0, os.SEEK_END) != total:
            raise EOFError


@contextmanager
def _explained(project: Path) -> Iterator[None]:
    """Names the project and the backups' folder, not the scratch file that failed."""
    try:
        yield
    except (OSError, SangamError, zstd.ZstdError, EOFError) as error:
        if getattr(error, "path", None) == project:
            raise
        if isinstance(error, DamagedFileError):
            raise DamagedFileError(project, DAMAGED) from error
        cause = getattr(error.__cause__ or error, "strerror", None) or "it may be full"
        raise SangamError(
            f"{project}: no backup could be made in {backups_folder()} ({cause})."
        ) from error
