"""What says that an English word and a Hindi word translate each other."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from models.alignment.sentences.words import Classes, Words, read, root
from models.alignment.statistical.corpus import Floats, Integers, ranges, starts_of
from models.alignment.statistical.model import Habits
from models.alignment.statistical.priors import bundled_priors
from models.corpus.pair import Language
from models.lexicon.bundled import senses
from models.text.keys import lookup_key

_PRIORS_WEIGHT = 1.0
_DICTIONARY_WEIGHT = 0.3
_SOUND_WEIGHT = 0.3
_LEARNT_WEIGHT = 0.3
_UNSEEN = 1.0
"""The count kept back for the translations of a stem that the open corpora lack."""
_LEAST_CHANCE = 0.02
_LIGHT_VERBS = frozenset(["करना", "होना", "देना", "लेना", "जाना"])
_MOST_LESSON_CELLS = 2_000_000
_LEAST_MEETINGS = 3
_LEAST_DICE = 0.3


class Table(NamedTuple):
    """For each class of one side's words, the classes of the other's that it may give."""

    source: Classes
    target: Classes
    starts: Integers
    targets: Integers
    chances: Floats

    def translate(self, tokens: Integers) -> tuple[Integers, Integers, Floats]:
        """All that the tokens may give: the token's index, the class and its chance."""
        classes = self.source.of_word[tokens]
        sizes = self.starts[classes + 1] - self.starts[classes]
        entries = ranges(self.starts[classes], sizes)
        owners = np.repeat(np.arange(len(tokens)), sizes)
        return owners, self.targets[entries], self.chances[entries]


class Clue(NamedTuple):
    to_hindi: Table
    to_english: Table


class Bitext(NamedTuple):
    english: Words
    hindi: Words
    clues: list[Clue]


def read_bitext(english: Sequence[str], hindi: Sequence[str]) -> Bitext:
    """Two texts, neither of them empty, with all that is known of their words beforehand."""
    priors = bundled_priors()
    sides = (
        read(english, Language.ENGLISH, priors.english),
        read(hindi, Language.HINDI, priors.hindi),
    )
    return Bitext(*sides, [_statistical(*sides), _dictionary(*sides), _same_sound(*sides)])


def with_lessons(bitext: Bitext, pairs: Iterable[tuple[int, int]]) -> Bitext:
    """Adds the roots that keep meeting in these pairs of sentences: the text's own terms."""
    english, hindi = bitext.english.roots, bitext.hindi.roots
    sources, targets, cells = [], [], 0
    for i, j in pairs:
        sources.append(np.unique(english.of_word[bitext.english.within(range(i, i + 1))[0]]))
        targets.append(np.unique(hindi.of_word[bitext.hindi.within(range(j, j + 1))[0]]))
        cells += len(sources[-1]) * len(targets[-1])
        if cells > _MOST_LESSON_CELLS:
            break
    if not sources:
        return bitext
    width = len(hindi.numbers)
    met = [np.add.outer(e * width, h).ravel() for e, h in zip(sources, targets, strict=True)]
    keys, meetings = np.unique(np.concatenate(met), return_counts=True)
    e, h = np.divmod(keys, width)
    seen = np.bincount(np.concatenate(sources))[e], np.bincount(np.concatenate(targets))[h]
    dice = 2 * meetings / (seen[0] + seen[1])
    by_chance = seen[0] * seen[1] / len(sources)
    kept = (meetings >= _LEAST_MEETINGS) & (dice >= _LEAST_DICE) & (meetings > 3 * by_chance)
    clue = _clue(english, hindi, e[kept], h[kept], dice[kept] ** 2, _LEARNT_WEIGHT)
    return bitext._replace(clues=[*bitext.clues, clue])


def _statistical(english: Words, hindi: Words) -> Clue:
    priors = bundled_priors()
    entries = priors.entries
    e = _own_numbers(english.stems, priors.english)[entries.english]
    h = _own_numbers(hindi.stems, priors.hindi)[entries.hindi]
    shared = (e >= 0) & (h >= 0)
    to_hindi, to_english = (
        _PRIORS_WEIGHT * (entries.counts / (habits.frequencies[stems] + _UNSEEN))[shared]
        for habits, stems in ((priors.english, entries.english), (priors.hindi, entries.hindi))
    )
    return Clue(
        _table(english.stems, hindi.stems, e[shared], h[shared], to_hindi),
        _table(hindi.stems, english.stems, h[shared], e[shared], to_english),
    )


def _own_numbers(stems: Classes, habits: Habits) -> Integers:
    """For each stem of the priors its number in the text, negative if the text lacks it."""
    return np.array([*(stems.numbers.get(stem, -1) for stem in habits.vocabulary.numbers), -1])


def _dictionary(english: Words, hindi: Words) -> Clue:
    found = {
        (e, h): 1.0
        for headword in senses()
        if " " not in headword and (e := english.roots.numbers.get(root(headword))) is not None
        for meaning in _meaning_roots(headword)
        if (h := hindi.roots.numbers.get(meaning)) is not None
    }
    sources, targets = np.array(list(found), int).reshape(-1, 2).T
    return _clue(
        english.roots, hindi.roots, sources, targets, np.ones(len(found)), _DICTIONARY_WEIGHT
    )


@lru_cache(maxsize=1 << 15)
def _meaning_roots(headword: str) -> tuple[str, ...]:
    """The longest word of a phrase stands for it."""
    roots = []
    for sense in senses()[headword]:
        words = lookup_key(sense.hindi).split()
        if words := [word for word in words if word not in _LIGHT_VERBS] or words:
            roots.append(root(max(words, key=len)))
    return tuple(roots)


def _same_sound(english: Words, hindi: Words) -> Clue:
    """Names, loan words, numbers and words left in Latin letters."""
    shared = [name for name in english.sounds.numbers if name and name in hindi.sounds.numbers]
    e, h = (np.array([side.sounds.numbers[n] for n in shared], int) for side in (english, hindi))
    return _clue(english.sounds, hindi.sounds, e, h, np.ones(len(shared)), _SOUND_WEIGHT)


def _clue(
    english: Classes, hindi: Classes, e: Integers, h: Integers, strengths: Floats, weight: float
) -> Clue:
    """A class with several translations shares the weight among them."""
    to_hindi, to_english = (
        weight * strengths / np.maximum(np.bincount(side, strengths), 1)[side] for side in (e, h)
    )
    return Clue(_table(english, hindi, e, h, to_hindi), _table(hindi, english, h, e, to_english))


def _table(
    source: Classes, target: Classes, sources: Integers, targets: Integers, chances: Floats
) -> Table:
    kept = np.flatnonzero(chances >= _LEAST_CHANCE)
    kept = kept[np.argsort(sources[kept], kind="stable")]
    starts = starts_of(np.bincount(sources[kept], minlength=len(source.numbers)))
    return Table(source, target, starts, targets[kept], chances[kept])
