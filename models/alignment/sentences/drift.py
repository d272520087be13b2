"""Noticing that line-parallel text has gone out of step.

Lengths are compared all through, which is quick. Words are read only in samples of the stretches
where the lengths of opposite lines do not rise and fall together.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_WINDOW = 16
_LEAST_CORRELATION = 0.6
_SAMPLES = 8
_REACH = 40
"""How many lines away a translation is looked for."""
_CLEAR = 4.0
"""The odds by which another line must beat the one opposite."""
_FEWEST_LINES = 4


def first_drift(english: Sequence[str], hindi: Sequence[str]) -> int | None:
    """The line, from 0, from which the two sides seem out of step. The Hindi is in Devanagari."""
    count = min(len(english), len(hindi))
    if count < _FEWEST_LINES:
        return None
    for start in _suspects(english, hindi, count):
        if (line := _drift_near(english, hindi, start, count)) is not None:
            return line
    return None


def _suspects(english: Sequence[str], hindi: Sequence[str], count: int) -> list[int]:
    window = min(_WINDOW, count)
    starts = np.minimum(np.arange(0, count, window // 2), count - window)
    lines = starts[:, None] + np.arange(window)
    e, h = (np.log(np.fromiter(map(len, side), float) + 10)[lines] for side in (english, hindi))
    e, h = e - e.mean(axis=1, keepdims=True), h - h.mean(axis=1, keepdims=True)
    correlation = (e * h).sum(axis=1) / np.sqrt((e * e).sum(axis=1) * (h * h).sum(axis=1) + 1e-9)
    return list(starts[correlation < _LEAST_CORRELATION][:_SAMPLES].tolist())


def _drift_near(english: Sequence[str], hindi: Sequence[str], start: int, count: int) -> int | None:
    from models.alignment.sentences.clues import read_bitext
    from models.alignment.sentences.evidence import USUAL_RATIO, Evidence

    first, end = max(start - _REACH, 0), min(start + _WINDOW + _REACH, count)
    lines = range(end - first)
    bitext = read_bitext(english[first:end], hindi[first:end])
    odds = Evidence(bitext, lines, lines, USUAL_RATIO).odds(1, 1)
    astray: NDArray[np.bool] = odds.max(axis=1) > np.maximum(odds.diagonal(), 0) + _CLEAR
    runs = np.flatnonzero(astray[:-2] & astray[1:-1] & astray[2:])
    return first + int(runs[0]) if len(runs) else None
