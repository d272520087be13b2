"""The lexicon as the decisions in force leave it."""

import numpy as np
from msgspec import json
from sqlalchemy import select

from models.corpus.decisions import LexiconChange
from models.lexicon.entries import EntryKey, LexiconEntry
from models.store.schema import DECISION_ORDER, IN_FORCE, actions, decisions
from models.store.sqlite import Database

_DECODER = json.Decoder(LexiconChange)
_CHANGES = (
    select(decisions.c.id)
    .join(actions)
    .where(decisions.c.kind == LexiconChange.kind(), IN_FORCE)
    .order_by(decisions.c.id)
)


class StoredLexicon:
    """Reads each change once, so one more entry costs little beside a large glossary."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._ids: list[int] = []
        self._changes: list[tuple[int, bytes, EntryKey, LexiconChange]] = []
        self._entries: tuple[LexiconEntry, ...] = ()

    def entries(self) -> tuple[LexiconEntry, ...]:
        """Newest first. The same tuple for as long as nothing changes."""
        ids = self._database.ids(_CHANGES)
        shared = min(len(ids), len(self._ids))
        kept = int(np.argmin([*(ids[:shared] == self._ids[:shared]).tolist(), False]))
        if kept == len(ids) == len(self._ids):
            return self._entries
        del self._ids[kept:], self._changes[kept:]
        later = _CHANGES.add_columns(*DECISION_ORDER, decisions.c.body)
        with self._database.transaction() as connection:
            last = self._ids[-1] if self._ids else 0
            for id_, clock, uid, body in connection.execute(later.where(decisions.c.id > last)):
                change = _DECODER.decode(body)
                self._ids.append(id_)
                self._changes.append((clock, uid, change.entry.key, change))
        entries: dict[EntryKey, LexiconEntry] = {}
        for _, _, key, change in sorted(self._changes):
            if change.present:
                entries[key] = change.entry
            else:
                entries.pop(key, None)
        self._entries = tuple(reversed(entries.values()))
        return self._entries
