"""Whether two words meet more often than chance would have it."""

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.vocabulary import Vocabulary


def log_likelihoods(side: Vocabulary, block: slice, counts: sparse.csr_array) -> Array:
    """Rapp's formula, for each cell of a block of words' counts of their neighbours."""
    together, size = counts.data.astype(float), len(side.lemma_at)
    first = np.repeat(side.counts[block], np.diff(counts.indptr))
    second = side.lemma_counts[counts.indices]
    cells = [
        together,
        # Within a window a word can meet another more often than it occurs.
        np.maximum(first - together, 0),
        np.maximum(second - together, 0),
        np.maximum(size - first - second, 0),
    ]
    margins = [cells[a] + cells[b] for a, b in ((0, 1), (2, 3), (0, 2), (1, 3))]
    gains, losses = (sum(xlogy(k, k) for k in terms) for terms in ([*cells, sum(cells)], margins))
    return np.asarray(gains - losses)
