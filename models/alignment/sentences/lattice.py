"""The ways through two texts, as a graph, with the best of them and the chance of each edge.

A point (i, j) lies after i English and j Hindi sentences. Only a band of points is visited.
"""

from typing import NamedTuple, Self

import numpy as np
from numba import njit

from models.alignment.statistical.corpus import Floats, Integers, ranges, starts_of

NO_STEP = -1
ENGLISH_ONLY = 0
HINDI_ONLY = 1
"""The steps that leave out a sentence. Those that match sentences are numbered after them."""


class Band(NamedTuple):
    """For each i, the points from `low` up to but not including `high`."""

    low: Integers
    high: Integers
    starts: Integers

    @classmethod
    def around(cls, english: Integers, hindi: Integers, radius: int) -> Self:
        """All that is near a path through these points, from (0, 0) to the ends of the texts."""
        rows = np.arange(english[-1] + 1)
        before = np.maximum(np.searchsorted(english, rows - radius) - 1, 0)
        after = np.minimum(np.searchsorted(english, rows + radius, "right"), len(english) - 1)
        # Where the path leaves out an English passage, the rows around it add no width.
        level = hindi[np.searchsorted(english, rows)]
        low = np.clip(level - radius, 0, hindi[before])
        high = np.clip(level + radius, hindi[after], hindi[-1]) + 1
        return cls(low, high, starts_of(high - low))

    def holds(self, i: Integers, j: Integers) -> np.ndarray:
        return (self.low[i] <= j) & (j < self.high[i])

    def number(self, i: Integers, j: Integers) -> Integers:
        return self.starts[i] + j - self.low[i]

    def point(self, numbers: Integers) -> tuple[Integers, Integers]:
        i = np.searchsorted(self.starts, numbers, "right") - 1
        return i, numbers - self.starts[i] + self.low[i]

    def points(self) -> tuple[Integers, Integers]:
        widths = self.high - self.low
        return np.repeat(np.arange(len(widths)), widths), ranges(self.low, widths)


class Gaps(NamedTuple):
    """The odds of leaving out a sentence, of starting to leave out a passage, and of going on."""

    sentence: tuple[float, float]
    """English, then Hindi."""
    opening: float
    extending: float


class Edges(NamedTuple):
    """A point has two nodes: 2n within a passage that is left out, and 2n + 1 outside one."""

    sources: Integers
    targets: Integers
    odds: Floats
    steps: Integers

    @classmethod
    def of(cls, sources: Integers, targets: Integers, odds: Floats | float, step: int) -> Self:
        return cls(
            sources.astype(np.int32),
            targets.astype(np.int32),
            np.full(len(sources), odds, np.float32),
            np.full(len(sources), step, np.int8),
        )


def matching(sources: Integers, targets: Integers, odds: Floats, step: int) -> Edges:
    """Edges between points, by their numbers in the band."""
    return Edges.of(2 * sources + 1, 2 * targets + 1, odds, step)


class Lattice:
    def __init__(self, band: Band, matches: list[Edges], gaps: Gaps) -> None:
        self._band = band
        parts = [*matches, *_omissions(band, gaps)]
        order = np.argsort(np.concatenate([part.targets for part in parts]), kind="stable")
        self.edges = Edges(*(np.concatenate(column)[order] for column in zip(*parts, strict=True)))
        self._last = 2 * int(band.starts[-1]) - 1

    def origins(self, edges: Integers) -> tuple[Integers, Integers]:
        return self._band.point(self.edges.sources[edges] // 2)

    def within(self, english: range, hindi: range) -> Integers:
        """The edges that take no sentence but these."""
        nodes = 2 * self._band.starts[[english.start, english.stop + 1]].astype(np.int32)
        edges = np.arange(*np.searchsorted(self.edges.targets, nodes))
        i, j = self.origins(edges)
        _, end = self._band.point(self.edges.targets[edges] // 2)
        return edges[(i >= english.start) & (j >= hindi.start) & (end <= hindi.stop)]

    def outside_gaps(self, edges: Integers) -> np.ndarray:
        """Which of the edges are no part of a passage that is left out."""
        outside: np.ndarray = self.edges.targets[edges] % 2 == 1
        return outside

    def best_path(self) -> Integers:
        """Its edges that take a step, in order."""
        sources, targets, odds, steps = self.edges
        arrivals = np.zeros(self._last + 1, np.int64)
        _keep_best(sources, targets, odds, self._totals(1), arrivals)
        path, node = [], self._last
        while node != 1:
            path.append(arrivals[node])
            node = sources[path[-1]]
        return np.array([edge for edge in reversed(path) if steps[edge] != NO_STEP], int)

    def corners(self, path: Integers) -> tuple[Integers, Integers]:
        """The points that a path passes through."""
        return self._band.point(np.append(self.edges.sources[path], self._last) // 2)

    def chances(self) -> Floats:
        """Of each edge's being on the true path."""
        sources, targets, odds, _ = self.edges
        forward, backward = self._totals(1), self._totals(self._last)
        _add_up(sources, targets, odds, forward)
        _add_up(targets[::-1].copy(), sources[::-1].copy(), odds[::-1].copy(), backward)
        through: Floats = forward[sources] + odds + backward[targets] - forward[-1]
        return np.exp(through)

    def _totals(self, first: int) -> Floats:
        totals = np.full(self._last + 1, -np.inf)
        totals[first] = 0
        return totals


def _omissions(band: Band, gaps: Gaps) -> list[Edges]:
    i, j = band.points()
    inside = 2 * np.arange(len(i))
    edges = [Edges.of(inside, inside + 1, 0.0, NO_STEP)]
    for step, (down, across) in ((ENGLISH_ONLY, (1, 0)), (HINDI_ONLY, (0, 1))):
        possible = (i >= down) & band.holds(i - down, j - across)
        sources, targets = 2 * band.number(i - down, j - across)[possible], inside[possible]
        edges += [
            Edges.of(sources + 1, targets + 1, gaps.sentence[step], step),
            Edges.of(sources + 1, targets, gaps.opening, step),
            Edges.of(sources, targets, gaps.extending, step),
        ]
    return edges


@njit(cache=True, nogil=True)
def _keep_best(
    sources: Integers, targets: Integers, odds: Floats, totals: Floats, arrivals: Integers
) -> None:
    for edge in range(len(odds)):
        total = totals[sources[edge]] + odds[edge]
        if total > totals[targets[edge]]:
            totals[targets[edge]] = total
            arrivals[targets[edge]] = edge


@njit(cache=True, nogil=True)
def _add_up(sources: Integers, targets: Integers, odds: Floats, totals: Floats) -> None:
    for edge in range(len(odds)):
        total = totals[sources[edge]] + odds[edge]
        totals[targets[edge]] = np.logaddexp(totals[targets[edge]], total)
