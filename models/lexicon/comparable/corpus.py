"""One language's tagged text, as arrays."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from models.errors import SangamError
from models.text.keys import lookup_key

Array = NDArray[Any]

MAX_CORPUS_TOKENS = 50_000_000


class Token(NamedTuple):
    form: str
    lemma: str
    tag: str

    @property
    def is_inflected(self) -> bool:
        return lookup_key(self.form) != lookup_key(self.lemma)


@dataclass(frozen=True)
class Corpus:
    name: str
    """What a message calls it."""
    types: list[Token]
    tokens: Array
    """The number of each token's type."""
    sentences: Array
    """The number of each token's sentence."""

    @classmethod
    def of(cls, name: str, sentences: Iterable[Iterable[Token]]) -> Self:
        numbers: dict[Token, int] = {}
        tokens, lengths = array("i"), array("i")
        for sentence in sentences:
            before = len(tokens)
            tokens.extend([numbers.setdefault(token, len(numbers)) for token in sentence])
            if len(tokens) > MAX_CORPUS_TOKENS:
                raise SangamError(f"{name}: the limit is {MAX_CORPUS_TOKENS:,} tokens a side.")
            if len(tokens) > before:
                lengths.append(len(tokens) - before)
        if not tokens:
            raise SangamError(f"{name}: there is no text here.")
        numbered = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
        return cls(name, list(numbers), np.asarray(tokens), numbered)
