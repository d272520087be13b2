"""Rows of the sentences table, to and from pairs."""

import struct
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import get_args
from uuid import uuid4

from msgspec import json
from sqlalchemy import Connection, bindparam, func, insert, select

from models.corpus.decisions import PairDecision
from models.corpus.document import Document
from models.corpus.pair import Language, Pair, Sentence
from models.corpus.replay import replay
from models.progress import Progress
from models.store.schema import DONE, actions, decisions, documents, sentences
from models.text.tokens import Span

_ROWS_AT_ONCE = 2_000
_DECODER: json.Decoder[PairDecision] = json.Decoder(PairDecision)
_SENTENCES = select(*sentences.c["id", "english", "english_spans", "hindi", "hindi_spans"]).where(
    sentences.c.id.in_(bindparam("ids"))
)
_DECISIONS = (
    select(decisions.c.sentence_id, decisions.c.body)
    .join(actions)
    # The concatenations keep SQLite from walking the index of states or of kinds instead.
    .where(decisions.c.sentence_id.in_(bindparam("ids")), actions.c.state + "" == DONE)
    .where((decisions.c.kind + "").in_([each.kind() for each in get_args(PairDecision)]))
    .order_by(decisions.c.id)
)


def _packed(spans: list[Span]) -> bytes:
    return struct.pack(f"<{2 * len(spans)}H", *chain.from_iterable(spans))


def _sentence(text: str, packed: bytes) -> Sentence:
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
    english, hindi = (language.tokenizer(tokenized=document.tokenized) for language in Language)
    total = len(document.english)
    for start in range(0, total, _ROWS_AT_ONCE):
        progress("Importing", start, total)
        rows = []
        for line in range(start, min(start + _ROWS_AT_ONCE, total)):
            source, reference = document.english[line], document.hindi[line]
            typed = document.hindi_as_typed[line]
            rows.append(
                {
                    # Rising within a document, so that the unique index is only appended to.
                    "uid": uid[:12] + line.to_bytes(4),
                    "document_id": document_id,
                    "position": line,
                    "english": source,
                    "hindi": reference,
                    "hindi_as_typed": None if typed == reference else typed,
                    "english_spans": _packed(english.spans(source)),
                    "hindi_spans": _packed(hindi.spans(reference)),
                }
            )
        connection.execute(insert(sentences), rows)
    last = connection.scalar(select(func.max(sentences.c.id))) or 0
    return range(last - total + 1, last + 1)


def load_pairs(connection: Connection, ids: Sequence[int]) -> list[Pair]:
    """The pairs as they stand, in the order asked for, with two queries in all."""
    made = defaultdict(list)
    for sentence_id, body in connection.execute(_DECISIONS, {"ids": ids}):
        made[sentence_id].append(_DECODER.decode(body))
    pairs = {}
    for sentence_id, *sides in connection.execute(_SENTENCES, {"ids": ids}):
        pair = Pair(sentence_id, _sentence(*sides[:2]), _sentence(*sides[2:]))
        pairs[sentence_id] = replay(pair, made[sentence_id]) if sentence_id in made else pair
    return [pairs[sentence_id] for sentence_id in ids]
