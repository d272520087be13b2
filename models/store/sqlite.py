"""SQLite connections whose transactions are real and whose failures are sentences."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Select, StaticPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from models.errors import SangamError

SentenceIds = NDArray[np.int64]

_BUSY_SECONDS = 15
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using the file; try again when it has finished",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened; check that its folder can be written to",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk cannot be read or written",
    sqlite3.SQLITE_NOTADB: "this is not a Sangam project",
    sqlite3.SQLITE_READONLY: "the file is read-only, so the change was not saved",
}


class DamagedFileError(SangamError):
    pass


class Database:
    """One connection, for the thread that made it."""

    def __init__(self, path: Path, *pragmas: str) -> None:
        self.path = path

        def connect() -> sqlite3.Connection:
            # The driver would begin a transaction only before DML, so migrations would not be
            # atomic: it is told to begin none, and we say BEGIN ourselves.
            connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            try:
                for pragma in pragmas:
                    connection.execute(f"PRAGMA {pragma}")
            except sqlite3.Error:
                connection.close()
                raise
            return connection

        self._engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            if code not in _CAUSES:
                raise
            damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            kind = DamagedFileError if damaged else SangamError
            raise kind(f"{self.path}: {_CAUSES[code]}.") from error

    def ids(self, query: Select[int]) -> SentenceIds:
        """A column of integers, in the query's order, with no Python object made for each."""
        column = query.subquery().c[0]
        with self.transaction() as connection:
            joined = connection.scalar(select(func.group_concat(column)))
        return np.fromstring(joined or "", dtype=np.int64, sep=",")

    def close(self) -> None:
        self._engine.dispose()
