"""The pairs that a run has yet to do. It goes on from wherever the linguist is, and resumes."""

from collections.abc import Iterator

import numpy as np

from models.corpus.places import place_of
from models.store.cache import Cache
from models.store.sqlite import SentenceIds

BATCH = 500
_SLOW_BATCH = 50
"""The encoder takes a minute over a full batch, in which the progress would stand still."""

_PLACE = "place"


def note_place(cache: Cache, sentence_id: int) -> None:
    """Tells the runs, which are other processes, where the linguist is. A batch is near enough."""
    place = cache.artefact_stamp(_PLACE)
    if place is None or abs(sentence_id - place) >= BATCH:
        cache.store_artefact(_PLACE, sentence_id)


def from_the_place(
    cache: Cache, corpus: SentenceIds, ids: SentenceIds, *, slow: bool = False
) -> Iterator[SentenceIds]:
    """Batches of `ids`, each from the linguist's place in the corpus on."""
    waiting, place, ahead = np.isin(corpus, ids), None, None
    size = min(BATCH, _SLOW_BATCH) if slow else BATCH
    while True:
        if (now := cache.artefact_stamp(_PLACE)) != place or ahead is None:
            place, ahead = now, np.flatnonzero(waiting)
            start = place_of(corpus, place or 0) or 0
            ahead = np.roll(ahead, -np.searchsorted(ahead, start))
        if not len(ahead):
            return
        batch, ahead = ahead[:size], ahead[size:]
        waiting[batch] = False
        yield corpus[batch]


class Backlog:
    """A bit for each pair in the cache. It starts afresh when its stamp differs."""

    def __init__(self, cache: Cache, name: str, made_from: int, corpus: SentenceIds) -> None:
        self._cache, self._name, self._made_from, self._corpus = cache, name, made_from, corpus
        stored = cache.artefact(name) if cache.artefact_stamp(name) == made_from else b""
        bits = stored.ljust(int(corpus.max(initial=0)) // 8 + 1, b"\0")
        self._done = np.unpackbits(np.frombuffer(bits, np.uint8)).view(bool)
        # Should this run be cut short, the cache is no longer as the one before it left it.
        if not stored:
            self.finish(corpus[:0])

    def left(self) -> SentenceIds:
        ids: SentenceIds = self._corpus[~self._done[self._corpus]]
        return ids

    def finish(self, ids: SentenceIds) -> None:
        self._done[ids] = True
        self._cache.store_artefact(self._name, self._made_from, np.packbits(self._done).tobytes())
