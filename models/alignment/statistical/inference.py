"""The posteriors of a chunk's cells under a model."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical import kernels
from models.alignment.statistical.corpus import ALONE, FREE, GUESSED, Floats, Integers, starts_of
from models.alignment.statistical.jumps import contexts
from models.alignment.statistical.kernels import EMPTY, FAR, MARGIN, Table, Tokens
from models.alignment.statistical.model import Habits, Model
from models.alignment.statistical.text import Text, Words

_SMOOTHING = 1.5
"""The links that every stem is credited with, spread over the other language by frequency."""
_UNSEEN = 2.5
"""Added to each stem's total, so that a rare stem does not collect its neighbours."""
_NULL = 1.3
_LEAST_NULL = 1e-10
_DOUBT = 0.01
"""How much less likely a guessed link makes its rivals. A confirmed one rules them out."""
_LEAST_POSTERIOR = np.float32(0.05)


class Cells(NamedTuple):
    """The likely cells of a chunk, in rising order. Tokens count from the chunk's start."""

    english_tokens: Tokens
    hindi_tokens: Tokens
    english: Integers
    hindi: Integers
    slots: Integers
    of_english: Floats
    """The probability that the English token comes from the Hindi token."""
    of_hindi: Floats
    english_jumps: Floats
    hindi_jumps: Floats


class _Emissions:
    """The probabilities with which one language's stems emit and are emitted."""

    def __init__(self, habits: Habits) -> None:
        frequencies = habits.frequencies + 0.5
        unlinked = np.maximum(habits.frequencies - habits.linked, 0) + 0.5
        self._smoothing = _SMOOTHING * frequencies / frequencies.sum()
        self._scales = 1 / (habits.linked + _UNSEEN)
        # Leaving a token unlinked is cheap only for stems that are usually unlinked.
        nulls = _NULL * unlinked / unlinked.sum() * (unlinked / (frequencies + 1)) ** 2
        self._nulls = np.maximum(nulls, _LEAST_NULL)
        self._jumps = habits.jumps

    def tokens(self, words: Words, chunk: range) -> Tokens:
        starts = words.side.starts[chunk.start : chunk.stop + 1]
        span = slice(starts[0], starts[-1])
        starts = starts - starts[0]
        forms, groups = words.side.tokens[span].astype(np.intp), words.side.groups[span]
        stems = words.stems[forms].astype(np.intp)
        leaks = (groups == FREE).astype(np.float32)
        leaks[groups > GUESSED] = _DOUBT
        nulls = np.maximum(self._nulls[stems] * (leaks + (groups == ALONE)), _LEAST_NULL)
        return Tokens(
            starts,
            stems,
            groups,
            leaks,
            words.sounds[forms],
            words.sound_weights[forms],
            self._smoothing[stems],
            self._scales[stems],
            nulls,
            contexts(stems, starts),
            self._jumps,
        )


class Inference:
    """A model laid out for the kernels. Threads may share it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._english, self._hindi = _Emissions(model.english), _Emissions(model.hindi)
        sizes = np.bincount(model.entries.english, minlength=model.english.vocabulary.size)
        # Powers of two, under a third full: most lookups then end at their first slot.
        starts = starts_of(1 << np.frexp(3 * sizes)[1].astype(np.int64))
        slots = starts[-1]
        self.table = Table(starts, np.full(slots, EMPTY, np.int32), np.zeros(slots, np.float32))
        self.slots = np.empty(len(model.entries.counts), np.int32)
        """Where each of the model's entries is in the table."""
        kernels.fill_table(self.table, *model.entries, self.slots)

    def cells(self, text: Text, chunk: range, *, count_jumps: bool = False) -> Cells:
        english = self._english.tokens(text.english, chunk)
        hindi = self._hindi.tokens(text.hindi, chunk)
        first, last = np.searchsorted(text.corpus.rejected[:, 0], (chunk.start, chunk.stop))
        rejected = text.corpus.rejected[first:last] - np.array([chunk.start, 0, 0])
        jumps = np.zeros((2, len(english.jumps) if count_jumps else 0, FAR + 1), np.float32)
        room = np.max((np.diff(english.starts) + MARGIN) * (np.diff(hindi.starts) + MARGIN))
        # A token's posteriors add up to one at most, which bounds the number of likely cells.
        most = int((len(english.stems) + len(hindi.stems)) / _LEAST_POSTERIOR) + 1
        found, posteriors = np.empty((3, most), np.int32), np.empty((2, most), np.float32)
        size = kernels.likely_cells(
            self.table,
            english,
            hindi,
            rejected,
            _LEAST_POSTERIOR,
            jumps[0],
            jumps[1],
            np.empty((5, room), np.float32),
            np.zeros(room, np.int32),
            found,
            posteriors,
        )
        return Cells(
            english, hindi, *found[:, :size].astype(np.intp), *posteriors[:, :size].copy(), *jumps
        )
