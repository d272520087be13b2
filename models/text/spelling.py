"""Which way of writing in Latin letters some words look like, by their letter trigrams.

The counts are made by packaging/data/spelling.py.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from models.bundled import DATA

TABLE = DATA / "spelling.json"


class Spelling(StrEnum):
    WX = "wx"
    ENGLISH = "english"
    CASUAL = "casual"
    IAST = "iast"
    ITRANS = "itrans"
    HARVARD_KYOTO = "hk"
    SLP1 = "slp1"
    KRUTI_DEV = "kruti-dev"
    UNKNOWN = "unknown"  # Has no counts, so every letter is as likely as any other.


_SPELLINGS = tuple(Spelling)
_ALPHABET_SIZE = 60
# How many observations a context needs before it counts for as much as the shorter one.
_SMOOTHING = 20


@dataclass(frozen=True)
class _Table:
    grams: dict[str, dict[str, int]]
    contexts: dict[str, dict[str, int]]
    hindi_words: frozenset[str]


def trigrams(word: str) -> Iterator[str]:
    padded = f"^^{word}$"
    return (padded[start : start + 3] for start in range(len(word) + 1))


def likelihoods(words: Iterable[str]) -> dict[Spelling, float]:
    """The log probability of one or more words in each spelling."""
    return dict(zip(_SPELLINGS, _add(map(_word_likelihoods, words)), strict=True))


def is_hindi_word(word: str) -> bool:
    """Whether an English word, or a very short one, is also a Hindi word when read as WX."""
    return word in _table().hindi_words


def _add(rows: Iterable[tuple[float, ...]]) -> Iterator[float]:
    return map(sum, zip(*rows, strict=True))


@lru_cache(maxsize=1 << 17)
def _word_likelihoods(word: str) -> tuple[float, ...]:
    return tuple(_add(map(_trigram_likelihoods, trigrams(word))))


@lru_cache(maxsize=1 << 16)
def _trigram_likelihoods(trigram: str) -> tuple[float, ...]:
    return tuple(math.log(_probability(trigram, spelling)) for spelling in _SPELLINGS)


def _probability(trigram: str, spelling: Spelling) -> float:
    """Of the last letter after the two before it, interpolated with the shorter contexts."""
    grams, contexts = _table().grams[spelling], _table().contexts[spelling]
    probability = 1 / _ALPHABET_SIZE
    for gram in (trigram[2:], trigram[1:], trigram):
        seen = grams.get(gram, 0) + _SMOOTHING * probability
        probability = seen / (contexts.get(gram[:-1], 0) + _SMOOTHING)
    return probability


@cache
def _table() -> _Table:
    stored = json.loads(TABLE.read_bytes())
    grams: dict[str, dict[str, int]] = {}
    contexts: dict[str, dict[str, int]] = {}
    for name, counts in stored["trigrams"].items():
        grams[name], contexts[name] = Counter(), Counter()
        for trigram, count in counts.items():
            for gram in (trigram[2:], trigram[1:], trigram):
                grams[name][gram] += count
                contexts[name][gram[:-1]] += count
    return _Table(grams, contexts, frozenset(stored["hindi_words"]))
