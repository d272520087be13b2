"""The default method: many clues, weighed as the base lexicon's own words teach."""

from collections.abc import Iterator

import numpy as np

from models.lexicon.comparable import weighing
from models.lexicon.comparable.clues import ALL, Clues, Ingredient, Shortlist
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.translations import KEPT, Candidate, Translations
from models.lexicon.comparable.vocabulary import Vocabulary
from models.progress import Progress

_ROUNDS = 3
_MANY_PAIRS = 10**8
_MOST_GROWING = 5000
"""Only so many of the most frequent words may join the lexicon: the rest are seldom context."""
_CONFIDENT = 0.25
"""The chance from which a word's best candidate joins the lexicon of the next round."""
_WORTH_A_LOOK = 0.5
_SURE_SPELLING = 0.6
_SURE_RELATIVE = 0.5
_LISTED_ODDS = 50
_RIVALRY = 3
_NEIGHBOURS_SHOWN = 3


def translate(
    source: Vocabulary,
    target: Vocabulary,
    base: Array,
    settings: Settings,
    progress: Progress,
    using: Ingredient = ALL,
) -> list[Translations]:
    """A score is the estimated chance that a lexicon like the base would list the candidate."""
    clues = Clues(source, target, base, settings, using, progress)
    lexicon = base
    # Large corpora gain little from a third round, and it costs them much.
    rounds = _ROUNDS - (len(source.words) * len(target.words) > _MANY_PAIRS)
    growing = min(len(source.words), _MOST_GROWING)
    for number in range(1, rounds if Ingredient.GROWTH in using else 1):
        pairs = clues.shortlist(lexicon, growing, f"Comparing contexts, round {number}", progress)
        chances = _chances(pairs, clues, source, using)
        best = np.array([cells[0] for cells in _ranked(pairs, chances, source) if cells], int)
        sure = np.union1d(best[chances[best] > _CONFIDENT], np.flatnonzero(_is_spelt(pairs)))
        grown = source.word_lemmas[pairs.rows[sure]], target.word_lemmas[pairs.columns[sure]]
        lexicon = np.unique(np.vstack([base, np.column_stack(grown)]), axis=0)
        del pairs
    pairs = clues.shortlist(lexicon, len(source.words), "Comparing contexts, last round", progress)
    chances = _chances(pairs, clues, source, using)
    pos, reasons = settings.source_pos(), _Reasons(pairs, target)
    found = []
    for word, cells in zip(source.words, _ranked(pairs, chances, source), strict=True):
        candidates = [
            Candidate(target.words[column].text, target.words[column].tag, chance)
            for column, chance in zip(pairs.columns[cells], chances[cells].tolist(), strict=True)
        ]
        is_new = cells and not pairs.listed[cells[0]] and chances[cells[0]] >= _WORTH_A_LOOK
        reason = reasons.of(cells[0], chances[cells[0]]) if is_new else ""
        found.append(
            Translations(word.text, word.tag, pos[word.word_class], word.count, candidates, reason)
        )
    return found


def _is_spelt(pairs: Shortlist) -> Array:
    return pairs.clues.get("spelling", np.zeros(len(pairs.rows))) > _SURE_SPELLING


def _chances(pairs: Shortlist, clues: Clues, source: Vocabulary, using: Ingredient) -> Array:
    rows, columns = pairs.rows, pairs.columns
    # Lexicons list few names, and seldom all the spellings of one.
    right = pairs.listed | (_is_spelt(pairs) & clues.is_name[rows])
    teaching = pairs.earned & (clues.listed.sum(axis=1) > 0)[rows]
    odds = weighing.odds(pairs.clues, rows, right, teaching, source.counts)
    if Ingredient.RIVALS in using:
        chances = weighing.chances(odds, rows)
        rivals = np.log1p(_RIVALRY * (np.bincount(columns, chances)[columns] - chances).clip(0))
        odds = weighing.odds(pairs.clues | {"rivals": rivals}, rows, right, teaching, source.counts)
    return weighing.chances(np.where(pairs.listed, _LISTED_ODDS * (odds + 1), odds), rows)


def _ranked(pairs: Shortlist, chances: Array, source: Vocabulary) -> Iterator[list[int]]:
    """For each source word, its best pairs."""
    order = np.lexsort((-chances, pairs.rows))
    starts = np.searchsorted(pairs.rows, np.arange(1, len(source.words)))
    return (cells[:KEPT].tolist() for cells in np.split(order, starts))


class _Reasons:
    def __init__(self, pairs: Shortlist, target: Vocabulary) -> None:
        self._pairs, self._spelt = pairs, _is_spelt(pairs)
        self._texts = dict(zip(target.word_lemmas, (w.text for w in target.words), strict=True))

    def of(self, pair: int, chance: float) -> str:
        pairs = self._pairs
        reasons = [f"{min(chance, 0.99):.0%} likely"]
        if self._spelt[pair]:
            reasons.append("spelt alike")
        if "relative's" in pairs.clues and pairs.clues["relative's"][pair] > _SURE_RELATIVE:
            reasons.append("listed for a related word")
        shared = pairs.contexts.shared(pairs.rows[pair], pairs.columns[pair])
        if near := [self._texts[lemma] for lemma in shared if lemma in self._texts]:
            reasons.append(f"both occur near {', '.join(near[:_NEIGHBOURS_SHOWN])}")
        return "; ".join(reasons)
