"""A project file that other programs may change too.

SQLite keeps their writes apart. What it cannot know is that a write was worked out from what
another has changed since: a realignment that would retire a pair which has just been annotated.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import Struct
from sqlalchemy import CompoundSelect, Connection, func, select, union

from models.store.history import Change, changes_documents, with_merged
from models.store.schema import DONE, actions, decisions, retractions
from models.store.sqlite import BUSY_SECONDS, Database, StorageError
from models.store.text import is_retired

_NOW = select(
    *(
        func.coalesce(select(func.max(table.c.id)).scalar_subquery(), 0)
        for table in (actions, decisions, retractions)
    ),
    select(actions.c.uid).order_by(actions.c.id.desc()).limit(1).scalar_subquery(),
)
_OWN = actions.c.origin.is_(None)
"""A colleague's actions come and go with their merge."""
_CHANGED = "another program changed the project meanwhile, so this was not saved; do it again"


class ReplacedError(StorageError):
    """Another file has taken the place of the one that was open."""


class State(Struct, frozen=True):
    """The last row of each table that is only appended to."""

    action: int
    decision: int
    retraction: int
    action_uid: bytes | None


def _state(connection: Connection) -> State:
    row: Sequence[Any] = connection.execute(_NOW).one()
    return State(*row)


class SharedDatabase(Database):
    """Refuses to write if another has written since its first read, until it has caught up."""

    watching = False
    """Not while the file is being made or migrated."""
    _seen: State | None = None
    _expected: frozenset[int] = frozenset()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        with super().transaction(writing=writing) as connection:
            if self.watching and (writing or self._seen is None):
                now = _state(connection)
                self._seen = self._seen or now
                if now != self._seen:
                    raise StorageError(self.path, _CHANGED)
            yield connection
            after = _state(connection) if self.watching and writing else self._seen
        self._seen = after

    def news(self) -> State | None:
        """The file's state, if another has changed it. Never waits for one who is saving."""
        self.reconnect_if_replaced()
        with super().transaction() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 0")
            try:
                now = _state(connection)
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return now if self._seen not in (None, now) else None

    def expect(self, action_id: int) -> None:
        """Catches up once all that is new is actions that our own jobs have made or undone."""
        with super().transaction() as connection:
            now = _state(connection)
            self._expected = (
                frozenset() if self._seen in (None, now) else self._expected | {action_id}
            )
            if self._expected and self._expected.issuperset(self._touched(connection)):
                self._seen, self._expected = now, frozenset()

    def catch_up(self) -> tuple[Change | None, list[int]]:
        """All that others have done and undone, as one change, and the actions concerned."""
        with super().transaction() as connection:
            seen, now = self._seen, _state(connection)
            if seen is None or seen == now:
                return None, []
            known = select(actions.c.uid).where(actions.c.id == seen.action)
            if (
                connection.scalar(known) != seen.action_uid
                or now.decision < seen.decision
                or now.retraction < seen.retraction
            ):
                raise ReplacedError(self.path, "the file was replaced while it was open")
            touched = self._touched(connection)
            theirs = decisions.c.action_id.in_(with_merged(touched))
            kinds = connection.scalars(select(decisions.c.kind).where(theirs).distinct())
            ids = select(decisions.c.sentence_id).where(theirs, decisions.c.sentence_id > 0)
            imported = changes_documents(touched)
            change = Change(
                touched[-1],
                connection.scalar(select(actions.c.name).where(actions.c.id == touched[-1])) or "",
                tuple(
                    connection.scalars(ids.where(~is_retired(ids.selected_columns[0])).distinct())
                ),
                frozenset(kinds),
                bool(connection.scalar(select(imported))),
            )
        self._seen = now
        return change, touched

    def latest_action(self) -> tuple[int, str, str] | None:
        """The id, name and annotator of what undo would take back."""
        query = select(*actions.c["id", "name", "annotator"]).where(actions.c.state == DONE, _OWN)
        with self.transaction() as connection:
            row = connection.execute(query.order_by(actions.c.id.desc()).limit(1)).first()
        return (row.id, row.name, row.annotator) if row else None

    def _touching(self) -> CompoundSelect[int]:
        assert self._seen
        return union(
            select(actions.c.id).where(actions.c.id > self._seen.action),
            select(decisions.c.action_id).where(decisions.c.id > self._seen.decision),
            select(retractions.c.action_id).where(retractions.c.id > self._seen.retraction),
        )

    def _touched(self, connection: Connection) -> list[int]:
        own = select(actions.c.id).where(_OWN, actions.c.id.in_(self._touching()))
        return sorted(connection.scalars(own))
