"""SQLite connections whose transactions are real and whose failures are sentences."""

import re
import shutil
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from msgspec import DecodeError
from numpy.typing import NDArray
from sqlalchemy import Connection, Select, StaticPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from models.errors import SangamError
from models.progress import Progress

SentenceIds = NDArray[np.int64]

DAMAGED = "the file is damaged; restore a backup, from the File menu or with sangam restore"

BUSY_SECONDS = 15
_PAGES_AT_ONCE = 128
_PAUSE_SECONDS = 2
_LITTLE_ROOM = 1024**2
_GONE = (
    "the file is no longer there; connect its drive again or put the file back, "
    "then repeat your last step"
)
_FULL = "the disk is full, so the change was not saved; make room on it and try again"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using the file; try again when it has finished",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened; check that its folder can be written to",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk cannot be read or written; check that it is connected "
    "and has room, then repeat your last step",
    sqlite3.SQLITE_NOTADB: "this is not a Sangam project",
    sqlite3.SQLITE_READONLY: "the file is read-only, so the change was not saved",
    sqlite3.SQLITE_READONLY_DBMOVED: "the file was replaced while it was open, "
    "so the change was not saved",
    sqlite3.SQLITE_READONLY_DIRECTORY: "its folder is read-only, so the change was not saved",
    sqlite3.SQLITE_READONLY_ROLLBACK: "a save was cut short, and cannot be tidied up in a "
    "read-only place; copy the file with its -journal file to a folder of your own",
}
# Damage that SQLite reports as if the statement were at fault.
_GARBLED = re.compile(
    "no such (table|column|tokenizer|module)|has no column|malformed|not decode|vtable|fts5 file"
    "|unsupported file format|access to view"
)


class StorageError(SangamError):
    """The fault is the file's or the disk's, not that of what was asked."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}."


class DamagedFileError(StorageError):
    pass


class NotAProjectError(DamagedFileError):
    pass


class ReadOnlyError(StorageError):
    pass


class BusyError(StorageError):
    pass


def ids_of(connection: Connection, query: Select[int]) -> SentenceIds:
    """A column of integers, in the query's order, with no Python object made for each."""
    joined = connection.scalar(select(func.group_concat(query.subquery().c[0])))
    return np.fromstring(joined or "", dtype=np.int64, sep=",")


class Database:
    """One connection, for the thread that made it. After a failure of the disk it is made anew."""

    def __init__(self, path: Path, *pragmas: str, create: bool = True) -> None:
        self.path, self._pragmas, self._create = path, pragmas, create
        self._inode: int | None = None
        self._copy: Path | None = None
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)

    def _connect(self) -> sqlite3.Connection:
        # SQLite would make an empty file in the place of one whose drive has gone.
        if not (self._create or self.path.is_file()):
            raise StorageError(self.path, _GONE)
        # The driver would begin a transaction only before DML, so migrations would not be
        # atomic: it is told to begin none, and we say BEGIN ourselves.
        connection = sqlite3.connect(
            self._copy or self.path, timeout=BUSY_SECONDS, isolation_level=None
        )
        try:
            # The file may be a stranger's, and its views and triggers are their code.
            connection.setconfig(sqlite3.SQLITE_DBCONFIG_ENABLE_TRIGGER, False)
            connection.setconfig(sqlite3.SQLITE_DBCONFIG_ENABLE_VIEW, False)
            for pragma in ("trusted_schema = OFF", "cell_size_check = ON", *self._pragmas):
                connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            connection.close()
            raise
        self._inode = self._inode_now()
        return connection

    def read_instead(self, copy: Path) -> None:
        """From now on reads this copy, and refuses to write."""
        self.close()
        self._copy, self._pragmas = copy, (*self._pragmas, "query_only = ON")

    def _inode_now(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def reconnect_if_replaced(self) -> None:
        """An open file can still be read when it has been moved, deleted or replaced."""
        if self._inode != self._inode_now():
            self.close()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        with self._explained(self.path), self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection

    def ids(self, query: Select[int]) -> SentenceIds:
        with self.transaction() as connection:
            return ids_of(connection, query)

    def copy_to(self, target: Path, progress: Progress) -> None:
        """Page for page, damage included, in steps so short that no edit has to wait.

        An edit meanwhile starts the copy again, so what arrives is the file of one moment.
        """
        done = 0

        def step(status: int, left: int, total: int) -> None:
            nonlocal done
            if status == sqlite3.SQLITE_OK and total - left <= done:
                time.sleep(_PAUSE_SECONDS)
            done = total - left
            progress("Copying", done, total)

        with self._explained(self.path), closing(self._connect()) as source:
            source.execute("SELECT count(*) FROM sqlite_master")
            with self._explained(target), closing(sqlite3.connect(target)) as copy:
                # The source would stay locked while the copy was synced.
                copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                source.backup(copy, pages=_PAGES_AT_ONCE, progress=step)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            original = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(original, "sqlite_errorcode", 0)
            if code & 0xFF not in _CAUSES and _GARBLED.search(str(original)):
                code = sqlite3.SQLITE_CORRUPT
            if code & 0xFF not in _CAUSES:
                raise
            if code & 0xFF != sqlite3.SQLITE_BUSY:
                self.close()
            raise _failure(path, code) from error
        except (DecodeError, UnicodeDecodeError, struct.error) as error:
            raise DamagedFileError(path, DAMAGED) from error


def _failure(path: Path, code: int) -> StorageError:
    family = code & 0xFF
    kinds = {
        sqlite3.SQLITE_BUSY: BusyError,
        sqlite3.SQLITE_CORRUPT: DamagedFileError,
        sqlite3.SQLITE_NOTADB: NotAProjectError,
        sqlite3.SQLITE_READONLY: ReadOnlyError,
    }
    cause = _CAUSES.get(code, _CAUSES[family])
    if code == sqlite3.SQLITE_READONLY_DBMOVED or family == sqlite3.SQLITE_IOERR:
        cause = cause if path.exists() else _GONE
    if family in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            cause = _FULL if shutil.disk_usage(path.parent).free < _LITTLE_ROOM else cause
    return kinds.get(family, StorageError)(path, cause)
