"""Noticing that line-parallel text has gone out of step.

Lengths are compared all through, which is quick. Words are read only in a few places: where the
lengths of opposite lines stop fitting, and here and there if one side has more text lines.
"""

from collections.abc import Sequence

import numpy as np

from models.alignment.sentences.lengths import length_odds

_NEIGHBOURS = (-3, -2, -1, 1, 2, 3)
_STRAY = 0.1
"""The share of lines in step whose lengths say nothing: free translations, faults of typing."""
_SAMPLES = 8
_WINDOW = 32
_REACH = 30
"""How many lines before and after a window are read with it."""
_CLEAR = 3.0
"""The odds by which another line must beat the one opposite."""
_RUN = 3
"""Two lines out of place are only neighbours that were swapped."""
_UNRELATED = 0.85
"""The share of a window's lines that must seem no translations, if theirs are out of reach."""


def first_drift(english: Sequence[str], hindi: Sequence[str]) -> int | None:
    """The line, from 0, from which the two sides seem out of step. The Hindi is in Devanagari."""
    count = min(len(english), len(hindi))
    if count < _RUN:
        return None
    sides = english[:count], hindi[:count]
    suspects = _misfits(*sides)
    if sum(map(bool, english)) != sum(map(bool, hindi)):
        suspects += np.linspace(0, max(count - _WINDOW, 0), _SAMPLES, dtype=int).tolist()
    clean = -_WINDOW
    for start in sorted(set(suspects)):
        if start < clean + _REACH:
            continue
        if (line := _drift_near(english, hindi, start)) is not None:
            return _earliest(english, hindi, max(clean, 0), line)
        clean = start
    return None


def _misfits(english: Sequence[str], hindi: Sequence[str]) -> list[int]:
    """Where the worst stretches begin in which a line's length fits its neighbours' better."""
    e, h = (np.fromiter(map(len, side), np.float32) for side in (english, hindi))
    e *= np.median((h + 1) / (e + 1))
    by_chance = np.mean([np.exp(length_odds(e, np.roll(h, n))) for n in _NEIGHBOURS], axis=0)
    fit = np.log(_STRAY + (1 - _STRAY) * np.exp(length_odds(e, h)) / by_chance)
    # Page's cumulative sum: by chance it passes log(n) about once in n lines.
    totals = np.cumsum(np.append(0, fit))
    misfit = np.maximum.accumulate(totals) - totals
    starts = np.flatnonzero(misfit == 0)
    peaks = np.maximum.reduceat(misfit, starts)
    worst = np.argsort(-peaks)[:_SAMPLES]
    return list(starts[worst[peaks[worst] > np.log(len(e))]].tolist())


def _earliest(english: Sequence[str], hindi: Sequence[str], clean: int, drifted: int) -> int:
    """Bisects, in case the drift was met long after it began."""
    while drifted - clean > _REACH:
        middle = (clean + drifted) // 2
        line = _drift_near(english, hindi, middle)
        if line is not None and line < drifted:
            drifted = line
        else:
            clean = middle
    return drifted


def _drift_near(english: Sequence[str], hindi: Sequence[str], start: int) -> int | None:
    from models.alignment.sentences.clues import read_bitext
    from models.alignment.sentences.evidence import USUAL_RATIO, Evidence

    first, end = max(start - _REACH, 0), start + _WINDOW + _REACH
    sides = english[first:end], hindi[first:end]
    rows, columns = (range(len(side)) for side in sides)
    odds = Evidence(read_bitext(*sides), rows, columns, USUAL_RATIO).odds(1, 1)
    opposite = odds.diagonal()
    astray = odds.max(axis=1)[: len(opposite)] > np.maximum(opposite, 0) + _CLEAR
    # Lines with few known words may lie between the ones that are plainly astray.
    telling = np.flatnonzero(astray | (opposite > 0))
    for marks, lines, length, share in (
        (astray[telling], telling, _RUN, 1),
        (opposite < 0, np.arange(len(opposite)), _WINDOW, _UNRELATED),
    ):
        if len(marks) >= length:
            shares = np.lib.stride_tricks.sliding_window_view(marks, length).mean(axis=1)
            if len(found := np.flatnonzero((shares >= share) & marks[: len(shares)])):
                return first + int(lines[found[0]])
    return None
