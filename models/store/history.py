"""Actions: each is one transaction and one named step of undo, kept across restarts."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import get_args
from uuid import uuid4

from msgspec import Struct, json
from sqlalchemy import Connection, bindparam, exists, func, insert, or_, select, update

from models.corpus.decisions import Decision, Insert, LinkDecision, Retire, StatusDecision
from models.corpus.document import Document
from models.corpus.replacement import Replacement
from models.corpus.status import status_of
from models.errors import SangamError
from models.progress import Progress, silent
from models.store.schema import (
    ABANDONED,
    DONE,
    UNDONE,
    actions,
    decisions,
    documents,
    retractions,
    sentences,
    statuses,
)
from models.store.sqlite import Database
from models.store.text import insert_document, insert_runs, is_retired, load_pairs

Mark = tuple[int, int]

_PAIRS_AT_ONCE = 1_000
_LINK_KINDS = tuple(each.kind() for each in get_args(LinkDecision))
_STATUS_KINDS = tuple(each.kind() for each in get_args(StatusDecision))
_ANY_RETIRED = select(sentences.c.id).where(
    sentences.c.id.in_(bindparam("ids")), is_retired(sentences.c.id)
)


class Change(Struct, frozen=True):
    """What an action, or its undoing, has touched."""

    action_id: int
    name: str
    sentence_ids: tuple[int, ...]
    """But for those that it took out of their documents."""
    kinds: frozenset[str]
    documents: bool

    @property
    def regrouped(self) -> bool:
        """Whether pairs have left a document or come into one."""
        return self.touches(Retire, Insert)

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
            _refuse_retired(connection, [id_ for id_, _ in made if id_ is not None])
            latest = self._next(connection, DONE)
            if latest and latest[0] == continuing and not self._next(connection, UNDONE):
                action_id = latest[0]
            else:
                action_id = self._begin(connection, name)
            _insert_decisions(connection, action_id, made)
            return self._settle(connection, action_id, name)

    def add_documents(self, added: Sequence[Document], progress: Progress = silent) -> Change:
        name = f"Import {added[0].name if len(added) == 1 else f'{len(added)} documents'}"
        return self.replace_pairs(name, (), (), added, progress)

    def replace_pairs(
        self,
        name: str,
        replacements: Sequence[Replacement],
        made: Sequence[tuple[int | None, Decision]] = (),
        added: Sequence[Document] = (),
        progress: Progress = silent,
    ) -> Change:
        """Retires pairs and puts others in their place, in one action with `made` and `added`."""
        with self._database.transaction(writing=True) as connection:
            action_id = self._begin(connection, name)
            for replacement in replacements:
                _replace(connection, action_id, replacement)
            _insert_decisions(connection, action_id, made)
            for document in added:
                ids = insert_document(connection, action_id, document, progress)
                own = [(None if at is None else ids[at], each) for at, each in document.decisions]
                _insert_decisions(connection, action_id, own)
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
        if since is None:
            query = query.where(~is_retired(decisions.c.sentence_id))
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
            return self._settle(connection, *step, undone=new == UNDONE)

    def _settle(
        self, connection: Connection, action_id: int, name: str, *, undone: bool = False
    ) -> Change:
        """Brings the statuses of the action's sentences up to date."""
        touched = connection.execute(
            select(decisions.c.sentence_id, decisions.c.kind)
            .where(decisions.c.action_id == action_id)
            .distinct()
        ).all()
        leaving = (Insert if undone else Retire).kind()
        gone = {sentence_id for sentence_id, kind in touched if kind == leaving}
        ids = sorted({sentence_id for sentence_id, _ in touched} - gone - {None})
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


def _replace(connection: Connection, action_id: int, replacement: Replacement) -> None:
    neighbours = [id_ for run in replacement.runs for id_ in (run.after, run.before) if id_]
    _refuse_retired(connection, [*replacement.retired, *neighbours])
    ids = insert_runs(connection, replacement.document_id, replacement.runs)
    made: list[tuple[int, Decision]] = [(id_, Retire()) for id_ in replacement.retired]
    for id_, pair in zip(ids, (it for run in replacement.runs for it in run.pairs), strict=True):
        made += [(id_, decision) for decision in (Insert(), *pair.decisions)]
    _insert_decisions(connection, action_id, made)


def _refuse_retired(connection: Connection, ids: Sequence[int]) -> None:
    for start in range(0, len(ids), _PAIRS_AT_ONCE):
        if connection.scalar(_ANY_RETIRED, {"ids": ids[start : start + _PAIRS_AT_ONCE]}):
            raise SangamError("That pair has since been replaced, so nothing was changed.")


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
