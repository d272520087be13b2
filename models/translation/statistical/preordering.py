"""Puts English in Hindi order, as the links show it to be.

A head and its dependents' subtrees are the *members* of a family. For each two members, a
classifier says whether Hindi has them the other way round than the rules do, and each family
takes the order that agrees best. A second classifier says how firmly each word of the result holds
to the next, which is what it costs the decoder to part them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import ranges, starts_of
from models.gloss.verbs import AUXILIARIES
from models.ngrams import Array
from models.progress import Progress
from models.translation.statistical.bitext import Bitext
from models.translation.statistical.classifier import Learner, features, log_odds
from models.translation.statistical.compiling import kernel
from models.translation.statistical.hashing import codes
from models.translation.statistical.trees import Forest, Slot

_STAGE = "Learning the order of words"
_SWAP_PRIOR, _BOND_PRIOR = -1.5, 1.0
_PASSES = 2
_WEIGHTS_PER_WORD = 4
_CLINGING = (
    "det",
    "case",
    "compound:prt",
    "flat",
    "fixed",
    *AUXILIARIES,
    Slot.SUBJECT,
    Slot.OBJECT,
)
_SWAP_TEMPLATES = [
    "a.role b.role",
    "a.role b.role a.side b.side written",
    "a.role b.role tag a.side b.side written",
    "a.role b.role relation a.side b.side",
    "a.role b.role lemma a.side b.side",
    "a.role b.role a.tag b.tag written",
    "a.role b.role a.word written",
    "a.role b.role b.word written",
    "a.role b.role a.opener a.side written",
    "a.role b.role b.opener b.side written",
    "a.role b.role a.opener b.opener",
    "a.role b.role a.size b.size written",
    "a.role b.role a.size a.side a.edge",
    "a.role b.role b.size b.side b.edge",
    "a.role b.role a.opener lemma",
    "a.role b.role b.opener lemma",
    "a.role b.role distance",
    "a.word b.word written",
    "a.word a.side b.side b.tag a.edge",
    "b.word b.side a.side a.tag b.edge",
]
_BOND_TEMPLATES = [
    "a.word",
    "b.word",
    "a.word b.word",
    "a.tag b.tag",
    "a.word b.relation",
    "a.relation b.word",
    "a.relation b.relation distance",
    "a.relation b.relation a.parent b.parent",
    "a.tag b.tag a.parent b.parent",
]


class Preorderer(NamedTuple):
    swaps: Array
    """The weights of the first classifier, as `bonds` has those of the second."""
    bonds: Array


class Ordered(NamedTuple):
    places: Array
    bonds: Array
    """The log odds that each word's Hindi comes straight after that of the word before it."""


class _Families:
    """Each two members of each family, the earlier first."""

    def __init__(self, forest: Forest) -> None:
        self._forest = forest
        everyone = np.arange(len(forest.heads))
        dependents = np.flatnonzero(forest.heads != everyone)
        heads = np.concatenate([everyone, forest.heads[dependents]])
        words = np.concatenate([everyone, dependents])
        order = np.lexsort((words, heads))
        self.heads, self.words = heads[order], words[order]
        self.is_head = self.heads == self.words
        self.firsts = np.where(self.is_head, self.words, forest.firsts[self.words])
        self.ends = np.where(self.is_head, self.words + 1, forest.ends[self.words])
        self.starts = starts_of(np.bincount(self.heads))
        members = np.arange(len(self.heads))
        later = self.starts[self.heads + 1] - members - 1
        self.a, self.b = np.repeat(members, later), ranges(members + 1, later)

    def cases(self) -> Array:
        forest, heads, words = self._forest, self.heads, self.words
        positions = forest.positions[words]
        # What a phrase opens with in English, such as its preposition, says most about its place.
        opener = np.full(len(forest.words), np.iinfo(np.int64).max)
        real = positions >= 0
        np.minimum.at(opener, heads[real], positions[real] << 32 | words[real])
        openers = np.where(self.is_head | ~real, words, opener[words] & 0xFFFFFFFF)
        edges = np.zeros(len(words), np.int64)
        edges[self.starts[:-1]] += 1
        edges[self.starts[1:] - 1] += 2
        of_members = {
            "role": np.where(self.is_head, 0, forest.relations[words]),
            "tag": forest.tags[words],
            "word": forest.words[words],
            "opener": forest.words[openers],
            "side": np.sign(positions - forest.positions[heads]),
            "size": np.log2(self.ends - self.firsts).astype(np.int64),
            "edge": edges,
        }
        gaps = positions[self.b] - positions[self.a]
        head = heads[self.a]
        attributes = {
            **_of_both(of_members, self.a, self.b),
            "written": np.sign(gaps),
            "distance": _rough(gaps),
            "tag": forest.tags[head],
            "lemma": forest.lemmas[head],
            "relation": forest.relations[head],
        }
        return features(attributes, _SWAP_TEMPLATES)


def learn_order(batches: Sequence[Bitext], progress: Progress) -> Preorderer:
    size = _WEIGHTS_PER_WORD * sum(len(batch.english.words) for batch in batches)
    swaps, bonds = Learner(size), Learner(size)
    steps = (_PASSES + 1) * len(batches)
    for step, batch in enumerate([*batches] * _PASSES):
        progress(_STAGE, step, steps)
        swaps.learn(*_swap_lessons(batch), _SWAP_PRIOR)
    learnt = swaps.learnt()
    for step, batch in enumerate(batches, _PASSES * len(batches)):
        progress(_STAGE, step, steps)
        bonds.learn(*_bond_lessons(batch, new_order(learnt, batch.english)), _BOND_PRIOR)
    return Preorderer(learnt, bonds.learnt())


def preorder(model: Preorderer, forest: Forest) -> Ordered:
    places = new_order(model.swaps, forest)
    return Ordered(places, log_odds(model.bonds, _bond_cases(forest, places), _BOND_PRIOR))


def _swap_lessons(batch: Bitext) -> tuple[Array, Array]:
    """A member lies where its Hindi words lie on average."""
    forest, cells = batch.english, batch.cells
    families, size = _Families(forest), len(forest.words)
    # Hindi has no article, so one that is linked has strayed, or is part of its noun's link.
    sure = ~np.isin(forest.words[cells.english], codes(["the", "a", "an"]))
    english, hindi = cells.english[sure], cells.hindi[sure]
    counts = starts_of(np.bincount(english, minlength=size))
    sums = starts_of(np.bincount(english, hindi, size).astype(np.int64))
    count = counts[families.ends] - counts[families.firsts]
    middles = (sums[families.ends] - sums[families.firsts]) / count.clip(1)
    # A function word with no link stays with its head.
    clings = (count == 0) & np.isin(forest.relations[families.words], codes(_CLINGING))
    heads = np.flatnonzero(families.is_head)[families.heads]
    count, middles = (np.where(clings, it[heads], it) for it in (count, middles))
    a, b = families.a, families.b
    telling = (count[a] > 0) & (count[b] > 0)
    return families.cases()[telling], (middles[b] < middles[a])[telling]


def _bond_lessons(batch: Bitext, places: Array) -> tuple[Array, Array]:
    """Two words hold together if no linked Hindi comes between theirs."""
    cells, forest = batch.cells, batch.english
    _, ranks = np.unique(cells.hindi, return_inverse=True)
    firsts, lasts = np.full(len(places), len(ranks)), np.full(len(places), -1)
    np.minimum.at(firsts, cells.english, ranks)
    np.maximum.at(lasts, cells.english, ranks)
    firsts, lasts = firsts[places], lasts[places]
    linked = np.flatnonzero(lasts >= 0)
    a, b = linked[:-1], linked[1:]
    holds = (firsts[b] <= lasts[a] + 1) & (lasts[b] >= firsts[a])
    # Words with no link share the fate of the two on either side of them.
    return _bond_cases(forest, places)[ranges(a + 1, b - a)], np.repeat(holds, b - a)


def _bond_cases(forest: Forest, places: Array) -> Array:
    previous = np.roll(places, 1)
    of_words = {
        "word": forest.words,
        "tag": forest.tags,
        "relation": forest.relations,
        "parent": forest.relations[forest.heads],
    }
    attributes = _of_both(of_words, previous, places)
    for name in of_words:
        attributes[f"a.{name}"][forest.starts[:-1]] = 0
    attributes["distance"] = _rough(forest.positions[places] - forest.positions[previous])
    attributes["distance"][forest.starts[:-1]] = 0
    return features(attributes, _BOND_TEMPLATES)


def _of_both(attributes: dict[str, Array], a: Array, b: Array) -> dict[str, Array]:
    return {
        f"{side}.{name}": values[at]
        for side, at in (("a", a), ("b", b))
        for name, values in attributes.items()
    }


def _rough(gaps: Array) -> Array:
    rough: Array = np.sign(gaps) * np.log2(np.abs(gaps) + 1).astype(np.int64)
    return rough


def new_order(weights: Array, forest: Forest) -> Array:
    """For each place in it, the place in the forest."""
    families = _Families(forest)
    members = np.arange(len(families.heads))
    _arrange(members, families.starts, log_odds(weights, families.cases(), _SWAP_PRIOR))
    before = starts_of((families.ends - families.firsts)[members])
    # How far each member has moved within its family. A word moves with all that it is part of.
    moves = np.zeros(len(members), np.int64)
    moves[members] = before[:-1] - before[families.starts[families.heads]]
    moves += forest.firsts[families.heads] - families.firsts
    size = len(forest.words)
    changes = np.bincount(families.firsts, moves, size + 1)
    changes -= np.bincount(families.ends, moves, size + 1)
    return np.argsort(np.arange(size) + np.cumsum(changes)[:-1])


@kernel
def _arrange(members: Array, starts: Array, odds: Array) -> None:
    """In each family, moves a member at a time to its best place until no move gains."""
    pairs = 0
    for family in range(len(starts) - 1):
        first, end = starts[family], starts[family + 1]
        size = end - first
        while True:
            best, source, target = 1e-3, 0, 0
            for at in range(first, end):
                for step in (-1, 1):
                    gain, other = 0.0, at + step
                    while first <= other < end:
                        a = min(members[at], members[other]) - first
                        b = max(members[at], members[other]) - first
                        swap = odds[pairs + a * (2 * size - a - 1) // 2 + b - a - 1]
                        gain += swap if (members[other] - members[at]) * step > 0 else -swap
                        if gain > best:
                            best, source, target = gain, at, other
                        other += step
            if source == target:
                break
            step = 1 if target > source else -1
            for at in range(source, target, step):
                members[at], members[at + step] = members[at + step], members[at]
        pairs += size * (size - 1) // 2
