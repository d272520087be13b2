"""One side of a text as numbers: for each word its stem, its root and its sound."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Floats, Integers, numbering, starts_of
from models.alignment.statistical.model import Habits
from models.alignment.statistical.spelling import sound, stem
from models.analysis.hindi.morphology import bundled_morphology
from models.corpus.pair import MAX_CHARACTERS, Language
from models.text.keys import lookup_key

_ROOT_LENGTH = 6
_PRIOR_TOKENS = 2000
"""How much text it takes for a word's frequency in it to count as much as the usual one."""


class Classes(NamedTuple):
    """One way of grouping a side's words. The arrays have an item for each distinct word."""

    numbers: dict[str, int]
    of_word: Integers
    rarities: Floats
    """One over the share of the text that the word's class has."""


class Words(NamedTuple):
    keys: list[str]
    tokens: Integers
    """The running text, as indexes into `keys`."""
    starts: Integers
    """Where each sentence starts in `tokens`, and where the last one ends."""
    lengths: Integers
    """Of each sentence, in characters."""
    stems: Classes
    roots: Classes
    sounds: Classes

    def within(self, sentences: range) -> tuple[Integers, Integers]:
        """The tokens of some sentences, and where each sentence starts among them."""
        starts = self.starts[sentences.start : sentences.stop + 1]
        return self.tokens[starts[0] : starts[-1]], starts - starts[0]


def read(sentences: Sequence[str], language: Language, habits: Habits) -> Words:
    """Every sentence has at least one token, if only an empty one."""
    tokenize = language.tokenizer().words
    numbers = numbering()
    chunks = [sentence[:MAX_CHARACTERS].split() for sentence in sentences]
    known = {
        chunk: [numbers[lookup_key(form)] for form in tokenize(chunk.replace("-", " "))]
        for chunk in dict.fromkeys(chain.from_iterable(chunks))
    }
    rows = [[word for chunk in row for word in known[chunk]] or [numbers[""]] for row in chunks]
    keys = list(numbers)
    tokens = np.fromiter(chain.from_iterable(rows), np.int32)
    counts = np.bincount(tokens)

    stem_length, listed = habits.vocabulary
    stems = [stem(key, stem_length) for key in keys]
    usual = habits.frequencies[[listed.get(each, len(listed)) for each in stems]] + 1
    expected = _PRIOR_TOKENS * usual / habits.frequencies.sum()

    def classes(names: list[str]) -> Classes:
        numbers = numbering()
        of_word = np.array([numbers[name] for name in names])
        frequencies = np.bincount(of_word, counts)[of_word] + expected
        rarities = (len(tokens) + _PRIOR_TOKENS) / frequencies
        return Classes(dict(numbers), of_word, rarities.astype(np.float32))

    return Words(
        keys,
        tokens,
        starts_of(np.array([len(row) for row in rows])),
        np.array([sum(map(len, row)) + len(row) for row in chunks]),
        classes(stems),
        classes([root(key) for key in keys]),
        classes([_sound_class(key) for key in keys]),
    )


def root(key: str) -> str:
    """What the inflected forms of a word share, in either language."""
    if not key.isascii() and (readings := bundled_morphology().listed(key)):
        key = lookup_key(readings[0].lemma)
    return stem(key, _ROOT_LENGTH)


def _sound_class(key: str) -> str:
    """Empty for a word too short to be known by its sound. A number is its own sound."""
    code, weight = sound(key.replace(",", "") if key[:1].isdigit() else key)
    return str(code) if weight else ""
