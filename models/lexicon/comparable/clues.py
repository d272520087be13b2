"""Each word's shortlist of candidates, and all that speaks for or against each of them."""

from dataclasses import dataclass
from enum import Flag, auto

import numpy as np
from scipy import sparse

from models.lexicon.comparable import kernels
from models.lexicon.comparable.contexts import Contexts, associations, bridge, strongest
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.families import relatives
from models.lexicon.comparable.habits import Habits, grammar_likeness
from models.lexicon.comparable.ranking import best_columns, in_blocks
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.spelling import spelling_scores
from models.lexicon.comparable.vocabulary import Vocabulary
from models.progress import Progress

_SENTENCE_REACH, _PASSAGE_REACH = 25, 60
_SOURCE_STEM, _TARGET_STEM = 4, 3
_SHORTLIST = 60
_SHORTLIST_NEIGHBOURS = 300
# The shortlist's rough ranking, in standard deviations of a word's similarities.
_HUB_SHARE, _RATE_COST, _CLASS_GAIN = 0.6, 0.5, 0.7
_BARRED = 1e6
_TINY = 1e-9


class Ingredient(Flag):
    """What the method adds to comparing contexts. The benchmark measures each."""

    HUBS = auto()
    HABITS = auto()
    SPELLING = auto()
    FAMILIES = auto()
    RIVALS = auto()
    GROWTH = auto()


ALL = ~Ingredient(0)


@dataclass(frozen=True)
class Shortlist:
    """Pairs of a source word, by row, and a target word, by column, in the order of the rows."""

    rows: Array
    columns: Array
    clues: dict[str, Array]
    listed: Array
    """Whether the base lexicon has the pair."""
    earned: Array
    """Whether the pair would be here even if it did not."""
    contexts: Contexts


class Clues:
    def __init__(
        self,
        source: Vocabulary,
        target: Vocabulary,
        base: Array,
        settings: Settings,
        using: Ingredient,
        progress: Progress,
    ) -> None:
        self._source, self._target, self._settings, self._using = source, target, settings, using
        views = []
        for done, side in enumerate((source, target)):
            progress("Counting neighbours", done, 2)
            close = associations(
                side, settings.reach, open_only=False, least_likelihood=settings.least_likelihood
            )
            sentence = associations(side, _SENTENCE_REACH, open_only=True)
            passage = associations(side, _PASSAGE_REACH, open_only=True, across_sentences=True)
            every = strongest(0.5 * close + sentence + 0.7 * passage, _SHORTLIST_NEIGHBOURS)
            views.append((close, sentence, passage, every))
        *separate, self._all_views = zip(*views, strict=True)
        self._views = dict(zip(("close", "sentence", "passage"), separate, strict=True))
        self._habits = Habits(source), Habits(target)
        shape = len(source.lemmas), len(target.lemmas)
        entries = sparse.csr_array((np.ones(len(base), np.float32), tuple(base.T)), shape)
        self.listed = self._between_words(entries)
        self._named: dict[str, sparse.csr_array] = {}
        if Ingredient.SPELLING in using and settings.cognates:
            texts = [word.text for word in source.words], [word.text for word in target.words]
            self._named["spelling"] = spelling_scores(*texts, settings, progress)
        self._second_cousins = None
        if Ingredient.FAMILIES in using:
            of_relatives = relatives(source, _SOURCE_STEM) @ entries
            self._named["relative's"] = self._between_words(of_relatives).minimum(1)
            distant = of_relatives @ relatives(target, _TARGET_STEM)
            self._second_cousins = self._between_words(distant).minimum(1)
        self.is_name = np.array(settings.source_pos())[source.classes] == "PROPN"

    def _between_words(self, lemmas: sparse.csr_array) -> sparse.csr_array:
        return self._source.lemma_matrix @ lemmas @ self._target.lemma_matrix.T

    def shortlist(self, lexicon: Array, count: int, stage: str, progress: Progress) -> Shortlist:
        """For the `count` most frequent words, with contexts translated by `lexicon`'s lemmas."""
        source, target = self._source, self._target
        translation = bridge(lexicon, source, target)
        contexts = Contexts(self._all_views, count, translation)
        nearest = self._nearest(contexts, count, stage, progress)
        earned = sum((matrix[:count] for matrix in self._named.values()), nearest)
        chosen = earned + self.listed[:count]
        if not self._settings.cross_pos:
            chosen.data *= source.classes[_rows(chosen)] == target.classes[chosen.indices]
            chosen.eliminate_zeros()
        chosen.sort_indices()
        rows, columns = _rows(chosen), chosen.indices
        listed = _cells(self.listed, rows, columns) > 0
        clues = self._context_clues("context", contexts, chosen)
        clues["context sure"] = clues["context"] * (np.log(source.counts) - 2)[rows]
        for done, (name, sides) in enumerate(self._views.items()):
            progress("Weighing the candidates", done, len(self._views) + 1)
            clues |= self._context_clues(name, Contexts(sides, count, translation), chosen)
        clues |= {name: _cells(matrix, rows, columns) for name, matrix in self._named.items()}
        if "spelling" in clues:
            clues["name's spelling"] = clues["spelling"] * self.is_name[rows]
        if self._second_cousins is not None:
            clues["relative's relative"] = _cells(self._second_cousins, rows, columns)
        if Ingredient.HABITS in self._using:
            clues |= self._habit_clues(self._between_words(translation).tocoo(), rows, columns)
        if Ingredient.RIVALS in self._using:
            clues |= self._claims(rows, columns, listed)
        return Shortlist(rows, columns, clues, listed, _cells(earned, rows, columns) > 0, contexts)

    def _nearest(
        self, contexts: Contexts, count: int, stage: str, progress: Progress
    ) -> sparse.csr_array:
        source, target = self._source, self._target
        hubness = _HUB_SHARE * (Ingredient.HUBS in self._using) * contexts.hubness
        rates = [_RATE_COST * habits.log_rate for habits in self._habits]
        mismatch = _CLASS_GAIN if self._settings.cross_pos else _BARRED
        by_class = np.where(
            np.arange(source.classes.max() + 1)[:, None] == target.classes, 0, mismatch
        ).astype(np.float32)

        def nearest(block: slice) -> sparse.csr_array:
            similarities = contexts.with_all(block)
            scores = by_class[source.classes[block]]
            kernels.rough_scores(similarities, hubness, (rates[0][block], rates[1]), scores)
            best = best_columns(scores, _SHORTLIST)
            kept = np.take_along_axis(similarities, best, 1) > 0
            cells = np.ones(kept.sum(), np.float32), (np.nonzero(kept)[0], best[kept])
            return sparse.csr_array(cells, scores.shape)

        blocks = in_blocks(nearest, (count, len(target.words)), self._settings, stage, progress)
        return sparse.vstack(list(blocks), format="csr")

    def _context_clues(
        self, name: str, contexts: Contexts, chosen: sparse.csr_array
    ) -> dict[str, Array]:
        scale = contexts.hubness.mean() + _TINY
        clues = {name: contexts.with_chosen(chosen) / scale}
        if Ingredient.HUBS in self._using:
            clues[f"{name} hub"] = contexts.hubness[chosen.indices] / scale
        return clues

    def _habit_clues(
        self, entries: sparse.coo_array, rows: Array, columns: Array
    ) -> dict[str, Array]:
        source, target = self._habits
        rarer = source.log_rate[rows] - target.log_rate[columns]
        return {
            "grammar": grammar_likeness(source, target, entries, rows, columns),
            "class": self._source.classes[rows] == self._target.classes[columns],
            "rarer": rarer,
            "rate apart": rarer**2,
            "spread apart": np.abs(source.log_spread[rows] - target.log_spread[columns]),
        }

    def _claims(self, rows: Array, columns: Array, listed: Array) -> dict[str, Array]:
        """How far the base lexicon already accounts for the target through other words."""
        shares = self._source.counts / np.maximum(1, self.listed.sum(axis=1))
        occurrences = ((self.listed.T @ shares)[columns] - listed * shares[rows]).clip(0)
        return {
            "taken": self.listed.sum(axis=0)[columns] > listed,
            "taken often": np.log1p(occurrences / self._target.counts[columns], dtype=np.float32),
        }


def _rows(matrix: sparse.csr_array) -> Array:
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def _cells(matrix: sparse.csr_array, rows: Array, columns: Array) -> Array:
    return np.asarray(matrix[rows, columns] if len(rows) else [], np.float32)
