"""A project's pairs with their links, found through the search index."""

from collections.abc import Sequence

import numpy as np

from app.workspace import Workspace
from models.alignment.standing import usable_links
from models.analysis.words import INFINITIVE
from models.corpus.pair import Pair
from models.errors import SangamError
from models.lexicon.senses.linked import LinkedPair, linked_pair, spread
from models.progress import Progress
from models.resources.results import Results, stamp
from models.resources.suggestions import Suggestions
from models.store.sqlite import SentenceIds

_INDEXED = "lemmas indexed"
_STAGE = "Analysing and aligning"


class ProjectCorpus:
    """Computes what is missing, but not what is merely stale: decisions are laid over that."""

    def __init__(self, workspace: Workspace, progress: Progress) -> None:
        self._workspace, self._progress = workspace, progress
        self._ids = workspace.project.sentence_ids()
        self._read: dict[int, LinkedPair | None] = {}
        made_from = stamp(workspace.project.corpus_version())
        if workspace.cache.artefact_stamp(_INDEXED) != made_from:
            self._index_lemmas()
            workspace.cache.store_artefact(_INDEXED, made_from)

    def ids_having(self, term: str, most: int) -> SentenceIds:
        # The index has a verb under its stem.
        found = self._workspace.cache.search.having_any([term, term.removesuffix(INFINITIVE)])
        return _spread(self._ids[np.isin(self._ids, found)], most)

    def having(self, term: str, most: int) -> list[LinkedPair]:
        return self._pairs(self.ids_having(term, most))

    def sample(self, most: int) -> list[LinkedPair]:
        return self._pairs(_spread(self._ids, most))

    def _index_lemmas(self) -> None:
        missing: list[int] = []
        unsure = self._workspace.never_run(self._ids)
        for pairs in self._workspace.batches(unsure, "Reading the corpus", self._progress):
            missing += _lacking(pairs, self._workspace.cache.results(pairs))
        self._compute(missing)

    def _compute(self, ids: Sequence[int]) -> None:
        if ids:
            for _, results in self._workspace.computed(_STAGE, self._progress, np.array(ids)):
                if error := results.outputs[Suggestions.info.name].error:
                    raise SangamError(error)

    def _pairs(self, ids: SentenceIds) -> list[LinkedPair]:
        cache = self._workspace.cache
        for pairs in self._workspace.project.batches(ids[~np.isin(ids, list(self._read))]):
            found = cache.results(pairs)
            if edited := _lacking(pairs, found):
                self._compute(edited)
                found = cache.results(pairs)
            self._read.update(
                (pair.id, _linked(pair, it)) for pair, it in zip(pairs, found, strict=True)
            )
        return [pair for id_ in ids.tolist() if (pair := self._read[id_])]


def _spread(ids: SentenceIds, most: int) -> SentenceIds:
    return ids[spread(range(len(ids)), most)]


def _lacking(pairs: Sequence[Pair], found: Sequence[Results]) -> list[int]:
    return [
        pair.id
        for pair, results in zip(pairs, found, strict=True)
        if not (
            results.analysis
            and (output := results.outputs.get(Suggestions.info.name))
            and not output.error
        )
    ]


def _linked(pair: Pair, results: Results) -> LinkedPair | None:
    if pair.annotation.bad_pair or not results.analysis:
        return None
    links = usable_links(pair, results.proposals(Suggestions.info.name))
    return linked_pair(pair.id, pair.english.forms, pair.hindi.forms, results.analysis, links)
