"""Tunes the weights for BLEU on held-out pairs, by minimum risk training.

Each round draws translations from the search and adds them to a pool. The weights then maximise
the BLEU to be expected if each sentence's translation were drawn from the pool by its score.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize

from models.alignment.statistical.corpus import starts_of
from models.ngrams import Array
from models.translation.protocol import Tokens
from models.translation.statistical.compiling import kernel
from models.translation.statistical.decoder import Batch
from models.translation.statistical.features import UNTUNED, Feature
from models.translation.statistical.search import NO_OPTION, noise

_DRAWS = 60
_ORDER = 4
_LENGTH, _REFERENCE_LENGTH = _ORDER, 2 * _ORDER
"""The statistics are the matches of each order, then the n-grams of each, then this."""
_SHARPNESS = 3.0
"""Scores are multiplied by this, so that the expectation is near to the best translation's."""
_ECHO = 0.4
"""The share of a reference's 4-grams past which its first translation is taken for a memory."""
_RESTRAINT = 40.0
"""How hard the weights are held to the untuned ones. More sentences move them further."""


class Pool:
    def __init__(self) -> None:
        self._batches: list[tuple[Batch, list[Array]]] = []
        self._found: list[dict[bytes, None]] = []
        """For each sentence, the features and statistics of each of its translations."""
        self._echoes: list[bool] = []

    def add(self, batch: Batch, references: Sequence[Tokens]) -> None:
        numbered = [np.array([*map(batch.vocabulary.number, it)]) for it in references]
        self._batches.append((batch, numbered))
        self._found += [{} for _ in references]

    def draw(self, weights: Array, seed: int, step: Callable[[], None]) -> float:
        """Adds translations under these weights, and gives the BLEU of the best, from 0 to 1."""
        found, best = iter(self._found), []
        for batch, references in self._batches:
            step()
            searches = batch.search(weights, noise(_DRAWS, seed))
            for paths, reference in zip(searches, references, strict=True):
                statistics = np.zeros((_DRAWS, _REFERENCE_LENGTH + 1), np.float32)
                _compare(statistics, paths.options, batch.options.bounds, batch.words, reference)
                best.append(statistics[0])
                rows = np.hstack([paths.features, statistics])
                next(found).update(dict.fromkeys(map(bytes, rows)))
        self._echoes = self._echoes or [
            it[_ORDER - 1] > _ECHO * it[_REFERENCE_LENGTH] for it in best
        ]
        return float(np.exp(_log_bleu(np.sum(best, axis=0, dtype=float))[0]))

    def best_weights(self, weights: Array) -> Array:
        """Starting from these."""
        # A sentence that nearly repeats a training pair would teach only to trust long phrases.
        pools = [found for found, echo in zip(self._found, self._echoes, strict=True) if not echo]
        pools = pools or self._found
        packed = b"".join([row for found in pools for row in found])
        rows = np.frombuffer(packed, (np.float32, len(Feature) + _REFERENCE_LENGTH + 1))
        features, statistics = (it.astype(float) for it in np.split(rows, [len(Feature)], axis=1))
        sizes = np.array([len(found) for found in pools])
        starts = starts_of(sizes)[:-1]
        features -= np.repeat(np.add.reduceat(features, starts) / sizes[:, None], sizes, axis=0)
        # In units of its spread, each feature is as easy to move as the others.
        spreads = features.std(axis=0).clip(0.3)
        features /= spreads
        restraint = _RESTRAINT / (len(sizes) * len(Feature))

        def risk(scaled: Array) -> tuple[float, Array]:
            scores = features @ scaled * _SHARPNESS
            shares = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
            shares /= np.repeat(np.add.reduceat(shares, starts), sizes)
            value, slope = _log_bleu(shares @ statistics)
            gains = statistics @ slope
            gains -= np.repeat(np.add.reduceat(shares * gains, starts), sizes)
            away = scaled - UNTUNED * spreads
            gradient = 2 * restraint * away - (shares * gains) @ features * _SHARPNESS
            return float(restraint * away @ away - value), gradient

        found = minimize(
            risk, weights * spreads, jac=True, method="L-BFGS-B", options={"maxiter": 40}
        )
        best: Array = (found.x / spreads).astype(np.float32)
        return best


def _log_bleu(statistics: Array) -> tuple[float, Array]:
    """With its gradient. One is added to each count, for the sake of a few short sentences."""
    matches, grams = statistics[:_ORDER] + 1, statistics[_ORDER:_REFERENCE_LENGTH] + 1
    ratio = (statistics[_REFERENCE_LENGTH] + 1) / grams[0]
    # The brevity penalty with its corner rounded.
    edge = 200 * (ratio - 1)
    value = np.log(matches / grams).mean() - np.logaddexp(0, edge) / 200
    slope = np.concatenate([1 / matches / _ORDER, -1 / grams / _ORDER, [0]])
    slope[_LENGTH] += (1 + np.tanh(edge / 2)) / 2 * ratio / grams[0]
    return float(value), slope


@kernel
def _compare(
    statistics: Array, paths: Array, bounds: Array, words: Array, reference: Array
) -> None:
    for path in range(len(paths)):
        hindi = [
            words[at]
            for step in range(paths.shape[1] - 1, -1, -1)
            if paths[path, step] != NO_OPTION
            for at in range(bounds[paths[path, step]], bounds[paths[path, step] + 1])
        ]
        # For each place in the reference, a bit for each order whose n-gram there is used up.
        used = [0 for _ in range(len(reference))]
        for at in range(len(hindi)):
            matched = 0
            for place in range(len(reference)):
                for extra in range(min(_ORDER, len(hindi) - at, len(reference) - place)):
                    if hindi[at + extra] != reference[place + extra]:
                        break
                    if not (matched | used[place]) >> extra & 1:
                        matched |= 1 << extra
                        used[place] |= 1 << extra
                        statistics[path, extra] += 1
        for extra in range(_ORDER):
            statistics[path, _ORDER + extra] = max(0, len(hindi) - extra)
        statistics[path, _REFERENCE_LENGTH] = len(reference)
