"""Words as the models see them: spellings pooled, and Hindi numbered."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import starts_of
from models.analysis.words import Word
from models.ngrams import Array
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation
from models.translation.protocol import Tokens
from models.translation.statistical.hashing import codes

BOUNDARY, UNKNOWN = 0, 1
RESERVED = 2
"""The number of the first real word."""

_ENDINGS = "ों ें ीं ता ती ते ना नी ने या गा गी गे कर ित िक ा ी े ए ई ं".split()
_ENDING = re.compile(f"(?<=..)(?:{'|'.join(_ENDINGS)})$")
_DEVANAGARI = re.compile("[अ-ह\u0958-\u095f]")
_KINDS = [*_ENDINGS, "no ending", "number", "foreign"]
_OWN_SHAPE = 200
"""So many of the commonest words are each a shape of their own."""
SHAPES = RESERVED + _OWN_SHAPE + len(_KINDS)


class Text(NamedTuple):
    """Sentences end to end."""

    words: Array
    starts: Array
    """Where each sentence starts, and where the last one ends."""

    def sentences(self) -> Array:
        """For each word, the number of its sentence."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def positions(self) -> Array:
        """For each word, its place in its sentence."""
        positions: Array = np.arange(len(self.words)) - self.starts[self.sentences()]
        return positions

    def room(self) -> Array:
        """For each word, how many are left in its sentence, itself included."""
        room: Array = self.starts[self.sentences() + 1] - np.arange(len(self.words))
        return room

    def shares(self) -> Array:
        """For each word, how much of its sentence has gone before, from 0 to 1."""
        shares: Array = self.positions() / np.diff(self.starts)[self.sentences()]
        return shares


def english_key(form: str, word: Word) -> str:
    """Capitals count only where they tell a name from a word: US, WHO."""
    if word.pos == "PUNCT" or (word.pos == "PROPN" and form.isupper()):
        return form
    return lookup_key(form) or form


@lru_cache(maxsize=1 << 17)
def hindi_key(form: str) -> str:
    return lookup_key(form) if _DEVANAGARI.match(form) else form


def _kind(key: str) -> int:
    if ending := _ENDING.search(key):
        return _KINDS.index(ending[0])
    if _DEVANAGARI.match(key) or is_punctuation(key):
        return _KINDS.index("no ending")
    return _KINDS.index("number" if key[0].isdigit() else "foreign")


class Vocabulary:
    """Hindi words, commonest first. Each is written in its commonest spelling."""

    def __init__(self, forms: Sequence[str] = ()) -> None:
        self.forms = ["<s>", "<unk>", *forms]
        keys = [hindi_key(form) for form in forms]
        self._numbers = {key: number for number, key in enumerate(keys, RESERVED)}
        self.stems, self.shapes = _stems(["", "", *keys]), _shapes(["-", "-", *keys])
        common = min(len(self.forms), RESERVED + _OWN_SHAPE)
        self.shapes[:common] = np.arange(common)

    def extended(self, sentences: Iterable[Tokens]) -> Vocabulary:
        """The words that it has keep their numbers."""
        counts: Counter[str] = Counter()
        spellings: dict[str, str] = {}
        for form, count in Counter(chain.from_iterable(sentences)).most_common():
            if self.number(form) == UNKNOWN:
                counts[spellings.setdefault(hindi_key(form), form)] += count
        return Vocabulary([*self.forms[RESERVED:], *(form for form, _ in counts.most_common())])

    def number(self, form: str) -> int:
        return self._numbers.get(hindi_key(form), UNKNOWN)

    def text(self, sentences: Sequence[Tokens]) -> Text:
        words = np.fromiter(map(self.number, chain.from_iterable(sentences)), np.int32)
        return Text(words, starts_of(np.fromiter(map(len, sentences), np.int64)))


class OpenVocabulary:
    """A vocabulary that numbers new words as they come, for the length of one batch."""

    def __init__(self, known: Vocabulary) -> None:
        self._known = known
        self._numbers: dict[str, int] = {}
        self._forms: list[str] = []

    def number(self, form: str) -> int:
        if (number := self._known.number(form)) != UNKNOWN:
            return number
        key = hindi_key(form)
        if key not in self._numbers:
            self._numbers[key] = len(self._known.forms) + len(self._forms)
            self._forms.append(form)
        return self._numbers[key]

    def form(self, number: int) -> str:
        known = self._known.forms
        return known[number] if number < len(known) else self._forms[number - len(known)]

    def symbols(self, words: Array) -> Array:
        """As the language model knows them."""
        return np.where(words < len(self._known.forms), words, UNKNOWN).astype(np.int32)

    def stems(self, words: Array) -> Array:
        stems: Array = np.concatenate([self._known.stems, _stems(self._numbers)])[words]
        return stems

    def shapes(self, words: Array) -> Array:
        shapes: Array = np.concatenate([self._known.shapes, _shapes(self._numbers)])[words]
        return shapes


def _stems(keys: Iterable[str]) -> Array:
    return codes(_ENDING.sub("", key) for key in keys)


def _shapes(keys: Iterable[str]) -> Array:
    """A rare word's shape is its ending, which is what its neighbours agree with."""
    return np.fromiter(map(_kind, keys), np.int32) + RESERVED + _OWN_SHAPE
