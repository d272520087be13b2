"""Words of one family, such as protect and protection, told by how they begin."""

import numpy as np
from scipy import sparse

from models.lexicon.comparable.vocabulary import Vocabulary

_LONGEST_ENDING = 4
_LARGEST_FAMILY = 15
"""A beginning that more words share is a prefix, not a stem."""


def relatives(side: Vocabulary, shortest_stem: int) -> sparse.csr_array:
    """For each two different lemmas, whether they share a stem."""
    stems: dict[str, int] = {}
    cells = [
        (number, stems.setdefault(lemma[:length], len(stems)))
        for lemma, number in side.lemmas.items()
        for length in range(max(shortest_stem, len(lemma) - _LONGEST_ENDING), len(lemma) + 1)
    ]
    places = tuple(np.array(cells, int).reshape(-1, 2).T)
    has = sparse.csr_array((np.ones(len(cells)), places), (len(side.lemmas), len(stems)))
    has = has[:, has.sum(axis=0) <= _LARGEST_FAMILY]
    shared = has @ has.T
    return ((shared - sparse.diags_array(shared.diagonal())) > 0).astype(np.float32)
