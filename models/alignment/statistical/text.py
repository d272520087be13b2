"""A corpus in a model's terms: stems by number, and sounds."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Corpus, Floats, Integers, Side, numbering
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
    return Text(
        corpus,
        _words(corpus.english, english.stem_length, english.numbers),
        _words(corpus.hindi, hindi.stem_length, hindi.numbers),
    )


def read_afresh(corpus: Corpus) -> Text:
    """Reads a corpus with vocabularies of its own."""
    hindi_stem = _HINDI_STEM - (len(corpus.hindi.tokens) < _SMALL_CORPUS)
    return Text(corpus, _words(corpus.english, _ENGLISH_STEM), _words(corpus.hindi, hindi_stem))


def _words(side: Side, stem_length: int, numbers: dict[str, int] | None = None) -> Words:
    keys = [lookup_key(form) for form in side.forms]
    stems = [stem(key, stem_length) for key in keys]
    if numbers is None:
        numbers = _by_frequency(stems, side.tokens)
    sounds = [sound(key) for key in keys]
    return Words(
        Vocabulary(stem_length, numbers),
        side,
        np.array([numbers.get(each, len(numbers)) for each in stems], np.int32),
        np.array([code for code, _ in sounds], np.uint32).view(np.int32),
        np.array([weight for _, weight in sounds], np.float32),
    )


def _by_frequency(stems: list[str], tokens: Integers) -> dict[str, int]:
    numbers = numbering()
    frequencies = np.bincount(np.array([numbers[each] for each in stems], int), np.bincount(tokens))
    distinct = list(numbers)
    order = np.argsort(-frequencies, kind="stable").tolist()
    return {distinct[index]: rank for rank, index in enumerate(order)}
