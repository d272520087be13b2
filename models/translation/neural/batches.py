"""Pairs packed end to end into rows of a few widths.

XLA compiles once for each shape, which takes seconds, and padding costs as much as text does.
"""

from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.translation.neural.subwords import LONGEST_SENTENCE

WIDTHS = (48, 96, LONGEST_SENTENCE)


class Encoded(NamedTuple):
    english: list[int]
    hindi: list[int]
    links: Sequence[tuple[int, int]] = ()
    """Between subwords, English first."""

    @property
    def length(self) -> int:
        return max(len(self.english), len(self.hindi))


class Batch(NamedTuple):
    english: NDArray[np.int32]
    english_pair: NDArray[np.int32]
    """Which pair of its row each subword belongs to, from 1. Padding has 0."""
    hindi: NDArray[np.int32]
    hindi_pair: NDArray[np.int32]
    links: NDArray[np.bool_]
    """Row, Hindi subword, English subword."""


Row = list[Encoded]


def width_for(length: int) -> int:
    return next(width for width in WIDTHS if length <= width)


def pack(pairs: Sequence[Encoded], subwords: int, random: np.random.Generator) -> list[Batch]:
    """Shuffled batches with room for so many subwords a side: first fit, the longest first."""
    rows: list[Row] = []
    english_room, hindi_room = np.zeros((2, len(pairs)), np.int32)
    for pair in sorted(pairs, key=lambda pair: -pair.length):
        fits = (english_room >= len(pair.english)) & (hindi_room >= len(pair.hindi))
        at = int(fits.argmax())
        if not fits[at]:
            at = len(rows)
            rows.append([])
            english_room[at] = hindi_room[at] = width_for(pair.length)
        rows[at].append(pair)
        english_room[at] -= len(pair.english)
        hindi_room[at] -= len(pair.hindi)
    random.shuffle(rows)
    batches = []
    for width in WIDTHS:
        height = max(1, subwords // width)
        alike = [row for row in rows if width_for(row[0].length) == width]
        batches += [fill(some, height, width) for some in batched(alike, height, strict=False)]
    return [batches[at] for at in random.permutation(len(batches))]


def fill(rows: Sequence[Row], height: int, width: int) -> Batch:
    english, english_pair, hindi, hindi_pair = np.zeros((4, height, width), np.int32)
    links = np.zeros((height, width, width), np.bool_)
    for at, row in enumerate(rows):
        left = top = 0
        for number, pair in enumerate(row, 1):
            right, bottom = left + len(pair.english), top + len(pair.hindi)
            english[at, left:right], english_pair[at, left:right] = pair.english, number
            hindi[at, top:bottom], hindi_pair[at, top:bottom] = pair.hindi, number
            for source, target in pair.links:
                links[at, top + target, left + source] = True
            left, top = right, bottom
    return Batch(english, english_pair, hindi, hindi_pair, links)
