"""Finds the phrase table's entries for sentences."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import ranges
from models.ngrams import Array
from models.translation.statistical.hashing import find, phrase_codes
from models.translation.statistical.phrase_table import LONGEST_ENGLISH, TRANSLATIONS, PhraseTable
from models.translation.statistical.trees import Forest
from models.translation.statistical.words import Text


class Matches(NamedTuple):
    entries: Array
    starts: Array
    """Where each entry's English starts, in the new order."""


def matches(table: PhraseTable, forest: Forest, places: Array, most: int = TRANSLATIONS) -> Matches:
    """`places` is the new order, and `most` how many translations of a phrase are wanted."""
    text = Text(forest.words[places], forest.starts)
    starts, extras = np.nonzero(np.arange(LONGEST_ENGLISH) < text.room()[:, None])
    firsts, counts = find(table.keys, phrase_codes(text.words, LONGEST_ENGLISH)[extras, starts])
    counts = counts.clip(max=most)
    return Matches(ranges(firsts, counts), np.repeat(starts, counts))
