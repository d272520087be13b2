"""Numbers that stand for words and for sequences of them, the same in every process."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

import numpy as np

from models.ngrams import Array

MULTIPLIER = -0x61C8864680B583EB
"""2**64 over the golden ratio, as a signed number."""


@lru_cache(maxsize=1 << 17)
def code(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def codes(texts: Iterable[str]) -> Array:
    return np.fromiter(map(code, texts), np.int64)


def joined(first: Array | int, second: Array) -> Array:
    """The codes of pairs. `first` is a code, or a constant, and `second` may be a small number."""
    mixed: Array = (first + second.astype(np.int64, copy=False)) * MULTIPLIER
    mixed ^= mixed >> 29
    return mixed


def phrase_codes(words: Array, longest: int) -> Array:
    """A row for each length from 1, with the code of the phrase that starts at each word."""
    rows = np.empty((longest, len(words)), np.int64)
    for extra in range(longest):
        rows[extra] = joined(rows[extra - 1] if extra else 1, np.roll(words, -extra))
    return rows


def find(keys: Array, sought: Array) -> tuple[Array, Array]:
    """Where the run of each sought key starts among the sorted keys, and how long it is."""
    order = np.argsort(sought)  # In order, the searches stay within the processor's cache.
    firsts, ends = np.empty_like(order), np.empty_like(order)
    firsts[order] = np.searchsorted(keys, sought[order])
    ends[order] = np.searchsorted(keys, sought[order], side="right")
    return firsts, ends - firsts
