"""How frequent words are in general English. packaging/data/general_english.py has the source."""

import re
from functools import cache

from models.bundled import DATA
from models.packed import unpack

TABLE = DATA / "terms" / "general-english.json.gz"

_WORD = re.compile("[^ -]+")
_COMMON = 3
_SHARE_OF_RAREST = 0.2
"""A phrase is not listed; it is taken to have this share of the uses of its rarest word."""


def words_of(phrase: str) -> list[str]:
    """With the parts of a hyphenated word, and without numbers."""
    return [word for word in _WORD.findall(phrase) if not word.isdigit()] or [phrase]


def common_words() -> list[str]:
    return [word for word, frequency in _table().items() if frequency >= _COMMON]


def per_million(phrase: str) -> float:
    """Of a word or phrase in lower case. 0 if a word is too rare for the table."""
    words = words_of(phrase)
    rarest = min(_table().get(word, 0.0) for word in words)
    return rarest * _SHARE_OF_RAREST if len(words) > 1 else rarest


@cache
def _table() -> dict[str, float]:
    bands = unpack(TABLE, list[tuple[float, list[str]]])
    return {word: frequency for frequency, words in bands for word in words}
