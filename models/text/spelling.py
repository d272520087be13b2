"""Which way of writing in Latin letters some words look like.

Each spelling has a list of its commonest words and, for all the others, counts of letter trigrams.
Both are made by packaging/data/spelling.py.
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
    common_words: dict[str, dict[str, float]]
    hindi_words: frozenset[str]


def trigrams(word: str) -> Iterator[str]:
    padded = f"^^{word}$"
    return (padded[start : start + 3] for start in range(len(word) + 1))


def likelihoods(words: Iterable[str]) -> dict[Spelling, float]:
    """The log likelihood of one or more words in each spelling."""
    return dict(zip(_SPELLINGS, _add(map(_word_likelihoods, words)), strict=True))


def is_hindi_word(word: str) -> bool:
    """Whether this is WX for a common Hindi word, or for any that looks like an English one."""
    return word in _table().hindi_words


def _add(rows: Iterable[tuple[float, ...]]) -> Iterator[float]:
    return map(sum, zip(*rows, strict=True))


@lru_cache(maxsize=1 << 17)
def _word_likelihoods(word: str) -> tuple[float, ...]:
    by_letters = _add(map(_trigram_likelihoods, trigrams(word)))
    shares = _table().common_words.get(word, {})
    return tuple(
        math.log(math.exp(likelihood) + shares[spelling]) if spelling in shares else likelihood
        for spelling, likelihood in zip(_SPELLINGS, by_letters, strict=True)
    )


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
    common_words: dict[str, dict[str, float]] = {}
    for name, per_million in stored["common_words"].items():
        for word, count in per_million.items():
            common_words.setdefault(word, {})[name] = count / 1e6
    return _Table(grams, contexts, common_words, frozenset(stored["hindi_words"]))
