"""Finding a sentence's neighbours, at a cost that does not grow with its document."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Select, func, select

from models.corpus.decisions import Mention
from models.store import positions
from models.store.schema import decisions, sentences
from models.store.sqlite import Database
from models.store.text import is_absent

LINES = 40
"""Of the imported file in each stretch. Splitting and merging pairs moves no boundary."""


class Stretch(NamedTuple):
    document_id: int
    number: int


def _present(document_id: int) -> Select[int]:
    query = select(sentences.c.id).where(sentences.c.document_id == document_id)
    return query.where(~is_absent(sentences.c.id))


def _start(number: int) -> bytes:
    return positions.of_line(number * LINES) if number else b""


class Stretches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def holding(self, ids: Sequence[int]) -> dict[int, Stretch]:
        query = select(*sentences.c["id", "document_id", "position"]).where(sentences.c.id.in_(ids))
        with self._database.transaction() as connection:
            return {
                id_: Stretch(document_id, max(0, positions.line_of(position)) // LINES)
                for id_, document_id, position in connection.execute(query)
            }

    def ids(self, stretch: Stretch, before: int) -> tuple[list[int], list[int]]:
        """Up to so many sentences before the stretch, and its own, in order."""
        query, position = _present(stretch.document_id), sentences.c.position
        start, end = _start(stretch.number), _start(stretch.number + 1)
        earlier = query.where(position < start).order_by(position.desc()).limit(before)
        own = query.where(position >= start, position < end).order_by(position)
        with self._database.transaction() as connection:
            return list(connection.scalars(earlier))[::-1], list(connection.scalars(own))

    def with_mentions(self, stretch: Stretch, keys: Collection[str]) -> tuple[list[int], list[int]]:
        """The document's sentences that have these keys: those before the stretch, and the rest."""
        naming = select(decisions.c.sentence_id).where(
            decisions.c.kind == Mention.kind(),
            func.json_extract(decisions.c.body, "$.key").in_(keys),
        )
        with self._database.transaction() as connection:
            ids = list(connection.scalars(naming))
            query = _present(stretch.document_id).add_columns(sentences.c.position)
            rows = [connection.execute(query.where(sentences.c.id == it)).first() for it in {*ids}]
        found = sorted((row.position, row.id) for row in rows if row)
        start = _start(stretch.number)
        return [it for at, it in found if at < start], [it for at, it in found if at >= start]

    def uids(self, ids: Sequence[int]) -> dict[int, str]:
        query = select(*sentences.c["id", "uid"]).where(sentences.c.id.in_(ids))
        with self._database.transaction() as connection:
            return {id_: uid.hex() for id_, uid in connection.execute(query)}
