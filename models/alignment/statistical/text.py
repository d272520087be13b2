"""A corpus in a model's terms: stems by number, and sounds."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Corpus, Floats, Integers, Side, numbering, totals
from models.alignment.statistical.spelling import sound, stem
from models.text.keys import lookup_key

_ENGLISH_STEM = 5
_HINDI_STEM = 4
_SMALL_CORPUS = 200_000
"""With fewer Hindi tokens than this, most stems are rare, and one letter less serves better."""


class Vocabulary(NamedTuple):
    stem_length: int
    numbers: dict[str, int]
    """Stems by falling frequency. The number after the last stands for any other stem."""

    @property
    def size(self) -> int:
        return len(self.numbers) + 1

    def families(self, length: int) -> Integers:
        """For each stem, a number that it shares with those that begin with the same letters."""
        numbers = numbering()
        return np.array([numbers[stem[:length]] for stem in [*self.numbers, ""]])


class Words(NamedTuple):
    """One side of a corpus. The arrays have an item for each of its distinct forms."""

    vocabulary: Vocabulary
    side: Side
    stems: Integers
    sounds: Integers
    sound_weights: Floats

    def running_stems(self) -> Integers:
        return self.stems[self.side.tokens]


class Text(NamedTuple):
    corpus: Corpus
    english: Words
    hindi: Words


def read(corpus: Corpus, english: Vocabulary, hindi: Vocabulary) -> Text:
    """Reads a corpus with a model's vocabularies."""
    return Text(corpus, _words(corpus.english, english), _words(corpus.hindi, hindi))


def read_extending(corpus: Corpus, english: Vocabulary, hindi: Vocabulary) -> Text:
    """Reads a corpus with a model's vocabularies, to which its other stems are added."""
    return Text(
        corpus,
        _words(corpus.english, english, extend=True),
        _words(corpus.hindi, hindi, extend=True),
    )


def read_afresh(corpus: Corpus) -> Text:
    """Reads a corpus with vocabularies of its own."""
    hindi_stem = _HINDI_STEM - (len(corpus.hindi.tokens) < _SMALL_CORPUS)
    return read_extending(corpus, Vocabulary(_ENGLISH_STEM, {}), Vocabulary(hindi_stem, {}))


def _words(side: Side, vocabulary: Vocabulary, *, extend: bool = False) -> Words:
    stem_length, numbers = vocabulary
    keys = [lookup_key(form) for form in side.forms]
    stems = [stem(key, stem_length) for key in keys]
    if extend:
        new = [each for each in _by_frequency(stems, side.tokens) if each not in numbers]
        numbers = numbers | {each: number for number, each in enumerate(new, len(numbers))}
    sounds = [sound(key) for key in keys]
    return Words(
        Vocabulary(stem_length, numbers),
        side,
        np.array([numbers.get(each, len(numbers)) for each in stems], np.int32),
        np.array([code for code, _ in sounds], np.uint32).view(np.int32),
        np.array([weight for _, weight in sounds], np.float32),
    )


def _by_frequency(stems: list[str], tokens: Integers) -> list[str]:
    numbers = numbering()
    frequencies = np.bincount(
        np.array([numbers[each] for each in stems], int), totals(tokens, len(stems))
    )
    distinct = list(numbers)
    order = np.argsort(-frequencies, kind="stable").tolist()
    return [distinct[index] for index in order]
