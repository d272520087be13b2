"""A network's inputs: the clues, and what the stage before made of each cell's surroundings."""

from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np

from models.alignment.combiner.arrays import Floats, Integers, logit, maxima, sums
from models.alignment.combiner.clues import Clues
from models.alignment.combiner.lattice import Cells, Surroundings
from models.alignment.combiner.network import Inputs, Tokens
from models.alignment.combiner.sides import Side, Vocabulary
from models.corpus.pair import Language

_Relatives = tuple[str, str]
"""One of the English token's and one of the Hindi token's."""
_Readings = Mapping[_Relatives, list[_Relatives]]
"""Where the probabilities are pooled, and where each pool is then read."""

_SELF = ("self", "self")
_BESIDE = ("previous", "self", "next")
_GROUPS = ("previous group", "group", "next group")
_CONTENT = ("previous content", "next content")
_NEAR: _Readings = {
    _SELF: [each for each in product(_BESIDE, _BESIDE) if each != _SELF],
    ("group", "group"): [("group", "group"), ("head", "group")],
    ("clause", "clause"): [("clause", "clause")],
}
_WIDE: _Readings = {
    _SELF: [
        *_NEAR[_SELF],
        *product(["self"], ("second previous", "second next", "group", *_CONTENT)),
        *product(("second previous", "second next"), _BESIDE),
        *product(["head"], (*_BESIDE, "second previous", "second next", *_CONTENT)),
        *product(_CONTENT, ("self", *_CONTENT)),
    ],
    ("self", "group"): [*product(("self", "head"), _GROUPS), ("head's head", "next group")],
    ("head", "self"): [*product(["self"], _BESIDE), ("head", "self")],
    ("head", "group"): list(product(("self", "head"), _GROUPS)),
    ("group", "group"): [("group", "group")],
    ("phrase", "group"): list(product(["phrase"], _GROUPS)),
    ("clause", "clause"): [("clause", "clause")],
    ("self", "clause"): [("self", "clause"), ("head", "clause")],
    ("head", "clause"): [("self", "clause"), ("head", "clause")],
}
_LINKED = 0.5


def traits(side: Side, language: Language, vocabulary: Vocabulary) -> Integers:
    """The rows of the embedding that describe each token, its neighbours and its head."""
    head = "head" if language is Language.ENGLISH else "group"
    numbers = {trait: side.numbered(trait, vocabulary) for trait in vocabulary}
    wanted = [
        *product(vocabulary, ["self"]),
        *product(["pos"], ["previous", "next", head]),
        *product(["word"], ["previous", "next"]),
    ]
    rows, first = [], 0
    for trait, relative in wanted:
        rows.append(first + numbers[trait][side.relatives[relative]])
        first += len(vocabulary[trait]) + 1
    return np.array(rows)


def inputs(
    clues: Clues, described: Mapping[Language, Integers], cells: Cells, chances: Floats, wide: bool
) -> Inputs:
    """`chances` are the cells' probabilities so far; any other cell's is nothing."""
    lattice = clues.lattice
    around = Surroundings(lattice, cells)
    columns = [*clues.of_cells(cells, around), chances, logit(chances) / 5]
    for pool, readings in (_WIDE if wide else _NEAR).items():
        table = around.pooled(chances, *pool)
        found = [around.read(table, *relatives) for relatives in readings]
        columns += found if pool == _SELF else [2 * each / (1 + each) for each in found]

    tokens = []
    for language, side, own, other in (
        (Language.ENGLISH, lattice.english, cells.english, lattice.hindi.position[cells.hindi]),
        (Language.HINDI, lattice.hindi, cells.hindi, lattice.english.position[cells.english]),
    ):
        total, best = sums(own, chances, side.count + 1), maxima(own, chances, side.count + 1)
        columns += [np.minimum(total[own] - chances, 2), chances / (best[own] + 0.01)]
        if wide:
            columns += _distances(side, own, other.astype(np.float32), chances, best)
        measures = [
            *clues.of_tokens[language],
            np.minimum(total[:-1], 3),
            *(best[side.relatives[name]] for name in (*_BESIDE, "group", *_CONTENT)),
            sums(side.pair, best[:-1], len(side.lengths))[side.pair] / side.lengths[side.pair],
        ]
        tokens.append(Tokens(np.array(measures, np.float32).T, described[language].T, own))
    return Inputs(np.array(columns, np.float32).T, *tokens)


def _distances(
    side: Side, own: Integers, other: Floats, chances: Floats, best: Floats
) -> Iterator[Floats]:
    """How far, and which way, each cell lies from where its token's relatives are linked."""
    weights = chances**2
    centres = sums(own, weights * other, len(best)) / (sums(own, weights, len(best)) + 1e-6)
    linked = best[:-1] > _LINKED
    for relatives in (
        side.relatives["self"],
        side.relatives.get("head", side.relatives["group"]),
        side.nearest_before(linked),
        side.nearest_after(linked),
    ):
        distance, trust = other - centres[relatives][own], best[relatives][own]
        nearness = trust / (3 + np.abs(distance))
        yield nearness * 3
        yield nearness * distance
