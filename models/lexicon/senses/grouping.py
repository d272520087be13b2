"""From likeness to senses: how many there are, and which words are in each."""

import numpy as np

from models.lexicon.senses.clustering import (
    Labels,
    Matrix,
    clusters,
    modularity,
    partitions,
    scatter,
    softened,
)
from models.lexicon.senses.options import Features, Method, Request

SYNONYMS_FROM = {
    Features.BOTH: 0.27,
    Features.MONOLINGUAL: 0.33,
    Features.BILINGUAL: 0.24,
    Features.SENTENCE: 0.3,
}
"""The cosine from which two translations are taken for one sense: tests/benchmarks/senses.py."""


def grouped(cosines: Matrix, request: Request) -> list[list[int]]:
    """Translations go together if they are close; other words, if closer than to the rest."""
    choices = partitions(cosines)
    if request.word:
        least = SYNONYMS_FROM[request.features]
        labels = priced(cosines, choices, least)
    else:
        least = float(cosines[~np.eye(len(cosines), dtype=bool)].mean())
        # Words with nothing in common make a tie, which goes to the more clusters.
        labels = max(reversed(choices), key=lambda each: round(modularity(cosines, each), 9))
    if request.senses:
        labels = choices[min(request.senses, len(choices)) - 1]
    return softened(cosines, labels, least) if request.method is Method.SOFT else clusters(labels)


def priced(cosines: Matrix, choices: list[Labels], least: float) -> Labels:
    """Each cluster has a price, such that two words share one if they have this cosine or more."""
    return min(choices, key=lambda it: scatter(cosines, it) + (it.max() + 1) * (1 - least))
