"""The HMM's jump probabilities, which depend on the token emitted and the one before it."""

import numpy as np

from models.alignment.statistical.corpus import Floats, Integers
from models.alignment.statistical.kernels import FAR, REACH

_CLASSES = 64
"""Each of the commonest stems is a class, and the last class holds all the others."""
_START = _CLASSES
_PRIOR_WEIGHT = 10
_KNOWN_WEIGHT = 50

NO_JUMPS = np.empty((0, FAR + 1), np.float32)
"""Without jumps, the HMM is Model 1."""


def contexts(stems: Integers, starts: Integers) -> Integers:
    classes = np.minimum(stems, _CLASSES - 1)
    previous = np.concatenate(([_START], classes))
    previous[starts] = _START
    rows: Integers = previous[:-1] * _CLASSES + classes
    return rows


def first_jumps() -> Floats:
    return estimate_jumps(np.zeros(((_CLASSES + 1) * _CLASSES, FAR + 1)))


def estimate_jumps(counts: Floats) -> Floats:
    """A rare context falls back on its two classes, and a rare class on the whole corpus."""
    # Half the jumps are taken to be long, as English and Hindi differ so much in order.
    prior = np.append(0.6 ** np.abs(np.arange(-REACH, REACH + 1) - 1.0), 8)
    prior[REACH + 1] = 2
    counts = counts.reshape(_CLASSES + 1, _CLASSES, FAR + 1)
    overall = _smoothed(counts.sum((0, 1)), prior)
    by_token = _smoothed(counts.sum(0, keepdims=True), overall)
    by_previous = _smoothed(counts.sum(1, keepdims=True), overall)
    jumps = _smoothed(counts, by_token * by_previous / overall)
    return jumps.reshape(-1, FAR + 1).astype(np.float32)


def adapt_jumps(counts: Floats, known: Floats) -> Floats:
    """Probabilities learnt elsewhere, as far as these counts do not speak against them."""
    return _smoothed(counts, known, _KNOWN_WEIGHT).astype(np.float32)


def _smoothed(counts: Floats, prior: Floats, weight: float = _PRIOR_WEIGHT) -> Floats:
    counts = counts + weight * prior / prior.sum(-1, keepdims=True)
    probabilities: Floats = counts / counts.sum(-1, keepdims=True)
    return probabilities
