"""Logistic regression on hashed combinations of attributes."""

from collections.abc import Mapping, Sequence
from functools import reduce

import numpy as np

from models.ngrams import Array
from models.translation.statistical.compiling import kernel
from models.translation.statistical.hashing import code, joined

_BITS = 20
_RATE = 0.07
_CAUTION = 1.0
"""Keeps the first steps of a feature small, since most are seen only once or twice."""


def features(attributes: Mapping[str, Array], templates: Sequence[str]) -> Array:
    """A row for each case. A template names some attributes, with spaces between them."""
    columns = [
        reduce(joined, (attributes[name] for name in template.split()), code(template))
        for template in templates
    ]
    return np.stack([(np.asarray(it) & ((1 << _BITS) - 1)).astype(np.int32) for it in columns], 1)


def log_odds(weights: Array, cases: Array, prior: float) -> Array:
    odds: Array = weights[cases].sum(axis=1, dtype=np.float32) + np.float32(prior)
    return odds


class Learner:
    """AdaGrad, a batch at a time. With no cases, the odds stay those of the prior."""

    def __init__(self, prior: float) -> None:
        self.weights = np.zeros(1 << _BITS, np.float32)
        self._squares = np.full(1 << _BITS, _CAUTION, np.float32)
        self._prior = prior

    def learn(self, cases: Array, truths: Array) -> None:
        _descend(self.weights, self._squares, cases, truths, self._prior)


@kernel
def _descend(weights: Array, squares: Array, cases: Array, truths: Array, prior: float) -> None:
    for case in range(len(cases)):
        odds = prior
        for column in range(cases.shape[1]):
            odds += weights[cases[case, column]]
        error = truths[case] - 1 / (1 + np.exp(-odds))
        for column in range(cases.shape[1]):
            feature = cases[case, column]
            squares[feature] += error * error
            weights[feature] += _RATE * error / np.sqrt(squares[feature])
