"""Actions: each is one transaction and one named step of undo, kept across restarts."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import get_args
from uuid import uuid4

from msgspec import Struct, json
from sqlalchemy import Connection, exists, func, insert, or_, select, update

from models.corpus.decisions import Decision, LinkDecision, StatusDecision
from models.corpus.document import Document
from models.corpus.status import status_of
from models.progress import Progress, silent
from models.store.schema import (
    ABANDONED,
    DONE,
    UNDONE,
    actions,
    decisions,
    documents,
    retractions,
    statuses,
)
from models.store.sqlite import Database
from models.store.text import insert_document, load_pairs

Mark = tuple[int, int]

_PAIRS_AT_ONCE = 1_000
_LINK_KINDS = tuple(each.kind() for each in get_args(LinkDecision))
_STATUS_KINDS = tuple(each.kind() for each in get_args(StatusDecision))


class Change(Struct, frozen=True):
    """What an action, or its undoing, has touched."""

    action_id: int
    name: str
    sentence_ids: tuple[int, ...]
    kinds: frozenset[str]
    documents: bool

    def touches(self, *decision_types: type[Decision]) -> bool:
        return any(each.kind() in self.kinds for each in decision_types)


class History:
    def __init__(self, database: Database, annotator: str) -> None:
        self._database = database
        self.annotator = annotator

    def record(
        self,
        name: str,
        made: Sequence[tuple[int | None, Decision]],
        *,
        continuing: int | None = None,
    ) -> Change:
        """Saves decisions, each with its sentence's id if it has one.

        They join the action `continuing` while that is the latest: a run of typing is one step.
        """
        with self._database.transaction(writing=True) as connection:
            latest = self._next(connection, DONE)
            if latest and latest[0] == continuing and not self._next(connection, UNDONE):
                action_id = latest[0]
            else:
                action_id = self._begin(connection, name)
            _insert_decisions(connection, action_id, made)
            return self._settle(connection, action_id, name)

    def add_documents(self, added: Sequence[Document], progress: Progress = silent) -> Change:
        name = f"Import {added[0].name if len(added) == 1 else f'{len(added)} documents'}"
        with self._database.transaction(writing=True) as connection:
            action_id = self._begin(connection, name)
            for document in added:
                ids = insert_document(connection, action_id, document, progress)
                made = [(None if at is None else ids[at], each) for at, each in document.decisions]
                _insert_decisions(connection, action_id, made)
            return self._settle(connection, action_id, name)

    def undo(self) -> Change | None:
        return self._step(DONE, UNDONE)

    def redo(self) -> Change | None:
        return self._step(UNDONE, DONE)

    def step_size(self, *, redo: bool) -> int:
        """How many decisions the next undo, or redo, acts on."""
        with self._database.transaction() as connection:
            step = self._next(connection, UNDONE if redo else DONE)
            count = select(func.count()).where(decisions.c.action_id == (step[0] if step else 0))
            return connection.execute(count).scalar_one()

    def step_names(self) -> tuple[str | None, str | None]:
        """The names of what undo and redo would act on."""
        with self._database.transaction() as connection:
            undo, redo = self._next(connection, DONE), self._next(connection, UNDONE)
        return (undo[1] if undo else None, redo[1] if redo else None)

    def sentences_touched(self, since: Mark | None) -> tuple[list[int], Mark]:
        """Those whose links may differ from what they were at the mark, and a mark for now."""
        old = since or (0, 0)
        retracted = select(retractions.c.action_id).where(retractions.c.id > old[1])
        query = select(decisions.c.sentence_id).where(
            (decisions.c.kind + "").in_(_LINK_KINDS),
            or_(decisions.c.id > old[0], decisions.c.action_id.in_(retracted)),
        )
        with self._database.transaction() as connection:
            ids = sorted(connection.scalars(query.distinct()))
            decision, retraction = (
                connection.scalar(select(func.max(table.c.id))) or 0
                for table in (decisions, retractions)
            )
        return ids, (decision, retraction)

    def _signature(self) -> dict[str, object]:
        time = datetime.now(UTC).isoformat(timespec="milliseconds")
        return {"uid": uuid4().bytes, "annotator": self.annotator, "time": time}

    def _begin(self, connection: Connection, name: str) -> int:
        connection.execute(update(actions).where(actions.c.state == UNDONE).values(state=ABANDONED))
        row = {"name": name, "state": DONE, **self._signature()}
        return connection.execute(insert(actions), row).lastrowid

    def _next(self, connection: Connection, state: str) -> tuple[int, str] | None:
        order = actions.c.id.desc() if state == DONE else actions.c.id
        query = select(actions.c.id, actions.c.name).where(actions.c.state == state)
        row = connection.execute(query.order_by(order).limit(1)).first()
        return (row.id, row.name) if row else None

    def _step(self, old: str, new: str) -> Change | None:
        with self._database.transaction(writing=True) as connection:
            step = self._next(connection, old)
            if step is None:
                return None
            row = {"action_id": step[0], "restores": new == DONE, **self._signature()}
            connection.execute(insert(retractions), row)
            connection.execute(update(actions).where(actions.c.id == step[0]).values(state=new))
            return self._settle(connection, *step)

    def _settle(self, connection: Connection, action_id: int, name: str) -> Change:
        """Brings the statuses of the action's sentences up to date."""
        touched = connection.execute(
            select(decisions.c.sentence_id, decisions.c.kind)
            .where(decisions.c.action_id == action_id)
            .distinct()
        ).all()
        ids = sorted({sentence_id for sentence_id, _ in touched if sentence_id is not None})
        restated = sorted({sentence_id for sentence_id, kind in touched if kind in _STATUS_KINDS})
        for start in range(0, len(restated), _PAIRS_AT_ONCE):
            rows = [
                {
                    "sentence_id": pair.id,
                    "status": status_of(pair),
                    "has_note": bool(pair.annotation.note),
                }
                for pair in load_pairs(connection, restated[start : start + _PAIRS_AT_ONCE])
            ]
            connection.execute(insert(statuses).prefix_with("OR REPLACE"), rows)
        imported = connection.scalar(select(exists().where(documents.c.action_id == action_id)))
        kinds = frozenset(kind for _, kind in touched)
        return Change(action_id, name, tuple(ids), kinds, bool(imported))


def _insert_decisions(
    connection: Connection, action_id: int, made: Sequence[tuple[int | None, Decision]]
) -> None:
    rows = [
        {
            "uid": uuid4().bytes,
            "action_id": action_id,
            "sentence_id": sentence_id,
            "kind": decision.kind(),
            "body": json.encode(decision).decode(),
        }
        for sentence_id, decision in made
    ]
    if rows:
        connection.execute(insert(decisions), rows)
