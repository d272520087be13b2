"""N-gram models with modified Kneser-Ney smoothing, of letters or of words."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Trie(NamedTuple):
    """A node for each n-gram, level by level. Node 0 is the empty one, and the symbols follow."""

    symbols: Array
    """Each one's last."""
    parents: Array
    """The node of the same n-gram without its last symbol."""
    shorter: Array
    """The node of the same n-gram without its first symbol."""
    probabilities: Array
    """Natural logarithms, as are the backoffs."""
    backoffs: Array


def kneser_ney(text: Array, offsets: Array, size: int, order: int) -> Trie:
    """An interpolated model of sequences that lie end to end, each between two boundary symbols.

    `offsets` has each symbol's place in its sequence, and all symbols are less than `size`.
    """
    # The node of the n-gram that ends at each place in the text, for the level in hand.
    nodes = text.astype(np.int64) + 1
    bounds = [1, size + 1]
    roots = np.zeros(size + 1, int)
    levels = [(np.arange(-1, size).clip(0), roots, roots, roots)]
    for level in range(1, order):
        places = np.flatnonzero(offsets >= level)
        grams, first, inverse, seen = np.unique_all(nodes[places - 1] * size + text[places])
        levels.append((grams % size, grams // size, nodes[places[first]], seen))
        nodes[places] = bounds[-1] + inverse
        bounds.append(bounds[-1] + len(grams))
    last, parents, shorter, seen = map(np.concatenate, zip(*levels, strict=True))
    continuations = np.bincount(shorter, minlength=len(last))
    counts = np.where(continuations > 0, continuations, seen)
    probabilities, backoffs = np.full(len(last), 1 / size), np.ones(len(last))
    for span in map(slice, bounds, bounds[1:], strict=False):
        count, parent = counts[span], parents[span]
        taken = discounts(count)
        totals = np.bincount(parent, count)[parent]
        backoffs[parent] = np.bincount(parent, taken)[parent] / totals
        lower = probabilities[shorter[span]]
        probabilities[span] = (count - taken) / totals + backoffs[parent] * lower
    return Trie(last, parents, shorter, np.log(probabilities), np.log(backoffs))


def discounts(counts: Array) -> Array:
    """Chen and Goodman's estimates, kept within what leaves every n-gram some probability."""
    frequencies = np.bincount(counts.clip(max=5), minlength=6) + 1
    ratio = frequencies[1] / (frequencies[1] + 2 * frequencies[2])
    ranks = np.arange(4)
    estimates = ranks - (ranks + 1) * ratio * frequencies[1:5] / frequencies[:4]
    kept: Array = estimates.clip(0.3 * ranks, ranks)[counts.clip(max=3)]
    return kept
