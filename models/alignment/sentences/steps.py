"""The steps that an alignment is made of, and their edges in a band."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.alignment.sentences.clues import Bitext
from models.alignment.sentences.evidence import LONGEST, Evidence
from models.alignment.sentences.lattice import HINDI_ONLY, Band, Edges, Gaps, Lattice, matching
from models.alignment.statistical.corpus import Floats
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


GAPS = Gaps(sentence=-3.0, opening=-10.0, extending=-0.3)
STEPS = (
    Step(((1, 0),), GAPS.sentence),
    Step(((0, 1),), GAPS.sentence),
    Step(((1, 1),), 0.0),
    Step(((2, 1),), -2.5),
    Step(((1, 2),), -2.5),
    Step(((2, 2),), -5.0),
    Step(((3, 1),), -5.0),
    Step(((1, 3),), -5.0),
    Step(((1, 1), (1, 1)), -5.0),
    Step(((2, 1), (1, 1)), -8.0),
    Step(((1, 1), (2, 1)), -8.0),
    Step(((1, 2), (1, 1)), -8.0),
    Step(((1, 1), (1, 2)), -8.0),
)

_TILE_ROWS = 40
_TILE_COLUMNS = 160
_HOPELESS = -6.0
"""A step so much worse than leaving its sentences out gets no edge."""


def weigh(bitext: Bitext, band: Band, ratio: float, stage: str, progress: Progress) -> Lattice:
    rows, columns = len(bitext.english.lengths), len(bitext.hindi.lengths)
    edges: list[Edges] = []
    for top in range(0, rows, _TILE_ROWS):
        progress(stage, top, rows)
        english = range(top, min(top + _TILE_ROWS, rows))
        end = min(band.high[english[-1]], columns)
        for left in range(band.low[top], end, _TILE_COLUMNS):
            hindi = range(left, min(left + _TILE_COLUMNS, end))
            edges += _tile(bitext, band, english, hindi, ratio)
    return Lattice(band, edges, GAPS)


def _tile(
    bitext: Bitext, band: Band, english: range, hindi: range, ratio: float
) -> Iterator[Edges]:
    """The edges of the steps that start with these sentences."""
    rows = range(english.start, min(english.stop + LONGEST - 1, len(bitext.english.lengths)))
    columns = range(hindi.start, min(hindi.stop + LONGEST - 1, len(bitext.hindi.lengths)))
    evidence = Evidence(bitext, rows, columns, ratio)
    known: dict[tuple[int, int], Floats] = {}
    all_i, all_j = np.nonzero(band.holds(np.array(english)[:, None], np.array(hindi)))
    for number, step in enumerate(STEPS[HINDI_ONLY + 1 :], HINDI_ONLY + 1):
        down, across = step.size()
        fits = (all_i + down <= len(rows)) & (all_j + across <= len(columns))
        i, j = all_i[fits], all_j[fits]
        odds = np.full(len(i), step.odds)
        for shape, (first, second) in zip(step.shapes, step.beads(0, 0), strict=True):
            if shape not in known:
                known[shape] = evidence.odds(*shape)
            odds += known[shape][i + first.start, j + second.start]
        i, j = i + rows.start, j + columns.start
        kept = band.holds(i + down, j + across) & (
            odds > _HOPELESS + GAPS.sentence * (down + across)
        )
        i, j = i[kept], j[kept]
        yield matching(band.number(i, j), band.number(i + down, j + across), odds[kept], number)
