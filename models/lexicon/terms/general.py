"""How frequent words are in general English. packaging/data/general_english.py has the source."""

import re
from functools import cache

from models.bundled import DATA
from models.packed import unpack

TABLE = DATA / "terms" / "general-english.json.gz"

_WORD = re.compile("[^ -]+")
_SHARE_OF_RAREST = 0.2
"""A phrase is not listed; it is taken to have this share of the uses of its rarest word."""


def per_million(phrase: str) -> float:
    """Of a word or phrase in lower case. 0 if a word is too rare for the table."""
    words = [word for word in _WORD.findall(phrase) if not word.isdigit()]
    rarest = min((_table().get(word, 0.0) for word in words), default=0.0)
    return rarest * _SHARE_OF_RAREST if len(words) > 1 else rarest


@cache
def _table() -> dict[str, float]:
    bands = unpack(TABLE, list[tuple[float, list[str]]])
    return {word: frequency for frequency, words in bands for word in words}
