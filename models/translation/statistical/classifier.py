"""Logistic regression on hashed combinations of attributes."""

from collections.abc import Mapping, Sequence
from functools import reduce

import numpy as np

from models.ngrams import Array
from models.translation.statistical.compiling import kernel
from models.translation.statistical.hashing import code, joined

_FEWEST_BITS, _MOST_BITS = 16, 23
_RATE = 0.07
_CAUTION = 1.0
"""Keeps the first steps of a feature small, since most are seen only once or twice."""


def features(attributes: Mapping[str, Array], templates: Sequence[str]) -> Array:
    """A row for each case. A template names some attributes, with spaces between them."""
    columns = []
    for template in templates:
        first, *others = (attributes[name] for name in template.split())
        columns.append(reduce(joined, others, joined(code(template), first)).astype(np.int32))
    return np.stack(columns, axis=1)


def log_odds(weights: Array, cases: Array, prior: float) -> Array:
    odds: Array = weights[cases & (len(weights) - 1)].sum(axis=1, dtype=np.float32) + prior
    return odds


class Learner:
    """AdaGrad, a batch at a time. It learns what is to be added to the prior log odds."""

    def __init__(self, size: int) -> None:
        """`size` is about how many features there will be."""
        bits = min(max(size.bit_length(), _FEWEST_BITS), _MOST_BITS)
        # A weight lies beside the sum of its squared errors, to be fetched with it.
        self._table = np.tile(np.array([0, _CAUTION], np.float32), (1 << bits, 1))

    def learn(self, cases: Array, truths: Array, priors: Array | float) -> None:
        _descend(self._table, cases & (len(self._table) - 1), truths, np.full(len(cases), priors))

    def learnt(self) -> Array:
        return self._table[:, 0].astype(np.float16)


@kernel
def _descend(table: Array, cases: Array, truths: Array, priors: Array) -> None:
    for case in range(len(cases)):
        odds = priors[case]
        for column in range(cases.shape[1]):
            odds += table[cases[case, column], 0]
        error = truths[case] - 1 / (1 + np.exp(-odds))
        for column in range(cases.shape[1]):
            feature = cases[case, column]
            table[feature, 1] += error * error
            table[feature, 0] += _RATE * error / np.sqrt(table[feature, 1])
