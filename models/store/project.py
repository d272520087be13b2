"""The project file: everything precious, and nothing that can be computed again."""

from collections.abc import Collection, Iterator, Sequence
from itertools import batched
from pathlib import Path
from typing import Any, Self

import numpy as np
from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, func, select

from models.corpus.comparing import Line, patched
from models.corpus.decisions import (
    ConfirmBead,
    Decision,
    DoubtfulBead,
    Edit,
    Insert,
    OutsideSystem,
    Retire,
    Revise,
    RuleFileChange,
)
from models.corpus.pair import Language, Pair
from models.corpus.record import Made, MadeBy, Record, Signed, decoded
from models.corpus.status import Status
from models.errors import SangamError
from models.lexicon.entries import LexiconEntry
from models.store import format as file_format
from models.store.backups import back_up, backups
from models.store.history import History
from models.store.lexicon import StoredLexicon
from models.store.order import Order
from models.store.records import read_records, signed_decisions
from models.store.schema import (
    ABANDONED,
    DECISION_ORDER,
    DOCUMENT_ORDER,
    DOCUMENTS,
    DONE,
    IN_FORCE,
    UNDONE,
    WITHDRAWN,
    actions,
    decisions,
    documents,
    merge_kinds,
    merge_lines,
    of_kind,
    sentences,
    statuses,
)
from models.store.sharing import SharedDatabase
from models.store.sqlite import DAMAGED, DamagedFileError, NotAProjectError, SentenceIds
from models.store.stretches import Stretches
from models.store.text import is_retired, pair_rows, pairs_from

SUFFIX = ".sangam"
_IDS_AT_ONCE = 5_000

# A rollback journal, unlike a write-ahead log, is safe on a network share and leaves one file.
# With no spilling, a long import shuts readers out only while it commits.
_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "cache_spill = OFF")


class DocumentInfo(Struct, frozen=True):
    id: int
    name: str
    tokenized: bool


class Step[D: Decision](Struct, frozen=True):
    """A decision with the action that made it."""

    action_id: int
    annotator: str
    time: str
    decision: D


_LAST_MERGE = (
    select(actions.c.uid)
    .join(merge_kinds)
    .where(merge_kinds.c.kind.in_(bindparam("kinds")), IN_FORCE)
    .order_by(merge_kinds.c.merge_id.desc())
    .limit(1)
)
_INSERTED = exists().where(decisions.c.sentence_id == sentences.c.id, of_kind(Insert))


def _in_force(decision_type: type[Decision], *columns: ColumnElement[Any]) -> Select[Any]:
    query = select(*columns).join_from(decisions, actions)
    return query.where(decisions.c.kind == decision_type.kind(), IN_FORCE)


def _newest_uid(decision_type: type[Decision]) -> Select[Any]:
    return _in_force(decision_type, decisions.c.uid).order_by(decisions.c.id.desc()).limit(1)


def _merges(connection: Connection, kinds: Sequence[str]) -> bytes:
    """The uid of the last merge in force that has acted on one of these kinds, if any has."""
    return connection.scalar(_LAST_MERGE, {"kinds": kinds}) or b""


class Project:
    def __init__(self, path: Path, *, annotator: str = "", create: bool = False) -> None:
        """Opens a project; with `create`, makes it where there is no file or an empty one."""
        new = create and file_format.is_blank(path)
        if path.is_dir():
            raise SangamError(f"{path}: this is a folder; name a project file.")
        if new and not path.parent.is_dir():
            raise SangamError(f"{path}: there is no folder {path.parent}.")
        if not new and not path.is_file():
            raise SangamError(f"{path}: there is no such project file.")
        self.path = path
        self._database = self.shared = SharedDatabase(path, *_PRAGMAS, create=new)
        try:
            if new:
                file_format.initialise(self._database)
            if file_format.is_older(self._database):
                if file_format.is_writable(self._database):
                    back_up(path, "upgrade")
                    file_format.upgrade(self._database)
                else:
                    file_format.read_upgraded_copy(self._database)
        except BaseException as error:
            self.close()
            if isinstance(error, NotAProjectError) and backups(path):
                raise DamagedFileError(path, DAMAGED) from error
            raise
        self.shared.watching = True
        self.history = History(self._database, annotator)
        self.stretches = Stretches(self._database)
        self._order = Order(self._database)
        self._lexicon = StoredLexicon(self._database)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def documents(self) -> list[DocumentInfo]:
        query = select(*documents.c["id", "name", "tokenized"]).join(actions)
        with self._database.transaction() as connection:
            rows = connection.execute(
                query.where(actions.c.state == DONE).order_by(*DOCUMENT_ORDER)
            )
            return [DocumentInfo(*row) for row in rows]

    def document_of(self, sentence_id: int) -> DocumentInfo:
        query = select(*documents.c["id", "name", "tokenized"]).join(sentences)
        with self._database.transaction() as connection:
            return DocumentInfo(
                *connection.execute(query.where(sentences.c.id == sentence_id)).one()
            )

    def document_ids(self, ids: SentenceIds) -> SentenceIds:
        """The document of each of these sentences."""
        return self._order.documents_of(ids)

    def sentence_ids(self, document_id: int | None = None) -> SentenceIds:
        """In corpus order."""
        live = select(documents.c.id).join(actions).where(actions.c.state == DONE)
        if document_id is not None:
            live = live.where(documents.c.id == document_id)
        return self._present(self._order.of(self._database.ids(live.order_by(*DOCUMENT_ORDER))))

    def _present(self, ids: SentenceIds) -> SentenceIds:
        """Without those that are retired, or whose insertion is undone."""
        undone = select(actions.c.id).where(actions.c.state.in_((UNDONE, ABANDONED, WITHDRAWN)))
        withdrawn = select(decisions.c.sentence_id).where(
            decisions.c.action_id.in_(undone), of_kind(Insert)
        )
        unmerged = select(merge_lines.c.sentence_id).where(merge_lines.c.merge_id.in_(undone))
        absent = np.concatenate(
            [self.ids_with_decision(Retire), *map(self._database.ids, (withdrawn, unmerged))]
        )
        return ids[~np.isin(ids, absent)] if len(absent) else ids

    def ids_with_decision(self, decision_type: type[Decision]) -> SentenceIds:
        """Retired sentences among them."""
        return self._database.ids(_in_force(decision_type, decisions.c.sentence_id))

    def ids_with_other_decisions(self, *ignored: type[Decision]) -> SentenceIds:
        """Of the sentences, retired or not, with a decision in force of any other type."""
        query = select(decisions.c.sentence_id).join(actions).where(IN_FORCE)
        return self._database.ids(query.where(~of_kind(MadeBy, *ignored)))

    def doubtful_ids(self) -> SentenceIds:
        """Of the pairs that the sentence aligner doubted and nobody has confirmed."""
        doubted = self.ids_with_decision(DoubtfulBead)
        return self._present(np.setdiff1d(doubted, self.ids_with_decision(ConfirmBead)))

    def lines(self, document_id: int) -> dict[int, Line]:
        """A document's text as it stands, in order, by sentence."""
        query = select(*sentences.c["id", "english", "hindi"])
        with self._database.transaction() as connection:
            rows = connection.execute(query.where(sentences.c.document_id == document_id))
            stored = {sentence_id: (english, hindi) for sentence_id, english, hindi in rows}
        lines = {each: stored[each] for each in self.sentence_ids(document_id).tolist()}
        for sentence_id, edit in self.sentence_decisions(Edit):
            if line := lines.get(sentence_id):
                is_english = edit.language is Language.ENGLISH
                lines[sentence_id] = (edit.text, line[1]) if is_english else (line[0], edit.text)
        return lines

    def file_lines(self, document_id: int) -> list[Line]:
        """A document's text as its file last had it, whatever was done to it here."""
        query = select(*sentences.c["english", "hindi"]).order_by(sentences.c.position)
        with self._database.transaction() as connection:
            rows = connection.execute(
                query.where(sentences.c.document_id == document_id, ~_INSERTED)
            )
            lines = [(english, hindi) for english, hindi in rows]
            revisions = signed_decisions(connection, decisions.c.kind == Revise.kind())[None]
        if not self.is_whole(document_id):
            return lines
        uid, applied = self.document_uid(document_id), list[MadeBy]()
        for each in decoded(revisions):
            assert isinstance(each.decision, Revise)
            # Two updates that were made apart both start from the same lines.
            if each.decision.document == uid and not any(map(each.by.apart_from, applied)):
                lines = patched(lines, each.decision.patches)
                applied.append(each.by)
        return lines

    def is_whole(self, document_id: int) -> bool:
        """A part that was split off may hold only some of a document's lines."""
        unmerged = select(merge_lines.c.sentence_id).join(actions).where(actions.c.state != DONE)
        held = select(func.count()).where(
            sentences.c.document_id == document_id, ~_INSERTED, sentences.c.id.not_in(unmerged)
        )
        with self._database.transaction() as connection:
            lines = connection.scalar(
                select(documents.c.lines).where(documents.c.id == document_id)
            )
            return lines is None or bool(connection.scalar(held) >= lines)

    def document_uid(self, document_id: int) -> str:
        with self._database.transaction() as connection:
            query = select(documents.c.uid).where(documents.c.id == document_id)
            return bytes(connection.execute(query).scalar_one()).hex()

    def documents_holding(self, english: Collection[str]) -> dict[str, list[int]]:
        """For each of these sentences that is known, the documents that have ever held it."""
        wanted = func.json_each(json.encode(list(english)).decode()).table_valued("value")
        query = select(*sentences.c["english", "document_id"]).distinct()
        holders: dict[str, list[int]] = {}
        with self._database.transaction() as connection:
            rows = connection.execute(query.where(sentences.c.english.in_(select(wanted.c.value))))
            for text, document_id in rows:
                holders.setdefault(text, []).append(document_id)
        return holders

    def hindi_as_typed(self, ids: Sequence[int]) -> dict[int, tuple[str, str]]:
        """Of those imported in WX: the Hindi as it was decoded, and as it was typed."""
        query = select(*sentences.c["id", "hindi", "hindi_as_typed"]).where(
            sentences.c.id.in_(ids), sentences.c.hindi_as_typed.is_not(None)
        )
        with self._database.transaction() as connection:
            return {row.id: (row.hindi, row.hindi_as_typed) for row in connection.execute(query)}

    def ids_with_status(self, *wanted: Status) -> SentenceIds:
        """Of the sentences that have ever had a decision; all others are new."""
        query = select(statuses.c.sentence_id).where(statuses.c.status.in_(wanted))
        return self._database.ids(query)

    def ids_with_notes(self) -> SentenceIds:
        return self._database.ids(select(statuses.c.sentence_id).where(statuses.c.has_note))

    def count_finished(self) -> int:
        finished = [status for status in Status if status.finished]
        with self._database.transaction() as connection:
            query = select(func.count()).where(statuses.c.status.in_(finished))
            return connection.execute(query).scalar_one()

    def pairs(self, ids: Sequence[int]) -> list[Pair]:
        with self._database.transaction() as connection:
            rows = pair_rows(connection, ids)
            # An edit in the window waits for every reader, so the file is let go of at once.
            connection.commit()
            return pairs_from(ids, *rows)

    def pair(self, sentence_id: int) -> Pair:
        return self.pairs([sentence_id])[0]

    def records(self, ids: Sequence[int]) -> list[Record]:
        """The pairs as imported, with who decided what."""
        with self._database.transaction() as connection:
            return read_records(connection, ids)

    def own_decisions(self) -> list[Signed]:
        """Those that belong to no sentence, such as the lexicon's and the rules'."""
        with self._database.transaction() as connection:
            return signed_decisions(connection, decisions.c.sentence_id.is_(None))[None]

    def made(self, ids: Sequence[int], *decision_types: type[Decision]) -> dict[int, list[Made]]:
        """The decisions of these types with their annotators, for the sentences that have any."""
        kinds = of_kind(MadeBy, *decision_types)
        found: dict[int, list[Made]] = {}
        for batch in batched(ids, _IDS_AT_ONCE, strict=False):
            with self._database.transaction() as connection:
                signed = signed_decisions(connection, decisions.c.sentence_id.in_(batch) & kinds)
            found |= {each: decoded(signed[each]) for each in batch if each in signed}
        return found

    def batches(self, ids: SentenceIds, size: int = 500) -> Iterator[list[Pair]]:
        """A short transaction for each, so that a long job never holds up an edit."""
        for batch in np.split(ids, range(size, len(ids), size)) if len(ids) else ():
            yield self.pairs(batch.tolist())

    def decisions[D: Decision](self, decision_type: type[D]) -> list[D]:
        """Those in force, oldest first."""
        return [decision for _, decision in self.sentence_decisions(decision_type)]

    def sentence_decisions[D: Decision](
        self, decision_type: type[D], ids: Sequence[int] | None = None
    ) -> list[tuple[int, D]]:
        """Those in force, oldest first, each with its sentence: of these sentences, or of all."""
        query = select(decisions.c.sentence_id, decisions.c.body).join(actions)
        query = query.where(IN_FORCE).order_by(*DECISION_ORDER)
        query = query.where(~is_retired(decisions.c.sentence_id))
        if ids is None:
            query = query.where(decisions.c.kind == decision_type.kind())
        else:
            query = query.where(of_kind(decision_type), decisions.c.sentence_id.in_(ids))
        with self._database.transaction() as connection:
            rows = connection.execute(query).all()
        return [(sentence_id, json.decode(body, type=decision_type)) for sentence_id, body in rows]

    def steps[D: Decision](self, decision_type: type[D]) -> list[Step[D]]:
        """Those in force, oldest first."""
        query = _in_force(decision_type, *actions.c["id", "annotator", "time"], decisions.c.body)
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(*DECISION_ORDER)).all()
        return [
            Step(row.id, row.annotator, row.time, json.decode(row.body, type=decision_type))
            for row in rows
        ]

    def latest[D: Decision](self, decision_type: type[D]) -> D | None:
        query = _in_force(decision_type, decisions.c.body).limit(1)
        query = query.order_by(*(column.desc() for column in DECISION_ORDER))
        with self._database.transaction() as connection:
            body = connection.scalar(query)
        return None if body is None else json.decode(body, type=decision_type)

    def version(self, *decision_types: type[Decision]) -> bytes:
        """Differs whenever the decisions of these types that are in force differ.

        Undo works from the end, so the last row in force fixes all that came before it. Only a
        merge reaches further back, and so the last merge counts too.
        """
        with self._database.transaction() as connection:
            newest = b"".join(connection.scalar(_newest_uid(it)) or b"-" for it in decision_types)
            return newest + _merges(connection, [each.kind() for each in decision_types])

    def corpus_version(self) -> bytes:
        """Differs whenever the documents, or the pairs that they hold, differ."""
        query = select(documents.c.uid).join(actions).where(actions.c.state == DONE)
        with self._database.transaction() as connection:
            newest: bytes = connection.scalar(query.order_by(documents.c.id.desc()).limit(1)) or b""
            newest += _merges(connection, [DOCUMENTS])
        return newest + self.version(Retire, Insert)

    def lexicon(self) -> tuple[LexiconEntry, ...]:
        """The entries that the linguist has accepted or rejected, newest first."""
        return self._lexicon.entries()

    def rule_files(self) -> dict[str, str]:
        """Every typing pause leaves a version, so only the last of each file is decoded."""
        # SQLite takes the id from the row that has the greatest.
        greatest = func.max(func.printf("%020d%s", DECISION_ORDER[0], func.hex(decisions.c.uid)))
        last = _in_force(RuleFileChange, decisions.c.id, greatest)
        last = last.group_by(func.json_extract(decisions.c.body, "$.name"))
        ids = select(last.subquery().c.id)
        with self._database.transaction() as connection:
            bodies = connection.scalars(select(decisions.c.body).where(decisions.c.id.in_(ids)))
            changes = [json.decode(body, type=RuleFileChange) for body in bodies]
        return dict(sorted((each.name, each.text) for each in changes if each.text is not None))

    def outside_systems(self) -> list[str]:
        latest = {system.name: system.present for system in self.decisions(OutsideSystem)}
        return [name for name, present in latest.items() if present]
