"""The stem pairs worth keeping counts for, and the first counts."""

import numpy as np

from models.alignment.statistical import kernels
from models.alignment.statistical.corpus import even_runs, starts_of, totals
from models.alignment.statistical.jumps import NO_JUMPS
from models.alignment.statistical.model import Entries, Habits, Model
from models.alignment.statistical.parallel import in_order
from models.alignment.statistical.text import Text, Words
from models.progress import Progress

_LEAST_SHARE = 0.002
"""Of the rarer stem's tokens. It bounds the table by the vocabulary rather than the corpus."""
_LEAST_LIFT = 0.8
"""Stems that meet less often than this multiple of chance are no translations."""
_CHANCE_TOKENS = 20_000
"""A smaller corpus says too little about chance."""
_FIRST_LINK_RATE = 0.7
_RUN_CELLS = 1 << 21


def first_model(text: Text, progress: Progress) -> Model:
    """Model 1 after one iteration from uniform probabilities."""
    english, hindi = _first_habits(text.english), _first_habits(text.hindi)
    english_stems, hindi_stems = text.english.running_stems(), text.hindi.running_stems()
    rows, columns = np.diff(text.english.side.starts), np.diff(text.hindi.side.starts)
    weights = (2 / (rows + columns + 2)).astype(np.float32)
    chance = _LEAST_LIFT / max(len(english_stems), len(hindi_stems), _CHANCE_TOKENS)

    # Sorting by stem, then pair, lists the pairs in which each English stem occurs.
    occurrences = np.left_shift(english_stems, 32, dtype=np.int64)
    occurrences |= np.repeat(np.arange(len(rows), dtype=np.int32), rows)
    occurrences.sort()
    occurrences = occurrences.astype(np.int32)
    starts = starts_of(totals(english_stems, english.vocabulary.size).astype(np.int64))
    widths = np.repeat(columns.astype(np.int32), rows)
    cells = totals(english_stems, english.vocabulary.size, widths).astype(np.int64)

    def count(stems: range) -> Entries:
        width = hindi.vocabulary.size
        most = np.minimum(cells[stems.start : stems.stop], width).sum()
        found, counts = np.empty((most, 2), np.int32), np.empty(most, np.float32)
        size = kernels.count_cooccurrences(
            occurrences,
            starts[stems.start : stems.stop + 1],
            weights,
            hindi_stems,
            text.hindi.side.starts,
            english.frequencies[stems.start :],
            hindi.frequencies,
            _LEAST_SHARE,
            chance,
            np.zeros(width, np.float32),
            np.empty(width + 1, np.int32),
            found,
            counts,
        )
        return Entries(found[:size, 0] + stems.start, found[:size, 1].copy(), counts[:size].copy())

    parts = in_order(count, even_runs(cells, _RUN_CELLS), "Counting word pairs", progress)
    return Model(Entries(*map(np.concatenate, zip(*parts, strict=True))), english, hindi)


def _first_habits(words: Words) -> Habits:
    size = words.vocabulary.size
    frequencies = totals(words.running_stems(), size).astype(np.float32)
    linked = frequencies * _FIRST_LINK_RATE
    return Habits(words.vocabulary, frequencies, linked, np.zeros(size, bool), NO_JUMPS)
