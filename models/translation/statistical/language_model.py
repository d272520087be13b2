"""A Kneser-Ney model of Hindi."""

from typing import NamedTuple

import numpy as np

from models.ngrams import Array, kneser_ney
from models.translation.statistical.words import BOUNDARY, Text

START = 1 + BOUNDARY
"""The node of the sentence's beginning as a context, and of its end as a word."""


class LanguageModel(NamedTuple):
    """A `Trie` in half the room."""

    symbols: Array
    parents: Array
    shorter: Array
    probabilities: Array
    backoffs: Array


def estimate(text: Text, size: int, order: int) -> LanguageModel:
    """Every word of the text is less than `size`."""
    starts = text.starts + 2 * np.arange(len(text.starts))
    padded = Text(np.insert(text.words, np.repeat(text.starts, 2)[1:-1], BOUNDARY), starts)
    trie = kneser_ney(padded.words, padded.positions(), size, order)
    return LanguageModel(
        *(numbers.astype(np.int32) for numbers in trie[:3]),
        *(logarithms.astype(np.float32) for logarithms in trie[3:]),
    )
