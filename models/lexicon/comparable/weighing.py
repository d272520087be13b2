"""Learns from the base lexicon's own words what each clue is worth in these two corpora."""

from collections.abc import Mapping

import numpy as np
from scipy.optimize import minimize

from models.lexicon.comparable.corpus import Array

PRIOR_WEIGHTS = {
    "close": 2.0, "close hub": -1.3, "sentence": 1.5, "sentence hub": -1.5,
    "passage": 2.5, "passage hub": -1.3, "context": 2.0, "context hub": -0.8, "context sure": 2.0,
    "grammar": 4.0, "class": 0.3,
    "rarer": -0.7, "rate apart": -0.1, "spread apart": -1.0,
    "spelling": 7.0, "name's spelling": 4.0,
    "relative's": 4.5, "relative's relative": 2.5,
    "taken": -0.5, "taken often": -1.0, "rivals": -1.5,
}  # fmt: skip
"""Where learning starts, and stays if the base lexicon is small. From the open corpora."""
_PRIOR_NONE = (3.0, 0.7)
"""The weight of "none of these", and what it gains with the logarithm of the word's count."""
_PRIOR_STRENGTH = 2.0
_MOST_TEACHERS = 3000
_STEPS = 50
_LARGEST_LOGIT = 200


def odds(
    clues: Mapping[str, Array], rows: Array, right: Array, teaching: Array, counts: Array
) -> Array:
    """Each pair's odds against none of its source word's candidates being right.

    The `teaching` pairs are those of words whose `right` candidates, if any, are known.
    """
    prior = np.array([*_PRIOR_NONE, *(PRIOR_WEIGHTS[name] for name in clues)])
    none = np.column_stack([np.ones(len(counts)), np.log(counts)])
    teachers = np.unique(rows[teaching])
    teachers = teachers[:: max(1, -(-len(teachers) // _MOST_TEACHERS))]
    taught = teaching & np.isin(rows, teachers)
    table = np.column_stack([clue[taught] for clue in clues.values()]).astype(np.float32)
    word, is_right = np.searchsorted(teachers, rows[taught]), right[taught]
    is_none = np.bincount(word, is_right) == 0

    def loss(weights: Array) -> tuple[float, Array]:
        pairs = _exp(table @ weights[2:].astype(np.float32))
        nothing = _exp(none[teachers] @ weights[:2])
        every = np.bincount(word, pairs) + nothing
        wanted = np.bincount(word, pairs * is_right) + nothing * is_none
        by_pair = pairs * (1 / every[word] - is_right / wanted[word])
        by_none = nothing * (1 / every - is_none / wanted)
        slope = np.concatenate([by_none @ none[teachers], by_pair.astype(np.float32) @ table])
        away = weights - prior
        cost = np.log(every / wanted).sum() + _PRIOR_STRENGTH * away @ away / 2
        return cost, slope + _PRIOR_STRENGTH * away

    weights = prior
    if len(teachers):
        weights = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x
    logits = -(none @ weights[:2])[rows]
    for clue, weight in zip(clues.values(), weights[2:], strict=True):
        logits += clue * weight
    return _exp(logits)


def chances(odds: Array, rows: Array) -> Array:
    shares: Array = odds / (1 + np.bincount(rows, odds)[rows])
    return shares


def _exp(logits: Array) -> Array:
    powers: Array = np.exp(logits.clip(-_LARGEST_LOGIT, _LARGEST_LOGIT), dtype=float)
    return powers
