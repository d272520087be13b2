"""How a word behaves, whatever it means: its grammar, its frequency and its spread."""

import numpy as np
from scipy import sparse

from models.lexicon.comparable import kernels
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.vocabulary import Vocabulary

_COMMONEST = 60
_OFFSETS = {-2: 0.5, -1: 1.0, 1: 1.0, 2: 0.5}
_PASSAGE = 1000
_FOLDS = 4
_HALF_TRUSTED = 100
"""With this many entries to learn from, the grammar's likeness counts half."""
_TINY = 1e-9


class Habits:
    def __init__(self, side: Vocabulary) -> None:
        places = np.flatnonzero(side.word_at >= 0)
        words, count = side.word_at[places].astype(np.int64), len(side.words)
        self.log_rate = np.log(side.counts / len(side.word_at)).astype(np.float32)
        seen = sparse.csr_array((np.ones(len(words), bool), (words, places // _PASSAGE)))
        passages = np.diff(seen.indptr)
        self.log_spread = np.log(passages / side.counts).astype(np.float32)

        def beside(kinds: Array, offset: int) -> Array:
            width = kinds.max() + 1
            cells = words * width + kinds.take(places + offset, mode="wrap")
            return np.bincount(cells, minlength=count * width).reshape(count, width)

        rank = np.argsort(np.argsort(-side.lemma_counts, kind="stable"))
        common = np.minimum(rank, _COMMONEST)[side.lemma_at]
        classes = np.where(side.word_at >= 0, side.classes[side.word_at] + 1, 0)
        own = np.zeros((count, 2 + max(kind for word in side.words for kind, _ in word.tags)))
        for row, word in zip(own, side.words, strict=True):
            for (kind, _), times in word.tags.items():
                row[kind] += times
            row[-1] = sum(times for token, times in word.tokens.items() if token.is_inflected)
        counted = [beside(common, offset) * weight for offset, weight in _OFFSETS.items()]
        counted += [beside(classes, -1), beside(classes, 1), own]
        shares = np.sqrt(np.hstack(counted, dtype=np.float32) / side.counts[:, None])
        self.grammar = (shares - shares.mean(axis=0)).astype(np.float32)
        """The function words and word classes beside it, its own classes, how often inflected."""


def grammar_likeness(
    source: Habits, target: Habits, entries: sparse.coo_array, rows: Array, columns: Array
) -> Array:
    """By canonical correlation, learnt from the entries of other words than the pair's source."""
    likeness = np.zeros(len(rows), np.float32)
    for fold in range(_FOLDS):
        others = entries.row % _FOLDS != fold
        if not others.any():
            continue
        weights = np.sqrt(entries.data[others])[:, None]
        first = source.grammar[entries.row[others]] * weights
        second = target.grammar[entries.col[others]] * weights
        white = _whitening(first), _whitening(second)
        left, correlations, right = np.linalg.svd(
            white[0].T @ (first.T @ second) @ white[1], full_matrices=False
        )
        sources = _unit_rows(source.grammar @ (white[0] @ left * correlations))
        targets = _unit_rows(target.grammar @ (white[1] @ right.T * correlations))
        pairs = np.flatnonzero(rows % _FOLDS == fold)
        products = np.empty(len(pairs), np.float32)
        kernels.paired_products(sources, targets, rows[pairs], columns[pairs], products)
        likeness[pairs] = products
    likeness *= entries.nnz / (entries.nnz + _HALF_TRUSTED)
    return likeness


def _whitening(vectors: Array) -> Array:
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    white: Array = axes / np.sqrt(variances.clip(0) + variances.mean() + _TINY)
    return white


def _unit_rows(vectors: Array) -> Array:
    unit: Array = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + _TINY)
    return unit
