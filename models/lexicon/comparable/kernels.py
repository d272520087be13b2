"""Counting and comparing sparse vectors. A matrix comes as its three arrays in compressed form."""

import numpy as np
from numba import njit
from scipy import sparse

from models.lexicon.comparable.corpus import Array

Compressed = tuple[Array, Array, Array]

_compiled = njit(cache=True, nogil=True, fastmath=True)


def compressed(matrix: sparse.sparray) -> Compressed:
    return (
        matrix.indptr.astype(np.int64),
        matrix.indices.astype(np.int32, copy=False).view(np.uint32),
        matrix.data.astype(np.float32, copy=False),
    )


@_compiled
def count_neighbours(
    firsts: Array, places: Array, context: Array, within: Array, weights: Array, out: Compressed
) -> None:
    """A row for each word, whose places in the corpus begin at its number in `firsts`."""
    starts, lemmas, counts = out
    totals = np.zeros(len(lemmas) // (len(firsts) - 1), np.float32)
    end = 0
    for row in range(len(firsts) - 1):
        for place in places[firsts[row] : firsts[row + 1]]:
            stop = min(len(context), place + len(weights) + 1)
            for near in range(max(0, place - len(weights)), stop):
                lemma = context[near]
                if lemma >= 0 and near != place and within[near] == within[place]:
                    if totals[lemma] == 0:
                        lemmas[end] = lemma
                        end += 1
                    totals[lemma] += weights[abs(near - place) - 1]
        starts[row + 1] = end
        for cell in range(starts[row], end):
            counts[cell] = totals[lemmas[cell]]
            totals[lemmas[cell]] = 0


@_compiled
def compare(rows: Compressed, columns: Compressed, start: int, minima: bool, sums: Array) -> None:
    """Each row from `start` on with every column: the sum of the minima, or of the products."""
    starts, dimensions, values = rows
    firsts, targets, others = columns
    for row in range(len(sums)):
        out = sums[row]
        for cell in range(starts[start + row], starts[start + row + 1]):
            dimension, value = dimensions[cell], values[cell]
            for at in range(np.uint64(firsts[dimension]), np.uint64(firsts[dimension + 1])):
                out[targets[at]] += min(value, others[at]) if minima else value * others[at]


@_compiled
def chosen_products(
    rows: Compressed, others: Compressed, chosen: Compressed, vector: Array, sums: Array
) -> None:
    """The scalar product of a row with another, for each cell of `chosen`. `vector` is zeros."""
    starts, dimensions, values = rows
    firsts, other_dimensions, other_values = others
    for row in range(len(starts) - 1):
        for cell in range(starts[row], starts[row + 1]):
            vector[dimensions[cell]] = values[cell]
        for pair in range(chosen[0][row], chosen[0][row + 1]):
            other, total = chosen[1][pair], np.float32(0)
            for at in range(np.uint64(firsts[other]), np.uint64(firsts[other + 1])):
                total += vector[other_dimensions[at]] * other_values[at]
            sums[pair] = total
        for cell in range(starts[row], starts[row + 1]):
            vector[dimensions[cell]] = 0


@_compiled
def paired_products(first: Array, second: Array, rows: Array, columns: Array, sums: Array) -> None:
    """The scalar product of each named row of one dense matrix with its fellow of the other."""
    for pair in range(len(sums)):
        one, other, total = first[rows[pair]], second[columns[pair]], np.float32(0)
        for at in range(len(one)):
            total += one[at] * other[at]
        sums[pair] = total


@_compiled
def rough_scores(
    similarities: Array, hubness: Array, rates: tuple[Array, Array], scores: Array
) -> None:
    """Similarity less hubness, in a row's standard deviations, less what tells the words apart.

    The two sides' `rates` cost their difference, and `scores` comes with each pair's other costs.
    """
    for row in range(len(scores)):
        out, total, squares = scores[row], 0.0, 0.0
        for at in range(len(out)):
            excess = similarities[row, at] - hubness[at]
            total += excess
            squares += excess * excess
        variance = max(squares / len(out) - (total / len(out)) ** 2, 0.0)
        scale = np.float32(1 / (np.sqrt(variance) + 1e-9))
        for at in range(len(out)):
            excess = similarities[row, at] - hubness[at]
            out[at] = excess * scale - abs(rates[0][row] - rates[1][at]) - out[at]


@_compiled
def best_columns(scores: Array, best: Array) -> None:
    """By insertion, since few of a row's cells beat the worst that is kept."""
    count = best.shape[1]
    for row in range(len(scores)):
        cells, kept, worst = scores[row], best[row], scores[row, 0]
        for column in range(len(cells)):
            if column < count or cells[column] > worst:
                place = min(column, count - 1)
                while place and cells[kept[place - 1]] < cells[column]:
                    kept[place] = kept[place - 1]
                    place -= 1
                kept[place] = column
                worst = cells[kept[min(column, count - 1)]]
