"""Where each sentence stands in the corpus."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from models.store.project import Project
from models.store.sqlite import SentenceIds


class Numbering:
    """The numbers that the window shows, from 1."""

    def __init__(self, ids: SentenceIds) -> None:
        self.ids = ids
        self._numbers = np.zeros(ids.max(initial=0) + 1, np.int64)
        self._numbers[ids] = np.arange(1, len(ids) + 1)

    def of(self, sentence_id: int) -> int:
        """0 for a sentence that is not in the corpus."""
        return int(self._numbers[sentence_id]) if sentence_id < len(self._numbers) else 0

    def in_order(self, ids: Sequence[int] | SentenceIds) -> SentenceIds:
        """Those that are in the corpus, each once."""
        return self.ids[np.isin(self.ids, ids)]


def numbering(project: Project) -> Numbering:
    """The same one until the corpus changes."""
    return _numbering_at(project, project.corpus_version())


@lru_cache(maxsize=1)
def _numbering_at(project: Project, version: bytes) -> Numbering:
    return Numbering(project.sentence_ids())


def by_document(project: Project) -> Iterator[tuple[int, SentenceIds]]:
    """The id of each document that has sentences, with theirs."""
    ids = project.sentence_ids()
    owners = project.document_ids(ids)
    starts = np.flatnonzero(np.diff(owners, prepend=0))
    return zip(owners[starts].tolist(), np.split(ids, starts)[1:], strict=True)
