"""How alike two words' neighbours are, once the lexicon has translated them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from models.lexicon.comparable import kernels
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.likelihood import log_likelihoods
from models.lexicon.comparable.vocabulary import Vocabulary

_SMOOTHING = 0.5
_DOUBTFUL = 0.5
"""What a neighbour below the least log-likelihood counts. A small base lexicon cannot spare it."""
_STRONGEST = 400
"""The most neighbours that a word keeps, which bounds the time for a large corpus."""
_SAMPLED = 1000
_NEAREST = 4
_BALANCING_ROUNDS = 5
_TINY = 1e-9


def associations(
    side: Vocabulary,
    reach: int,
    *,
    open_only: bool,
    across_sentences: bool = False,
    least_likelihood: float = 0,
) -> sparse.csr_array:
    """How much more often than by chance each lemma is near each word, as a logarithm.

    A word is not its own neighbour, so an entry of the base lexicon is no evidence for itself.
    """
    context = np.where(side.open_at, side.lemma_at, -1) if open_only else side.lemma_at
    weights = [distance**-0.5 for distance in range(1, reach + 1)]
    # The power keeps a rare lemma from seeming typical of whatever it happens to stand near.
    shares = np.bincount(context[context >= 0], minlength=len(side.lemmas)) ** 0.75
    shares /= shares.sum()
    blocks = []
    for block, counts in side.neighbours(weights, context, across_sentences=across_sentences):
        lengths = np.diff(counts.indptr)
        counts.data[counts.indices == np.repeat(side.word_lemmas[block], lengths)] = 0
        expected = np.repeat(counts.sum(axis=1), lengths) * shares[counts.indices]
        strengths = np.log((counts.data + _SMOOTHING) / (expected + _SMOOTHING)).clip(0)
        if least_likelihood:
            strengths[log_likelihoods(side, block, counts) <= least_likelihood] *= _DOUBTFUL
        counts.data[:] = strengths
        blocks.append(strongest(counts, _STRONGEST).copy())
    return sparse.vstack(blocks, format="csr")


def strongest(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    """Keeps each row's largest cells, in place."""
    for row in np.flatnonzero(np.diff(matrix.indptr) > count):
        cells = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        cells[np.argpartition(cells, -count)[:-count]] = 0
    matrix.eliminate_zeros()
    return matrix


def bridge(pairs: Array, source: Vocabulary, target: Vocabulary) -> sparse.csr_array:
    """How far each source lemma and each of its translations stand for each other.

    The occurrences of a word are shared out among its translations, as far as theirs allow.
    """
    first, second = source.lemma_counts, target.lemma_counts
    rows, columns = pairs.T.astype(np.int32)
    shares = first[rows] * second[columns].astype(float)
    for _ in range(_BALANCING_ROUNDS):
        shares *= first[rows] / np.bincount(rows, shares)[rows]
        shares *= second[columns] / np.bincount(columns, shares)[columns]
    shares = np.minimum(shares, first[rows]) / np.sqrt(first[rows] * second[columns].astype(float))
    return sparse.csr_array((shares.astype(np.float32), (rows, columns)), (len(first), len(second)))


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(1 / (np.sqrt((matrix * matrix).sum(axis=1)) + _TINY)) @ matrix


class Contexts:
    """Both sides' vectors, over the target's lemmas: the first `count` of the source's."""

    def __init__(
        self, sides: Sequence[sparse.csr_array], count: int, bridge: sparse.csr_array
    ) -> None:
        source, self._target = (
            _unit_rows(side @ sparse.diags_array((bridge.sum(axis=axis) > 0).astype(np.float32)))
            for side, axis in ((sides[0][:count], 1), (sides[1], 0))
        )
        self._source = strongest(source @ bridge, _STRONGEST)
        self._rows = kernels.compressed(self._source)
        self._columns = kernels.compressed(self._target.tocsc())

    def with_all(self, block: slice) -> Array:
        scores = np.zeros((block.stop - block.start, self._target.shape[0]), np.float32)
        kernels.compare(self._rows, self._columns, block.start, False, scores)
        return scores

    def with_chosen(self, chosen: sparse.csr_array) -> Array:
        others, cells = kernels.compressed(self._target), kernels.compressed(chosen)
        vector, sums = np.zeros(self._target.shape[1], np.float32), np.zeros(chosen.nnz, np.float32)
        kernels.chosen_products(self._rows, others, cells, vector, sums)
        return sums

    @cached_property
    def hubness(self) -> Array:
        """How near each target is to its nearest among a sample of the sources.

        It is high for a hub: a word that is near to many, and translates few of them.
        """
        count = self._source.shape[0]
        nearest = np.zeros((_NEAREST, self._target.shape[0]), np.float32)
        for row in range(0, count, -(-count // _SAMPLED)):
            scores = self.with_all(slice(row, row + 1))[0]
            for rank in nearest:
                rank[:], scores = np.maximum(rank, scores), np.minimum(rank, scores)
        mean: Array = nearest.mean(axis=0)
        return mean

    def shared(self, source: int, target: int) -> list[int]:
        """The target's lemmas that make the two words alike, the weightiest first."""
        cells = [
            (matrix.indices[own], matrix.data[own])
            for matrix, row in ((self._source, source), (self._target, target))
            for own in [slice(*matrix.indptr[row : row + 2])]
        ]
        lemmas, first, second = np.intersect1d(cells[0][0], cells[1][0], return_indices=True)
        return list(lemmas[np.argsort(-cells[0][1][first] * cells[1][1][second], kind="stable")])
