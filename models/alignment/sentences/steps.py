"""The steps that an alignment is made of, and their edges in a band."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from models.alignment.sentences.clues import Bitext
from models.alignment.sentences.evidence import LONGEST, USUAL_RATIO, Evidence
from models.alignment.sentences.lattice import (
    ENGLISH_ONLY,
    HINDI_ONLY,
    Band,
    Edges,
    Gaps,
    Lattice,
    matching,
)
from models.alignment.statistical.corpus import Floats, Integers
from models.progress import Progress


class Step(NamedTuple):
    shapes: tuple[tuple[int, int], ...]
    """Each bead's numbers of English and Hindi sentences. Two beads cross: they were swapped."""
    odds: float
    """The logarithm of how common it is."""

    def size(self) -> tuple[int, int]:
        return sum(english for english, _ in self.shapes), sum(hindi for _, hindi in self.shapes)

    def beads(self, i: int, j: int) -> Iterator[tuple[range, range]]:
        """The sentences of its beads, when it is taken from the point (i, j)."""
        j += self.size()[1]
        for english, hindi in self.shapes:
            yield range(i, i + english), range(j - hindi, j)
            i, j = i + english, j - hindi

    def evidence(self, odds: Callable[[int, int], Floats], i: Integers, j: Integers) -> Floats:
        """For taking it from these points, given the odds of all the beads of each shape."""
        total = np.zeros(len(i))
        for english, hindi in self.beads(0, 0):
            total += odds(len(english), len(hindi))[i + english.start, j + hindi.start]
        return total


STEPS = (
    Step(((1, 0),), -3.0),
    Step(((0, 1),), -3.0),
    Step(((1, 1),), 0.0),
    Step(((2, 1),), -2.5),
    Step(((1, 2),), -2.5),
    Step(((2, 2),), -4.5),
    Step(((3, 1),), -5.0),
    Step(((1, 3),), -5.0),
    Step(((4, 1),), -7.5),
    Step(((1, 4),), -7.5),
    Step(((1, 1), (1, 1)), -5.0),
    Step(((2, 1), (1, 1)), -8.0),
    Step(((1, 1), (2, 1)), -8.0),
    Step(((1, 2), (1, 1)), -8.0),
    Step(((1, 1), (1, 2)), -8.0),
)
ONE_TO_ONE = HINDI_ONLY + 1


class Manner(NamedTuple):
    """How a translator works."""

    ratio: float
    """Hindi characters for each English one."""
    odds: Floats
    """Of each step, against one sentence for one."""


USUAL_MANNER = Manner(USUAL_RATIO, np.array([step.odds for step in STEPS]))

_OPENING_GAP = -10.0
_EXTENDING_GAP = -0.3
_TILE_ROWS = 40
_TILE_COLUMNS = 160
_HOPELESS = -4.0
"""A step with worse odds than this for each of its sentences gets no edge."""


def weigh(bitext: Bitext, band: Band, manner: Manner, stage: str, progress: Progress) -> Lattice:
    rows, columns = len(bitext.english.lengths), len(bitext.hindi.lengths)
    edges: list[Edges] = []
    for top in range(0, rows, _TILE_ROWS):
        progress(stage, top, rows)
        english = range(top, min(top + _TILE_ROWS, rows))
        end = min(band.high[english[-1]], columns)
        for left in range(band.low[top], end, _TILE_COLUMNS):
            hindi = range(left, min(left + _TILE_COLUMNS, end))
            edges += _tile(bitext, band, english, hindi, manner)
    omitting = manner.odds[ENGLISH_ONLY], manner.odds[HINDI_ONLY]
    return Lattice(band, edges, Gaps(omitting, _OPENING_GAP, _EXTENDING_GAP))


def _tile(
    bitext: Bitext, band: Band, english: range, hindi: range, manner: Manner
) -> Iterator[Edges]:
    """The edges of the steps that start with these sentences."""
    rows = range(english.start, min(english.stop + LONGEST - 1, len(bitext.english.lengths)))
    columns = range(hindi.start, min(hindi.stop + LONGEST - 1, len(bitext.hindi.lengths)))
    evidence = cache(Evidence(bitext, rows, columns, manner.ratio).odds)
    all_i, all_j = np.nonzero(band.holds(np.array(english)[:, None], np.array(hindi)))
    for number, step in enumerate(STEPS[ONE_TO_ONE:], ONE_TO_ONE):
        down, across = step.size()
        fits = (all_i + down <= len(rows)) & (all_j + across <= len(columns))
        i, j = all_i[fits], all_j[fits]
        odds = manner.odds[number] + step.evidence(evidence, i, j)
        i, j = i + rows.start, j + columns.start
        kept = band.holds(i + down, j + across) & (odds > _HOPELESS * (down + across))
        i, j = i[kept], j[kept]
        yield matching(band.number(i, j), band.number(i + down, j + across), odds[kept], number)
