"""K-means and its soft variant. Both read only the cosines between the words' vectors."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.spatial.distance import squareform

type Matrix = NDArray[np.float64]
type Labels = NDArray[np.intp]

_ROUNDING = 1e-9
_NEARLY = 0.8


def _distances(cosines: Matrix) -> Matrix:
    return np.sqrt(np.maximum(2 - 2 * cosines, 0)) * (1 - np.eye(len(cosines)))


def partitions(cosines: Matrix) -> list[Labels]:
    """K-means for each K from 1 on. Ward's tree gives the starts, so nothing is left to chance."""
    if len(cosines) == 1:
        return [np.zeros(1, np.intp)]
    tree = linkage(squareform(_distances(cosines), checks=False), "ward")
    starts = cut_tree(tree).T[::-1]
    return [_settled(cosines, start.astype(np.intp)) for start in starts]


def _settled(cosines: Matrix, labels: Labels) -> Labels:
    """Hartigan's moves. Lloyd's would stall: a sparse vector is always nearest its own centre."""
    rows = np.arange(len(labels))
    while True:
        members = np.eye(labels.max() + 1)[labels]
        sizes, sums = members.sum(0), cosines @ members
        squared = 1 - 2 * sums / sizes + (members * sums).sum(0) / sizes**2
        own = sizes[labels]
        saved = squared[rows, labels] * own / np.maximum(own - 1, 1)
        stays = (members > 0) | (own == 1)[:, None]
        gains = np.where(stays, 0, saved[:, None] - squared * sizes / (sizes + 1))
        if gains.max() < _ROUNDING:
            return labels
        word, cluster = np.unravel_index(gains.argmax(), gains.shape)
        labels[word] = cluster


def scatter(cosines: Matrix, labels: Labels) -> float:
    """The sum of the squared distances to the centres, which K-means lessens."""
    members = np.eye(labels.max() + 1)[labels]
    return float(len(labels) - ((members * (cosines @ members)).sum(0) / members.sum(0)).sum())


def modularity(cosines: Matrix, labels: Labels) -> float:
    """How much more likeness lies within the clusters than chance would put there."""
    others = cosines * (1 - np.eye(len(labels)))
    totals = others.sum(1)
    beyond_chance = others - np.outer(totals, totals) / (totals.sum() or 1)
    return float(beyond_chance[labels[:, None] == labels].sum())


def clusters(labels: Labels) -> list[list[int]]:
    return sorted(np.flatnonzero(labels == label).tolist() for label in np.unique(labels))


def softened(cosines: Matrix, labels: Labels, least_cosine: float) -> list[list[int]]:
    """A word joins a second cluster if it fits nearly as well as its members, and as at home."""
    members = np.eye(labels.max() + 1)[labels]
    others = members.sum(0) - members
    closeness = (cosines @ members - members) / np.maximum(others, 1)
    rows = np.arange(len(labels))
    own, foreign = closeness[rows, labels], np.where(members > 0, -1, closeness)
    cohesion = own @ members / members.sum(0)
    usual = np.maximum(own, cohesion[foreign.argmax(1)])
    is_near = foreign.max(1) > np.maximum(least_cosine, _NEARLY * usual)
    # A word that is alone stays so: its cluster would be only a part of the other.
    joins = (others[rows, labels] > 0) & is_near
    members[rows[joins], foreign.argmax(1)[joins]] = 1
    found = {frozenset(np.flatnonzero(column).tolist()) for column in members.T}
    return sorted(sorted(each) for each in found if not any(each < larger for larger in found))
