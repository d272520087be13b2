"""Words of one family, such as protect and protection, told by their stems and endings."""

from collections import Counter, defaultdict
from itertools import combinations

import numpy as np
from scipy import sparse

from models.lexicon.comparable.vocabulary import Vocabulary

_LONGEST_ENDING = 5
_LARGEST_FAMILY = 20
"""A beginning that more words share is a prefix, not a stem."""
_HALF_SURE = 6
"""Two endings that alternate after this many stems are as likely as not to make relatives."""


def relatives(side: Vocabulary, shortest_stem: int) -> sparse.csr_array:
    """For each two lemmas with one stem, how surely they are related: chance and change are not."""
    families: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for lemma, number in sorted(side.lemmas.items()):
        for length in range(max(shortest_stem, len(lemma) - _LONGEST_ENDING), len(lemma) + 1):
            families[lemma[:length]].append((lemma[length:], number))
    endings = {
        (one, other): (first, second)
        for family in families.values()
        if len(family) <= _LARGEST_FAMILY
        for (first, one), (second, other) in combinations(family, 2)
        if first[:1] != second[:1]
    }
    stems = Counter(endings.values())
    counts = np.array([stems[pair] for pair in endings.values()], np.float32)
    places = tuple(np.array(list(endings), np.int32).reshape(-1, 2).T)
    half = sparse.csr_array((counts / (counts + _HALF_SURE), places), (len(side.lemmas),) * 2)
    return half + half.T
