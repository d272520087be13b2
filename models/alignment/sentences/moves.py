"""Sentences that the translator moved past more neighbours than a step of the lattice spans."""

import math
from collections.abc import Iterator, Sequence

from models.alignment.sentences.bead import Bead
from models.alignment.sentences.clues import Bitext
from models.alignment.sentences.evidence import Evidence

_REACH = 6
"""In beads."""
_CONTEXT = 10
"""The sentences on either side, against which a word's evidence is discounted."""
_MOVING = -4.0
"""The odds of a move, against an omission on each side."""


def with_moves(beads: Sequence[Bead], bitext: Bitext, ratio: float) -> list[Bead]:
    """Pairs an English and a Hindi sentence that were left out near each other, if they fit."""
    found = [
        (_MOVING + _odds(bitext, beads[at].english[0], beads[other].hindi[0], ratio), at, other)
        for at, other in _candidates(beads)
    ]
    moved: dict[int, Bead | None] = {}
    for odds, at, other in sorted(found, reverse=True):
        if odds > 0 and at not in moved and other not in moved:
            moved[at] = Bead(beads[at].english, beads[other].hindi, 1 / (1 + math.exp(-odds)))
            moved[other] = None
    return [kept for at, bead in enumerate(beads) if (kept := moved.get(at, bead))]


def _candidates(beads: Sequence[Bead]) -> Iterator[tuple[int, int]]:
    """With no match between the two, the lattice has weighed them already."""
    for at, bead in enumerate(beads):
        if not bead.hindi:
            for other in range(max(at - _REACH, 0), min(at + _REACH + 1, len(beads))):
                between = beads[min(at, other) : max(at, other)]
                if not beads[other].english and any(it.english and it.hindi for it in between):
                    yield at, other


def _odds(bitext: Bitext, i: int, j: int, ratio: float) -> float:
    rows, columns = (
        range(max(at - _CONTEXT, 0), min(at + _CONTEXT, len(side.lengths)))
        for at, side in ((i, bitext.english), (j, bitext.hindi))
    )
    odds = Evidence(bitext, rows, columns, ratio).odds(1, 1)
    return float(odds[i - rows.start, j - columns.start])
