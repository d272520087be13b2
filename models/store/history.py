"""Actions: each is one transaction and one named step of undo, kept across restarts."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import batched
from typing import get_args
from uuid import uuid4

from msgspec import Struct, json
from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    bindparam,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from models.corpus.decisions import Decision, Insert, LinkDecision, Retire, StatusDecision
from models.corpus.document import Document
from models.corpus.record import MadeBy, Sides
from models.corpus.replacement import Replacement
from models.corpus.status import status_of
from models.errors import SangamError
from models.progress import Progress, silent
from models.store.schema import (
    ABANDONED,
    DOCUMENTS,
    DONE,
    UNDONE,
    actions,
    decisions,
    documents,
    forks,
    merge_kinds,
    merge_states,
    of_kind,
    retractions,
    sentences,
    statuses,
)
from models.store.sqlite import Database
from models.store.text import (
    insert_document,
    insert_runs,
    is_absent,
    is_retired,
    pair_rows,
    pairs_from,
)

Mark = tuple[int, int, int]

_PAIRS_AT_ONCE, _DECISIONS_AT_ONCE = 1_000, 10_000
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
                action_id = self.begin(connection, name)
            _insert_decisions(connection, action_id, made)
            return self.settle(connection, action_id, name)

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
            action_id = self.begin(connection, name)
            for replacement in replacements:
                _replace(connection, action_id, replacement)
            _insert_decisions(connection, action_id, made)
            for document in added:
                ids = insert_document(connection, action_id, document, progress)
                own = [(None if at is None else ids[at], each) for at, each in document.decisions]
                _insert_decisions(connection, action_id, own)
            return self.settle(connection, action_id, name)

    def undo(self) -> Change | None:
        return self._step(DONE, UNDONE)

    def redo(self) -> Change | None:
        return self._step(UNDONE, DONE)

    def step_size(self, *, redo: bool) -> int:
        """How many decisions the next undo, or redo, acts on."""
        with self._database.transaction() as connection:
            step = self._next(connection, UNDONE if redo else DONE)
            count = select(func.count()).where(_of_step(step[0] if step else 0))
            return connection.execute(count).scalar_one()

    def step_names(self) -> tuple[str | None, str | None]:
        """The names of what undo and redo would act on."""
        with self._database.transaction() as connection:
            undo, redo = self._next(connection, DONE), self._next(connection, UNDONE)
        return (undo[1] if undo else None, redo[1] if redo else None)

    def sentences_touched(self, since: Mark | None) -> tuple[list[int], Mark]:
        """Those whose links may differ from what they were at the mark, and a mark for now."""
        old = since or (0, 0, 0)
        stepped = select(retractions.c.action_id).where(retractions.c.id > old[1])
        merged = or_(merge_states.c.merge_id > old[2], merge_states.c.merge_id.in_(stepped))
        retracted = stepped.union(select(merge_states.c.action_id).where(merged))
        query = select(decisions.c.sentence_id).where(of_kind(*get_args(LinkDecision)))
        retired = select(decisions.c.sentence_id).where(
            decisions.c.kind == Retire.kind(), is_retired(decisions.c.sentence_id)
        )
        with self._database.transaction() as connection:
            decision, retraction, action = (
                connection.scalar(select(func.max(table.c.id))) or 0
                for table in (decisions, retractions, actions)
            )
            gone = [] if since else list(connection.scalars(retired))
            stepped_over = query.where(decisions.c.action_id.in_(retracted))
            ids = set(connection.scalars(stepped_over) if since else ())
        # In short transactions, since an edit waits for every reader.
        for start in range(old[0], decision, _DECISIONS_AT_ONCE):
            newer = decisions.c.id.between(start + 1, min(start + _DECISIONS_AT_ONCE, decision))
            ids.update(self._database.ids(query.where(newer)).tolist())
        return sorted(ids.difference(gone)), (decision, retraction, action)

    def _signature(self) -> dict[str, object]:
        time = datetime.now(UTC).isoformat(timespec="milliseconds")
        return {"uid": uuid4().bytes, "annotator": self.annotator, "time": time}

    def begin(self, connection: Connection, name: str) -> int:
        connection.execute(update(actions).where(actions.c.state == UNDONE).values(state=ABANDONED))
        row = {"name": name, "state": DONE, **self._signature()}
        return connection.execute(insert(actions), row).lastrowid

    def _next(self, connection: Connection, state: str) -> tuple[int, str] | None:
        order = actions.c.id.desc() if state == DONE else actions.c.id
        # What was done in another file is taken back there, or with the merge that brought it.
        own = actions.c.state == state, actions.c.origin.is_(None)
        query = select(actions.c.id, actions.c.name).where(*own)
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
            connection.execute(
                update(actions)
                .where(merge_states.c.merge_id == step[0], merge_states.c.action_id == actions.c.id)
                .values(state=merge_states.c.after if new == DONE else merge_states.c.before)
            )
            return self.settle(connection, *step)

    def settle(
        self, connection: Connection, action_id: int, name: str, progress: Progress = silent
    ) -> Change:
        """Brings the statuses of the action's sentences up to date."""
        query = select(decisions.c.sentence_id, decisions.c.kind).where(_of_step(action_id))
        touched = connection.execute(query.distinct()).all()
        kinds = frozenset(kind for _, kind in touched)
        imported = connection.scalar(select(changes_documents([action_id])))
        ids = {sentence_id for sentence_id, _ in touched} - {None}
        if not kinds.isdisjoint((Insert.kind(), Retire.kind())):
            gone = select(decisions.c.sentence_id).where(is_absent(decisions.c.sentence_id))
            ids -= set(connection.scalars(gone.where(_of_step(action_id))))
        restated = {sentence_id for sentence_id, kind in touched if kind in _STATUS_KINDS}
        restate(connection, sorted(restated), progress)
        return Change(action_id, name, tuple(sorted(ids)), kinds, bool(imported))


def restate(connection: Connection, ids: Sequence[int], progress: Progress) -> None:
    for start in range(0, len(ids), _PAIRS_AT_ONCE):
        progress("Updating the sentences", start, len(ids))
        batch = ids[start : start + _PAIRS_AT_ONCE]
        rows = [
            {"sentence_id": it.id, "status": status_of(it), "has_note": bool(it.annotation.note)}
            for it in pairs_from(batch, *pair_rows(connection, batch))
        ]
        connection.execute(insert(statuses).prefix_with("OR REPLACE"), rows)


def with_merged(action_ids: Sequence[int]) -> CompoundSelect[int]:
    """These actions, and those that the merges among them have acted on."""
    merged = select(merge_states.c.action_id).where(merge_states.c.merge_id.in_(action_ids))
    return merged.union(select(actions.c.id).where(actions.c.id.in_(action_ids)))


def changes_documents(action_ids: Sequence[int]) -> ColumnElement[bool]:
    return or_(
        exists().where(documents.c.action_id.in_(action_ids)),
        exists().where(merge_kinds.c.kind == DOCUMENTS, merge_kinds.c.merge_id.in_(action_ids)),
    )


def _of_step(action_id: int) -> ColumnElement[bool]:
    return decisions.c.action_id.in_(with_merged([action_id]))


def _replace(connection: Connection, action_id: int, replacement: Replacement) -> None:
    neighbours = [id_ for run in replacement.runs for id_ in (run.after, run.before) if id_]
    _refuse_retired(connection, [*replacement.retired, *neighbours])
    ids = insert_runs(connection, replacement)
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
    rows = (
        {
            "uid": uuid4().bytes,
            "action_id": action_id,
            "sentence_id": sentence_id,
            "kind": decision.kind(),
            "body": json.encode(decision).decode(),
        }
        for sentence_id, decision in made
    )
    for batch in batched(rows, _PAIRS_AT_ONCE, strict=False):
        connection.execute(insert(decisions), batch)
    # A dispute stays one when its pair is replaced, or exported and imported again.
    sides: dict[int | None, Sides] = {}
    forked = []
    for back, (sentence_id, decision) in enumerate(made, 1 - len(made)):
        if isinstance(decision, MadeBy):
            sides[sentence_id] = decision.sides
        elif sides.get(sentence_id):
            forked += [(back, side) for side in set(sides[sentence_id])]
    if forked:
        last = connection.execute(select(func.max(decisions.c.id))).scalar_one()
        connection.execute(
            insert(forks), [{"decision_id": last + back, "side": side} for back, side in forked]
        )
