"""Linked pairs as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.gloss.inflecting import DATIVE, ERGATIVE, PRONOUNS
from models.ngrams import Array
from models.translation.protocol import Example
from models.translation.statistical.hashing import code
from models.translation.statistical.trees import NO_POSITION, Forest, Slot, forest_of
from models.translation.statistical.words import UNKNOWN, Text, Vocabulary

# What may fill each slot, as a word of its own and as the end of a pronoun.
_FILLERS = {
    Slot.SUBJECT: ([ERGATIVE], [pronoun.ergative for pronoun in PRONOUNS.values()]),
    Slot.OBJECT: ([DATIVE, "का", "की", "के", "से", "पर"], [it.dative for it in PRONOUNS.values()]),
    Slot.CLAUSE: (["कि"], []),
}


class Cells(NamedTuple):
    """Pairs of linked words, by their places in the whole text."""

    english: Array
    hindi: Array


class Bitext(NamedTuple):
    english: Forest
    hindi: Text
    cells: Cells


def bitext_of(examples: Sequence[Example], vocabulary: Vocabulary) -> Bitext:
    forest = forest_of(examples)
    hindi = vocabulary.text([example.hindi for example in examples])
    found = [
        number
        for pair, example in enumerate(examples)
        for link in example.links
        for source in link.english
        for target in link.hindi
        for number in (pair, source, target)
    ]
    pairs, sources, targets = np.array(found, np.int64).reshape(-1, 3).T
    real = np.flatnonzero(forest.positions != NO_POSITION)
    openings = np.repeat(forest.starts[:-1], np.diff(forest.starts))
    places = np.zeros(len(openings), np.int64)
    places[(openings + forest.positions)[real]] = real
    cells = Cells(places[forest.starts[pairs] + sources], hindi.starts[pairs] + targets)
    return Bitext(forest, hindi, _with_slots(forest, hindi, cells, vocabulary))


def _with_slots(forest: Forest, hindi: Text, cells: Cells, vocabulary: Vocabulary) -> Cells:
    """Links each slot with a filler that ends or follows the Hindi of the word before it."""
    lasts = np.full(len(forest.words), -1)
    np.maximum.at(lasts, cells.english, cells.hindi)
    linked = np.bincount(cells.hindi, minlength=len(hindi.words) + 1) > 0
    following = np.where((hindi.room() > 1) & ~linked[1:], np.roll(hindi.words, -1), UNKNOWN)
    for slot, fillers in _FILLERS.items():
        alone, fused = (sorted({*map(vocabulary.number, it)} - {UNKNOWN}) for it in fillers)
        slots = np.flatnonzero(forest.words == code(slot))
        slots = slots[lasts[slots - 1] >= 0]
        ends = lasts[slots - 1]
        follows = np.isin(following[ends], alone)
        taken = ~follows & np.isin(hindi.words[ends], alone)
        filled = follows | taken | np.isin(hindi.words[ends], fused)
        kept = ~np.isin(cells.hindi, ends[taken])
        cells = Cells(
            np.concatenate([cells.english[kept], slots[filled]]),
            np.concatenate([cells.hindi[kept], (ends + follows)[filled]]),
        )
    return cells
