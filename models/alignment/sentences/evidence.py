"""The odds that sentences translate each other rather than merely stand near each other.

All odds are natural logarithms.
"""

from collections.abc import Sequence

import numpy as np

from models.alignment.sentences.clues import Bitext, Table
from models.alignment.sentences.lengths import length_odds
from models.alignment.sentences.words import Words
from models.alignment.statistical.corpus import Floats, Integers

LONGEST = 4
"""The most sentences that a bead has on one side."""
USUAL_RATIO = 1.0
"""Hindi characters for each English one."""

_UNEXPLAINED = 0.65
"""The weight of a word's coming from nothing on the other side."""
_LOCAL = 0.8
"""How far a word is discounted for being explained by the sentences around as well."""
_FEW_TOKENS = 200
"""With less text around than this, there is little to discount by."""
_WORDS_WEIGHT = 0.45
"""Words are not independent witnesses, and each is heard from both sides."""
_LONG_SENTENCE = 8
"""In tokens. The longer a sentence, the more its words repeat each other's evidence."""
_LENGTH_WEIGHT = 0.9
_JOINING = -1.0
"""For each sentence past the first: neighbours share names and terms, translated or not."""


class Evidence:
    """For every bead within some English and some Hindi sentences."""

    def __init__(self, bitext: Bitext, english: range, hindi: range, ratio: float) -> None:
        to_hindi, to_english = zip(*bitext.clues, strict=True)
        self._of_hindi = _explained(bitext.english, english, bitext.hindi, hindi, to_hindi)
        self._of_english = _explained(bitext.hindi, hindi, bitext.english, english, to_english)
        self._english_lengths = bitext.english.lengths[english.start : english.stop] * ratio
        self._hindi_lengths = bitext.hindi.lengths[hindi.start : hindi.stop].astype(float)

    def odds(self, english: int, hindi: int) -> Floats:
        """Of the beads with so many sentences a side, by their first English and Hindi ones."""
        words = runs(self._of_hindi[english - 1].T, hindi).T
        words = words + runs(self._of_english[hindi - 1].T, english)
        lengths = runs(self._english_lengths, english)[:, None], runs(self._hindi_lengths, hindi)
        joining = _JOINING * (max(english, hindi) - 1)
        return _WORDS_WEIGHT * words + _LENGTH_WEIGHT * length_odds(*lengths) + joining


def _explained(
    source: Words, sources: range, target: Words, targets: range, tables: Sequence[Table]
) -> list[Floats]:
    """IBM Model 1's odds of each target sentence, given each run of source sentences."""
    tokens, starts = source.within(sources)
    sizes = np.diff(starts).astype(np.float32)
    sentence_of = np.repeat(np.arange(len(sources)), np.diff(starts))
    target_tokens, target_starts = target.within(targets)
    words, word_of = np.unique(target_tokens, return_inverse=True)

    support = np.zeros((len(words), len(sources)), np.float32)
    for table in tables:
        classes, class_of = np.unique(table.target.of_word[words], return_inverse=True)
        rows = np.full(len(table.target.numbers), len(classes))
        rows[classes] = np.arange(len(classes))
        owners, given, chances = table.translate(tokens)
        cells = rows[given] * len(sources) + sentence_of[owners]
        sums = np.bincount(cells, chances, (len(classes) + 1) * len(sources)).astype(np.float32)
        support += sums.reshape(-1, len(sources))[class_of] * table.target.rarities[words, None]

    around = (support.sum(axis=1) + _FEW_TOKENS) / (sizes.sum() + _FEW_TOKENS)
    background = _UNEXPLAINED + _LOCAL * around + (1 - _LOCAL)
    odds = []
    for run in range(1, LONGEST + 1):
        mean = runs(support.T, run).T / runs(sizes, run)
        each = np.log((_UNEXPLAINED + mean) / background[:, None])
        odds.append(by_sentence(each[word_of], target_starts).T)
    return odds


def by_sentence(odds: Floats, starts: Integers) -> Floats:
    """From a row for each token, a row for each sentence."""
    weights: Floats = (1 + np.diff(starts) / _LONG_SENTENCE) ** -0.5
    return np.add.reduceat(odds, starts[:-1]) * weights[:, None]


def runs(values: Floats, length: int) -> Floats:
    """The sums of so many consecutive rows."""
    count = max(len(values) - length + 1, 0)
    total = values[:count]
    for shift in range(1, length):
        total = total + values[shift : shift + count]
    return total
