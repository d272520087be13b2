"""Reading the decisions in force together with their annotators and times."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Raw, json
from sqlalchemy import ColumnElement, Connection, select

from models.corpus.pair import Pair
from models.corpus.record import MadeBy, Record, Signed
from models.store.schema import (
    ACTION_UID,
    DECISION_ORDER,
    IN_FORCE,
    actions,
    decisions,
    documents,
    sentences,
)
from models.store.text import SIDES, sides_of, stored_sentence


def read_records(connection: Connection, ids: Sequence[int]) -> list[Record]:
    """In the order asked for."""
    query = select(sentences, documents.c.tokenized).join_from(sentences, documents)
    signed = signed_decisions(connection, decisions.c.sentence_id.in_(ids))
    records = {
        row.id: Record(
            Pair(
                row.id,
                stored_sentence(row.english, row.english_spans),
                stored_sentence(row.hindi, row.hindi_spans),
            ),
            row.hindi_as_typed,
            row.tokenized,
            signed.get(row.id, ()),
        )
        for row in connection.execute(query.where(sentences.c.id.in_(ids)))
    }
    return [records[each] for each in ids]


def signed_decisions(
    connection: Connection, which: ColumnElement[bool]
) -> dict[int | None, list[Signed]]:
    query = (
        select(*decisions.c["sentence_id", "kind", "body"], SIDES)
        .add_columns(ACTION_UID, *actions.c["annotator", "time"])
        .join_from(decisions, actions)
        .where(which, IN_FORCE)
        .order_by(*DECISION_ORDER)
    )
    signed: dict[int | None, list[Signed]] = defaultdict(list)
    makers: dict[tuple[int | None, bytes], MadeBy] = {}
    for sentence_id, kind, body, sides, action, annotator, time in connection.execute(query):
        if kind == MadeBy.kind():
            makers[sentence_id, action] = json.decode(body, type=MadeBy)
            continue
        if (maker := makers.get((sentence_id, action))) and maker.time:
            annotator, time = maker.annotator, maker.time
        signed[sentence_id].append(Signed(annotator, time, Raw(body), sides_of(sides)))
    return signed
