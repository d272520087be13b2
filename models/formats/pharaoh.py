"""Pharaoh links: a line for each pair, `i-j` counted from 0."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_Integers = NDArray[np.signedinteger]


def pharaoh(cells: Iterable[tuple[int, int]]) -> str:
    return " ".join([f"{english}-{hindi}" for english, hindi in sorted(cells)])


def pharaoh_lines(starts: _Integers, english: _Integers, hindi: _Integers) -> str:
    """Many pairs at once, from their sorted cells end to end. Each distinct cell is spelt once."""
    distinct, places = np.unique(english.astype(np.int64) << 32 | hindi, return_inverse=True)
    spelt = np.array([f"{cell >> 32}-{cell & 0xFFFFFFFF}" for cell in distinct.tolist()], object)
    cells = spelt[places].tolist()
    return "".join([" ".join(cells[start:end]) + "\n" for start, end in pairwise(starts.tolist())])
