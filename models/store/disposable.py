"""A database that is thrown away and begun again when it is found deleted or damaged.

Several processes share it, and Windows deletes no file that one of them has open. So each new one
has a new name, and is in use for as long as a marker lies beside it.
"""

import secrets
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection

from models.errors import CacheLostError, explaining, outlasting_the_cache
from models.folders import cache_folder
from models.store.sqlite import DamagedFileError, Database, StorageError

_PRAGMAS = ("journal_mode = WAL", "synchronous = NORMAL")
_MARKER = ".live"


class DisposableDatabase(Database):
    """Once lost it stays so until `renew`, since work half done must not go on in an empty one."""

    def __init__(self, place: str, name: str, create: Callable[[Connection], None]) -> None:
        """Whatever else is filed under `place` is deleted."""
        self._place, self._name, self._create_tables = place, name, create
        super().__init__(Path(), *_PRAGMAS, create=False)

    def is_lost(self) -> bool:
        return not _is_live(self.path)

    def renew(self) -> None:
        """Joins the one that is in use, or else begins one."""

        def join() -> None:
            self.close()
            self.path = self._in_use() or self._begin()
            with self.transaction() as connection:
                connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()

        outlasting_the_cache(join)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """Unpack what was stored within it: a wrong checksum then counts as damage."""
        if self.is_lost():
            raise CacheLostError
        try:
            with super().transaction(writing=writing) as connection:
                yield connection
        except (DamagedFileError, zlib.error) as error:
            raise self.discard() from error
        except StorageError as error:
            # Its folder went just now, or a garbled header makes it seem read-only.
            if self.is_lost() or "read-only" in error.cause:
                raise self.discard() from error
            raise

    def discard(self) -> CacheLostError:
        with suppress(OSError):
            self.path.with_suffix(_MARKER).unlink()
        self.close()
        return CacheLostError()

    def _in_use(self) -> Path | None:
        found = cache_folder().glob(f"{self._place}-{self._name}-*.sqlite")
        return next(filter(_is_live, found), None)

    def _begin(self) -> Path:
        from filelock import FileLock

        folder = cache_folder()
        path = folder / f"{self._place}-{self._name}-{secrets.token_hex(4)}.sqlite"
        with explaining(folder, "cannot be written"), FileLock(folder / "cache.lock"):
            if begun_meanwhile := self._in_use():
                return begun_meanwhile
            for file in folder.glob(f"{self._place}-*"):
                with suppress(OSError):
                    file.unlink()
            database = Database(path, *_PRAGMAS)
            try:
                with database.transaction(writing=True) as connection:
                    self._create_tables(connection)
            finally:
                database.close()
            path.with_suffix(_MARKER).touch()
        return path


def _is_live(path: Path) -> bool:
    return path.with_suffix(_MARKER).exists() and path.exists()
