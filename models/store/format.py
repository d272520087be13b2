"""Which files are projects, and bringing an older one up to date."""

import secrets
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from models.errors import SangamError
from models.folders import cache_folder
from models.formats.writing import replacing
from models.progress import silent
from models.resources.results import stamp
from models.store.sqlite import Database, NotAProjectError, ReadOnlyError, StorageError

VERSION = 2
APPLICATION_ID = int.from_bytes(b"SNGM")


def is_blank(path: Path) -> bool:
    """Whether there is no file or an empty one, as when a kill cut its making short."""
    if path.is_file() and path.with_name(f"{path.name}-journal").exists():
        identity(path)  # Reading it rolls back what was half written.
    return not (path.exists() and path.stat().st_size)


def needs_upgrade(path: Path) -> bool:
    with closing(Database(path, create=False)) as database, suppress(SangamError):
        return is_older(database) and (is_writable(database) or not _stand_in(path).exists())
    return False


def initialise(database: Database) -> None:
    with database.transaction(writing=True) as connection:
        connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        renew_identity(connection)
        _migrate(connection)


def renew_identity(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA user_version = {secrets.randbits(31)}")


def identity(path: Path) -> int:
    """Tells a project from an earlier one at the same path."""
    with closing(Database(path, create=False)) as database, database.transaction() as connection:
        return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def is_older(database: Database) -> bool:
    """Only reads. Refuses a file that is no project, or a newer Sangam's."""
    with database.transaction() as connection:
        if connection.exec_driver_sql("PRAGMA application_id").scalar() != APPLICATION_ID:
            raise NotAProjectError(database.path, "this is not a Sangam project")
        version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if version == str(VERSION):
        return False
    if version not in [str(older) for older in range(1, VERSION)]:
        raise SangamError(
            f"{database.path}: this project was saved by a newer Sangam; upgrade Sangam to open it."
        )
    return True


def upgrade(database: Database) -> None:
    try:
        with database.transaction(writing=True) as connection:
            _migrate(connection)
    except StorageError as error:
        raise SangamError(
            f"{database.path}: this project is an older Sangam's, and could not be upgraded: "
            f"{error.cause}."
        ) from error


def is_writable(database: Database) -> bool:
    """Only trying tells, on every system, whether both the file and its folder allow it."""
    with suppress(ReadOnlyError), database.transaction(writing=True) as connection:
        renew_identity(connection)
        connection.rollback()
        return True
    return False


def read_upgraded_copy(database: Database) -> None:
    """For an older project that cannot be written to. The copy is kept in the cache folder."""
    copy = _stand_in(database.path)
    if not copy.exists():
        with replacing(copy) as (new,):
            database.copy_to(new, silent)
            with closing(Database(new)) as copied:
                upgrade(copied)
    database.read_instead(copy)


def _stand_in(path: Path) -> Path:
    status = path.stat()
    key = stamp(VERSION, bytes(path.resolve()), status.st_size, status.st_mtime_ns)
    return cache_folder() / f"upgraded-{key % 2**64:016x}"


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, "head")
