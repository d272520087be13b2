"""Places in a plot for words whose likeness is known."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.distance import cdist

from models.lexicon.senses.clustering import Matrix

_STEPS = 200
_NEAREST, _FARTHEST, _WITHIN_A_SENSE = 0.3, 1.0, 0.6


def places(cosines: Matrix, senses: Sequence[Sequence[int]]) -> list[tuple[float, float]]:
    """Metric scaling by SMACOF, into the unit square. The words of a sense are drawn together."""
    count = len(cosines)
    if count < 3:
        return [((at + 1) / (count + 1), 0.5) for at in range(count)]
    others = cosines * (1 - np.eye(count))
    # Sparse vectors are all nearly at right angles, so the cosines are stretched to be seen.
    wanted = _FARTHEST - (_FARTHEST - _NEAREST) * np.sqrt(others / (others.max() or 1))
    for sense in senses:
        wanted[np.ix_(sense, sense)] *= _WITHIN_A_SENSE
    np.fill_diagonal(wanted, 0)
    order = list(dict.fromkeys([*(at for sense in senses for at in sense), *range(count)]))
    angles = np.argsort(order) * 2 * np.pi / count
    points = np.column_stack([-np.cos(angles), -np.sin(angles)])
    for _ in range(_STEPS):
        pull = wanted / np.maximum(cdist(points, points), np.finfo(float).eps)
        points = (pull.sum(1, keepdims=True) * points - pull @ points) / count
    points = (points - points.min(0)) / np.maximum(np.ptp(points, axis=0), _NEAREST)
    return [(x, y) for x, y in points.tolist()]
