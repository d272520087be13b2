"""The order of the sentences' rows. Rows are only ever added, so it is read once and kept up."""

from typing import Any

import numpy as np
from sqlalchemy import Connection, func, select, tuple_

from models.store.schema import documents, sentences
from models.store.sqlite import Database, SentenceIds, ids_of

_FEW = 20
"""New rows, each of which costs a copy of the order."""
_ROWS_AT_ONCE = 40_000
_NEWEST = select(*sentences.c["id", "uid"]).order_by(sentences.c.id.desc()).limit(1)


class Order:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._newest: tuple[int, bytes | None] = 0, None
        self._ids: SentenceIds = np.empty(0, np.int64)
        self._documents = self._ids
        """Each row's document, in rising order."""

    def of(self, document_ids: SentenceIds) -> SentenceIds:
        """Every row of these documents, whether or not it is in force."""
        self._catch_up()
        starts = np.searchsorted(self._documents, document_ids)
        ends = np.searchsorted(self._documents, document_ids, "right")
        parts = [self._ids[start:end] for start, end in zip(starts, ends, strict=True)]
        return np.concatenate([self._ids[:0], *parts])

    def documents_of(self, ids: SentenceIds) -> SentenceIds:
        self._catch_up()
        owners = np.zeros(self._ids.max(initial=0) + 1, np.int64)
        owners[self._ids] = self._documents
        return owners[ids]

    def _catch_up(self) -> None:
        with self._database.transaction() as connection:
            row = connection.execute(_NEWEST).first()
            newest = (row.id, row.uid) if row else (0, None)
            if newest == self._newest:
                return
            known, uid = self._newest
            new = select(*sentences.c["id", "document_id", "position"])
            new = new.where(sentences.c.id > known)
            # Another file may have taken this one's place.
            same = select(sentences.c.id).where(sentences.c.id == known, sentences.c.uid == uid)
            if not connection.scalar(same):
                changed_from: int | None = 0
            elif newest[0] - known > _FEW:
                changed_from = connection.scalar(select(func.min(new.subquery().c.document_id + 0)))
            else:
                changed_from = None
                for added in sorted(connection.execute(new), key=lambda it: it[1:]):
                    self._insert(connection, *added)
        if changed_from is not None:
            self._read_from(changed_from, newest[0])
        self._newest = newest

    def _read_from(self, document_id: int, newest: int) -> None:
        """In short transactions, since an edit waits for every reader."""
        key = sentences.c["document_id", "position"]
        query = select(sentences.c.id).where(sentences.c.id + 0 <= newest).order_by(*key)
        parts: list[SentenceIds] = []
        last: tuple[Any, ...] = document_id, b""
        while not parts or len(parts[-1]) == _ROWS_AT_ONCE:
            with self._database.transaction() as connection:
                if parts:
                    ending = select(*key).where(sentences.c.id == int(parts[-1][-1]))
                    last = tuple(connection.execute(ending).one())
                following = query.where(tuple_(*key) > last).limit(_ROWS_AT_ONCE)
                parts.append(ids_of(connection, following))
        first = query.where(sentences.c.document_id == documents.c.id).limit(1).scalar_subquery()
        opening = np.zeros(newest + 1, np.int64)
        with self._database.transaction() as connection:
            firsts = select(documents.c.id, first).where(documents.c.id >= document_id)
            for document, id_ in connection.execute(firsts):
                opening[id_ or 0] = document
        ids, kept = np.concatenate(parts), np.searchsorted(self._documents, document_id)
        self._ids = np.append(self._ids[:kept], ids)
        self._documents = np.append(self._documents[:kept], np.maximum.accumulate(opening[ids]))

    def _insert(self, connection: Connection, id_: int, document_id: int, position: bytes) -> None:
        earlier = select(sentences.c.id).order_by(sentences.c.position.desc()).limit(1)
        earlier = earlier.where(
            sentences.c.document_id == document_id, sentences.c.position < position
        )
        before = connection.scalar(earlier)
        at = (
            np.argmax(self._ids == before) + 1
            if before
            else np.searchsorted(self._documents, document_id)
        )
        self._ids = np.insert(self._ids, at, id_)
        self._documents = np.insert(self._documents, at, document_id)
