"""A correction to the networks' log-odds, fitted to the pairs that this project has decided.

It is a logistic regression on what the networks got wrong, whose weights are drawn towards zero.
So it stays idle while the team agrees with them, and a few corrections of one kind move it far.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from models.alignment.combiner.arrays import Flags, Floats, Integers, logit, sigmoid, sums
from models.alignment.combiner.clues import KNOWN, OPEN, Clues, fill_lines, mark
from models.alignment.combiner.lattice import Cells, Lattice, Surroundings
from models.alignment.combiner.memory import checked_links, is_wholly_checked
from models.alignment.combiner.sides import Side
from models.resources.protocol import ResourceInfo


class _Pattern(NamedTuple):
    """Gives a weight to each combination of an English trait and a Hindi trait."""

    english: str | None
    hindi: str | None
    variance: float
    beside: tuple[str, str] | None = None
    """It holds only as far as the cell of these relatives of the two tokens is linked."""


_PATTERNS = (
    _Pattern(None, "word", 3.0, ("self", "previous")),
    _Pattern(None, "word", 1.0, ("self", "next")),
    _Pattern("word", None, 3.0, ("next", "self")),
    _Pattern("word", None, 1.0, ("previous", "self")),
    _Pattern("word", None, 1.0, ("head", "self")),
    _Pattern("role", None, 0.5, ("head", "self")),
    _Pattern("pos", "pos", 0.3, ("self", "previous")),
    _Pattern("word", "word", 1.0),
    _Pattern("word", None, 0.5),
    _Pattern(None, "word", 0.5),
    _Pattern("role", None, 0.3),
    _Pattern("pos", "pos", 0.3),
)
_KNOWN_VARIANCE, _OTHER_VARIANCE = 0.05, 1.0
# However sure the networks are, they know nothing of this team.
_MOST_ODDS = 4.5
_POSSIBLE, _LIKELY = 0.02, 0.5
_SWEEPS, _LONGEST_STEP = 6, 1.5
_REJECTION = 5.0
"""The log-odds that a word pair loses if it has only ever been rejected."""


class Lesson(NamedTuple):
    """Cells with a row each. `keys` and `values` have a column for each pattern, then voter."""

    log_odds: Floats
    keys: Integers
    values: Floats
    linked: Flags


class Convention:
    def __init__(self, lessons: Sequence[Lesson], voters: Sequence[ResourceInfo]) -> None:
        self._voters = voters
        variances = [
            *(pattern.variance for pattern in _PATTERNS),
            *(_KNOWN_VARIANCE if voter.name in KNOWN else _OTHER_VARIANCE for voter in voters),
        ]
        log_odds, keys, values, linked = map(np.concatenate, zip(*lessons, strict=True))
        self._keys: list[Integers] = []
        self._weights: list[Floats] = []
        columns = []
        for own_keys, own_values in zip(keys.T, values.T, strict=True):
            rows = np.flatnonzero(own_values)
            distinct, bins = np.unique(own_keys[rows], return_inverse=True)
            # The last key is none that a cell can have, and its weight stays zero.
            self._keys.append(np.append(distinct, np.iinfo(np.int64).max))
            self._weights.append(np.zeros(len(distinct) + 1, np.float32))
            columns.append((rows, bins, own_values[rows]))
        # A column's weights share no cell, so a step of Newton's method needs no matrix.
        for _ in range(_SWEEPS):
            for (rows, bins, x), weights, variance in zip(
                columns, self._weights, variances, strict=True
            ):
                p = sigmoid(log_odds[rows])
                slope = sums(bins, x * (linked[rows] - p), len(weights)) - weights / variance
                curvature = sums(bins, x * x * p * (1 - p), len(weights)) + 1 / variance
                step = (slope / curvature).clip(-_LONGEST_STEP, _LONGEST_STEP)
                weights += step
                log_odds[rows] += x * step[bins]

    def adjust(self, clues: Clues, chances: Floats) -> None:
        """Changes a table of probabilities in place."""
        cells = _candidates(clues, chances)
        cells = cells.where(clues.settled[cells.places] == OPEN)
        keys, values = _described(clues, chances, cells, self._voters)
        shift = np.zeros(len(keys), np.float32)
        for known, weights, key, value in zip(
            self._keys, self._weights, keys.T, values.T, strict=True
        ):
            at = np.searchsorted(known, key)
            shift += np.where(known[at] == key, weights[at] * value, 0)
        before = chances[cells.places]
        tempered = _tempered(before)
        chances[cells.places] = (before + sigmoid(tempered + shift) - sigmoid(tempered)).clip(0, 1)


def discount_rejected(clues: Clues, chances: Floats) -> None:
    """Lowers, in place, the word pairs that were rejected more than they were confirmed."""
    if recalled := clues.recalled:
        at = np.flatnonzero(recalled.rejected)
        share = recalled.rejected[at] / (recalled.rejected[at] + 2 * recalled.confirmed[at])
        chances[at] = sigmoid(_tempered(chances[at]) - _REJECTION * share)


def lessons(
    clues: Clues, chances: Floats, decided: Lattice, voters: Sequence[ResourceInfo]
) -> list[Lesson]:
    """One for each pair. The clues and chances are those of the pairs without their decisions."""
    cells = _candidates(clues, chances)
    answers = _answers(decided)
    cells = cells.where(answers[cells.places] != OPEN)
    keys, values = _described(clues, chances, cells, voters)
    pairs = decided.english.pair[cells.english]
    # One who only mends mistakes would make every resource look bad.
    whole = np.array([is_wholly_checked(each.pair) for each in decided.batch])
    values[:, len(_PATTERNS) :] *= whole[pairs, None]
    columns = _tempered(chances[cells.places]), keys, values, answers[cells.places] == 1
    ends = np.searchsorted(pairs, np.arange(1, len(decided.batch)))
    return list(map(Lesson, *(np.split(column, ends) for column in columns), strict=True))


def _tempered(chances: Floats) -> Floats:
    return logit(chances).clip(-_MOST_ODDS, _MOST_ODDS)


def _answers(lattice: Lattice) -> Floats:
    """A table like `Clues.settled`, but of the decisions that may teach."""
    table = lattice.table() + OPEN
    for at, evidence in enumerate(lattice.batch):
        block, made = lattice.block(table, at), evidence.pair.annotation
        mark(block, checked_links(evidence.pair), made.rejected)
        wrong = [link for link, _ in made.corrections]
        fill_lines(block, [*made.in_bulk, *made.flagged, *made.disputed, *wrong], OPEN)
    return table


def _candidates(clues: Clues, chances: Floats) -> Cells:
    """The cells that are possible or proposed, and those that a wider group would take in."""
    lattice = clues.lattice
    wanted = (chances > _POSSIBLE) | (clues.others > 0)
    likely = lattice.cells.where(np.flatnonzero(chances > _LIKELY))
    around = Surroundings(lattice, likely)
    for beside in ("previous", "next"):
        wanted |= around.pooled(chances[likely.places], "self", beside) > 0
        wanted |= around.pooled(chances[likely.places], beside, "self") > 0
    # An English word that has no link may belong with its head's.
    wanted[:-1] |= Surroundings(lattice, lattice.cells).read(chances, "group", "self") > _LIKELY
    return lattice.cells.where(np.flatnonzero(wanted))


def _described(
    clues: Clues, chances: Floats, cells: Cells, voters: Sequence[ResourceInfo]
) -> tuple[Integers, Floats]:
    lattice = clues.lattice
    around = Surroundings(lattice, cells)
    english, hindi = _codes(lattice.english), _codes(lattice.hindi)
    keys, values = [], []
    for pattern in _PATTERNS:
        keys.append(
            english[pattern.english][cells.english] << 30 ^ hindi[pattern.hindi][cells.hindi]
        )
        values.append(
            around.read(chances, *pattern.beside) > _LIKELY
            if pattern.beside
            else np.ones(len(cells.places))
        )
    for voter in voters:
        # Two weights: for a cell that it proposes, and for one that it passes over.
        scores = clues.scores[voter.name]
        own = scores[cells.places]
        spoke = sums(lattice.cells.english, scores[:-1], lattice.english.count) > 0
        keys.append((own > 0).astype(np.int64))
        values.append(np.where(own > 0, own, spoke[cells.english]))
    return np.array(keys, np.int64).T, np.array(values, np.float32).T


def _codes(side: Side) -> dict[str | None, Integers]:
    codes: dict[str | None, Integers] = {None: np.zeros(side.count, np.int64)}
    for trait in ("word", "pos", "role"):
        codes[trait] = np.array([crc32(value.encode()) for value in side.traits[trait]], np.int64)
    return codes
