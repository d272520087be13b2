"""The posteriors of a chunk's cells under a model."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical import kernels
from models.alignment.statistical.corpus import FREE, Floats, Integers, Side
from models.alignment.statistical.kernels import EMPTY, FAR, REACH, Table, Tokens
from models.alignment.statistical.model import Habits, Model
from models.alignment.statistical.text import Text, Words

CLASSES = 48
"""The commonest stems have jumps of their own; the last class is all the others."""
_SMOOTHING = 1.0
_UNSEEN = 1.0
_NULL = 0.3
_LEAST = 0.05
_FLAT = 0.0
_SOUND = 1.0


class Cells(NamedTuple):
    """The likely cells of a chunk, in rising order. Tokens count from the chunk's start."""

    english_tokens: Tokens
    hindi_tokens: Tokens
    english: Integers
    hindi: Integers
    slots: Integers
    of_english: Floats
    """The probability that the English token translates the Hindi token."""
    of_hindi: Floats
    english_jumps: Floats
    hindi_jumps: Floats


class _Direction:
    """The probabilities with which one language's tokens emit and are emitted."""

    def __init__(self, habits: Habits) -> None:
        frequencies = habits.frequencies + 0.5
        unlinked = np.maximum(habits.frequencies - habits.linked, 0) + 0.5
        self._smoothing = (
            _SMOOTHING * ((1 - _FLAT) * frequencies / frequencies.sum() + _FLAT / len(frequencies))
        ).astype(np.float32)
        self._scales = (1 / (habits.linked + _UNSEEN)).astype(np.float32)
        self._nulls = (_NULL * unlinked / unlinked.sum()).astype(np.float32)
        self._jumps = habits.jumps

    def tokens(self, side: Side, words: Words, chunk: range) -> Tokens:
        starts = side.starts[chunk.start : chunk.stop + 1]
        span = slice(starts[0], starts[-1])
        starts = starts - starts[0]
        forms, groups = side.tokens[span].astype(np.intp), side.groups[span]
        stems = words.stems[forms].astype(np.intp)
        classes = np.minimum(stems, CLASSES - 1)
        previous = np.concatenate(([CLASSES], classes))
        previous[starts] = CLASSES
        nulls = self._nulls[stems]
        nulls[groups > FREE] *= 1e-4
        return Tokens(
            starts,
            stems,
            groups,
            words.sounds[forms],
            words.sound_weights[forms] * np.float32(_SOUND),
            self._smoothing[stems],
            self._scales[stems],
            nulls,
            previous[:-1] * CLASSES + classes,
            self._jumps,
        )


class Inference:
    """A model laid out for the kernels. Threads may share it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._english, self._hindi = _Direction(model.english), _Direction(model.hindi)
        entries = model.entries
        sizes = np.bincount(entries.english, minlength=len(model.english.frequencies))
        # Powers of two, at most a quarter full: most lookups then end at their first slot.
        capacities = 1 << np.frexp(4 * sizes)[1].astype(np.int64)
        starts = np.concatenate(([0], np.cumsum(capacities)))
        self.table = Table(
            starts, np.full(starts[-1], EMPTY, np.int32), np.zeros(starts[-1], np.float32)
        )
        self.slots = np.empty(len(entries.counts), np.int32)
        kernels.fill_table(self.table, *entries, self.slots)

    def cells(self, text: Text, chunk: range, *, count_jumps: bool = False) -> Cells:
        corpus = text.corpus
        english = self._english.tokens(corpus.english, text.english, chunk)
        hindi = self._hindi.tokens(corpus.hindi, text.hindi, chunk)
        first, last = np.searchsorted(corpus.rejected[:, 0], (chunk.start, chunk.stop))
        rejected = corpus.rejected[first:last] - np.array([chunk.start, 0, 0])
        jump_counts = np.zeros((2, len(english.jumps) if count_jumps else 0, FAR + 1), np.float32)
        margin = 2 * REACH + 8
        room = np.max((np.diff(english.starts) + margin) * (np.diff(hindi.starts) + margin))
        # A token's posteriors add up to one at most, which bounds the number of likely cells.
        most = int((len(english.stems) + len(hindi.stems)) / _LEAST) + 1
        found, posteriors = np.empty((3, most), np.int32), np.empty((2, most), np.float32)
        size = kernels.likely_cells(
            self.table,
            english,
            hindi,
            rejected,
            _LEAST,
            jump_counts[0],
            jump_counts[1],
            np.empty((5, room), np.float32),
            np.zeros(room, np.int32),
            found,
            posteriors,
        )
        return Cells(
            english,
            hindi,
            *found[:, :size].astype(np.intp),
            *posteriors[:, :size].copy(),
            *jump_counts,
        )
