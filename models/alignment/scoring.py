"""How well predicted links match gold links."""

from collections.abc import Iterable
from typing import NamedTuple

Cells = Iterable[tuple[int, int]]


class Score(NamedTuple):
    """Counts of links over a corpus. Every gold link is a sure one."""

    correct: int
    predicted: int
    gold: int

    @property
    def precision(self) -> float:
        return self.correct / self.predicted if self.predicted else 1.0

    @property
    def recall(self) -> float:
        return self.correct / self.gold if self.gold else 1.0

    @property
    def error_rate(self) -> float:
        """Och and Ney's alignment error rate (AER)."""
        total = self.predicted + self.gold
        return 1 - 2 * self.correct / total if total else 0.0


def score(predicted: Iterable[Cells], gold: Iterable[Cells]) -> Score:
    """Both give the links of the same pairs, as English and Hindi positions."""
    correct = predicted_count = gold_count = 0
    for ours, theirs in zip(map(set, predicted), map(set, gold), strict=True):
        correct += len(ours & theirs)
        predicted_count += len(ours)
        gold_count += len(theirs)
    return Score(correct, predicted_count, gold_count)
