"""The array types and the few operations that the whole package uses."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

_TINY = 1e-5


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def logit(probabilities: Floats) -> Floats:
    return np.asarray(np.log((probabilities + _TINY) / (1 + _TINY - probabilities)))


def sums(bins: Integers, values: Floats, count: int) -> Floats:
    return np.bincount(bins, values, count).astype(np.float32)


def maxima(bins: Integers, values: Floats, count: int) -> Floats:
    """Zero for an empty bin."""
    found = np.zeros(count, values.dtype)
    np.maximum.at(found, bins, values)
    return found
