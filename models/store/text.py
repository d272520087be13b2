"""Rows of the sentences table, to and from pairs."""

import struct
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, get_args
from uuid import uuid4

from msgspec import json
from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, insert, or_, select

from models.corpus.decisions import Insert, PairDecision, Retire
from models.corpus.document import Document
from models.corpus.pair import Language, Pair, Sentence
from models.corpus.record import NOBODY, Made, MadeBy, Sides
from models.corpus.replacement import Replacement, Run
from models.corpus.replay import replay_made
from models.progress import Progress
from models.store import positions
from models.store.schema import (
    DECISION_ORDER,
    DONE,
    IN_FORCE,
    actions,
    decisions,
    documents,
    forks,
    merge_lines,
    of_kind,
    sentences,
)
from models.store.spans import SpanPacker
from models.text.tokens import Span

_ROWS_AT_ONCE = 2_000
_DECODER: json.Decoder[PairDecision] = json.Decoder(PairDecision)
_SENTENCES = select(*sentences.c["id", "english", "english_spans", "hindi", "hindi_spans"]).where(
    sentences.c.id.in_(bindparam("ids"))
)
_POSITION = select(sentences.c.position).where(sentences.c.id == bindparam("id"))
SIDES = (
    select(func.group_concat(forks.c.side))
    .where(forks.c.decision_id == decisions.c.id)
    .scalar_subquery()
)
"""Of a decision, for `sides_of`."""
_DECISIONS = (
    select(decisions.c.sentence_id, decisions.c.body, SIDES)
    .join(actions)
    .where(decisions.c.sentence_id.in_(bindparam("ids")), IN_FORCE)
    .where(of_kind(*get_args(PairDecision)))
    .order_by(*DECISION_ORDER)
)


def is_retired(sentence_id: ColumnElement[int]) -> ColumnElement[bool]:
    retiring, action = decisions.alias(), actions.alias()
    return exists().where(
        retiring.c.sentence_id == sentence_id,
        retiring.c.kind + "" == Retire.kind(),
        retiring.c.action_id == action.c.id,
        action.c.state + "" == DONE,
    )


def is_absent(sentence_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Retired, or put into its document by an action or a merge that is undone."""
    inserting, action = decisions.alias(), actions.alias()
    undone = action.c.state + "" != DONE
    return or_(
        is_retired(sentence_id),
        exists().where(
            inserting.c.sentence_id == sentence_id,
            inserting.c.kind + "" == Insert.kind(),
            inserting.c.action_id == action.c.id,
            undone,
        ),
        exists().where(
            merge_lines.c.sentence_id == sentence_id, merge_lines.c.merge_id == action.c.id, undone
        ),
    )


def sides_of(listed: str | None) -> Sides:
    return tuple(map(int, listed.split(","))) if listed else ()


def _packed(spans: Sequence[Span]) -> bytes:
    return struct.pack(f"<{2 * len(spans)}H", *chain.from_iterable(spans))


def stored_sentence(text: str, packed: bytes) -> Sentence:
    return Sentence.of(text, tuple(struct.iter_unpack("<HH", packed)))


def insert_document(
    connection: Connection, action_id: int, document: Document, progress: Progress
) -> Sequence[int]:
    """Returns the ids of its sentences."""
    uid = uuid4().bytes
    row = {"uid": uid, "action_id": action_id, "name": document.name}
    document_id = connection.execute(
        insert(documents).values(**row, tokenized=document.tokenized)
    ).lastrowid
    packers = [SpanPacker(each.tokenizer(tokenized=document.tokenized)) for each in Language]
    total = len(document.english)
    for start in range(0, total, _ROWS_AT_ONCE):
        progress("Importing", start, total)
        lines = range(start, min(start + _ROWS_AT_ONCE, total))
        english, hindi, typed = (
            side[start : lines.stop]
            for side in (document.english, document.hindi, document.hindi_as_typed)
        )
        columns = {
            # Rising within a document, so that the unique index is only appended to.
            "uid": [uid[:12] + line.to_bytes(4) for line in lines],
            "document_id": [document_id] * len(lines),
            "position": [positions.of_line(line) for line in lines],
            "english": english,
            "hindi": hindi,
            "hindi_as_typed": [None if a == b else a for a, b in zip(typed, hindi, strict=True)],
            "english_spans": packers[0].pack(english),
            "hindi_spans": packers[1].pack(hindi),
        }
        # Straight to the driver: SQLAlchemy's work on each row would take as long as SQLite's.
        marks = ", ".join("?" * len(columns))
        statement = f"INSERT INTO {sentences.name} ({', '.join(columns)}) VALUES ({marks})"
        connection.exec_driver_sql(statement, list(zip(*columns.values(), strict=True)))
    return _newest(connection, total)


def insert_runs(connection: Connection, replacement: Replacement) -> Sequence[int]:
    """Returns the ids of the new sentences."""
    uid, total, document_id = uuid4().bytes, 0, replacement.document_id
    retired = set(replacement.retired)
    for run in replacement.runs:
        low, high = _room(connection, document_id, run, retired)
        rows = [
            {
                "uid": uid[:12] + (total + number).to_bytes(4),
                "document_id": document_id,
                # Two people who replace the same pair must not give theirs the same place.
                "position": position + uid[:3],
                "english": pair.english.text,
                "hindi": pair.hindi.text,
                "hindi_as_typed": None if pair.typed == pair.hindi.text else pair.typed,
                "english_spans": _packed(pair.english.spans),
                "hindi_spans": _packed(pair.hindi.spans),
            }
            for number, (pair, position) in enumerate(
                zip(run.pairs, positions.between(low, high, len(run.pairs)), strict=True)
            )
        ]
        if rows:
            connection.execute(insert(sentences), rows)
        total += len(rows)
    return _newest(connection, total)


def _room(
    connection: Connection, document_id: int, run: Run, retired: Collection[int]
) -> tuple[bytes | None, bytes | None]:
    """No more than the old pairs had, since a colleague may be replacing their neighbours."""
    low, high = (connection.scalar(_POSITION, {"id": each}) for each in (run.after, run.before))
    query = select(*sentences.c["id", "position"]).where(
        sentences.c.document_id == document_id, sentences.c.position > (low or b"")
    )
    rows = connection.execute(query.where(sentences.c.position < high) if high else query).all()
    old = [position for sentence_id, position in rows if sentence_id in retired]
    if not old:
        return low, high
    last = max(old)
    # A pair that is retired here may still stand in a colleague's file.
    limits = [high, *(position for _, position in rows if position > last)]
    if connection.scalar(select(documents.c.lines).where(documents.c.id == document_id)):
        # In a part, the next pair may not be the document's next.
        limits.append(positions.of_line(positions.line_of(last) + 1))
    return min(old), min(filter(None, limits), default=None)


def _newest(connection: Connection, count: int) -> range:
    last = connection.scalar(select(func.max(sentences.c.id))) or 0
    return range(last - count + 1, last + 1)


def pair_rows(connection: Connection, ids: Sequence[int]) -> tuple[Sequence[Any], Sequence[Any]]:
    """Those of the decisions and of the text."""
    return (
        connection.execute(_DECISIONS, {"ids": ids}).all(),
        connection.execute(_SENTENCES, {"ids": ids}).all(),
    )


def pairs_from(ids: Sequence[int], decided: Sequence[Any], text: Sequence[Any]) -> list[Pair]:
    """The pairs as they stand, in the order asked for."""
    made = defaultdict(list)
    for sentence_id, body, forked in decided:
        by = MadeBy("", "", sides_of(forked)) if forked else NOBODY
        made[sentence_id].append(Made(by, _DECODER.decode(body)))
    pairs = {}
    for sentence_id, *sides in text:
        pair = Pair(sentence_id, stored_sentence(*sides[:2]), stored_sentence(*sides[2:]))
        pairs[sentence_id] = replay_made(pair, made[sentence_id]) if sentence_id in made else pair
    return [pairs[sentence_id] for sentence_id in ids]
