"""Sentence pairs as flat arrays of numbers."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.alignment.combiner.memory import checked_links
from models.corpus.pair import MAX_TOKENS, Annotation, Link, Pair, Sentence

Integers = NDArray[np.signedinteger]
Floats = NDArray[np.floating]
Flags = NDArray[np.bool]

FREE = 0
"""The group of a token that no decision covers."""
ALONE = -1
"""The group of a token that has no counterpart."""
GUESSED = 2 * MAX_TOKENS
"""Groups above this are an earlier round's guesses."""

_CHUNK_CELLS = 1 << 19
_BLOCK_TOKENS = 1 << 20


class Side(NamedTuple):
    forms: list[str]
    tokens: Integers
    """The running text, as indexes into `forms`."""
    starts: Integers
    """Where each sentence starts in `tokens`, and where the last one ends."""
    groups: Integers
    """For each token FREE, ALONE, or a number shared by the tokens of its link."""


class Corpus(NamedTuple):
    english: Side
    hindi: Side
    rejected: Integers
    """Rows of a pair's index, an English position and a Hindi position, in the pairs' order."""

    def chunks(self) -> list[range]:
        """Runs of pairs that are about the same work. They do not depend on the machine."""
        cells = (np.diff(self.english.starts) + 1) * (np.diff(self.hindi.starts) + 1)
        return even_runs(cells, _CHUNK_CELLS)


def even_runs(costs: Integers, budget: int) -> list[range]:
    """Cuts a sequence into runs that each cost about the budget."""
    firsts = np.flatnonzero(np.diff(np.cumsum(costs) // budget, prepend=-1))
    return [range(*ends) for ends in pairwise([*firsts.tolist(), len(costs)])]


def starts_of(sizes: Integers) -> Integers:
    """Where each item starts when they are laid end to end, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(sizes)))


def ranges(firsts: Integers, sizes: Integers) -> Integers:
    """Runs of consecutive numbers, end to end."""
    starts = starts_of(sizes)
    return np.repeat(firsts - starts[:-1], sizes) + np.arange(starts[-1])


def totals(keys: Integers, size: int, values: Floats | Flags | Integers | None = None) -> Floats:
    """`np.bincount` a block at a time, since it first widens all its input to 64 bits."""
    sums = np.zeros(size)
    for start in range(0, len(keys), _BLOCK_TOKENS):
        block = slice(start, start + _BLOCK_TOKENS)
        sums += np.bincount(keys[block], None if values is None else values[block], size)
    return sums


def numbering() -> defaultdict[str, int]:
    """Gives each new string the next number."""
    return defaultdict(count().__next__)


class _SideEncoder:
    def __init__(self) -> None:
        self._numbers = numbering()
        self._tokens = array("i")
        self._starts = array("q", [0])
        self._groups = array("h")

    def add(self, forms: Sequence[str], groups: Sequence[int]) -> None:
        self._tokens.extend(map(self._numbers.__getitem__, forms))
        self._starts.append(len(self._tokens))
        self._groups.extend(groups)

    def finish(self) -> Side:
        arrays = map(np.asarray, (self._tokens, self._starts, self._groups))
        return Side(list(self._numbers), *arrays)


def encode(pairs: Iterable[Pair]) -> Corpus:
    english, hindi = _SideEncoder(), _SideEncoder()
    rejected: list[tuple[int, int, int]] = []
    for index, pair in enumerate(pairs):
        english_groups = [FREE] * len(pair.english.forms)
        hindi_groups = [FREE] * len(pair.hindi.forms)
        for group, link in (
            *enumerate(pair.annotation.guessed, GUESSED + 1),
            *enumerate(checked_links(pair), 1),
        ):
            group = group if link.english and link.hindi else ALONE
            for position in link.english:
                english_groups[position] = group
            for position in link.hindi:
                hindi_groups[position] = group
        english.add(pair.english.forms, english_groups)
        hindi.add(pair.hindi.forms, hindi_groups)
        rejected.extend((index, *cell) for cell in pair.annotation.rejected)
    return Corpus(english.finish(), hindi.finish(), np.array(rejected, np.int32).reshape(-1, 3))


def lessons(pair: Pair) -> list[Pair]:
    """What may be learnt from a pair.

    Each confirmed link is also a pair of its own, so that one decision outweighs one guess.
    """
    annotation = pair.annotation
    if annotation.bad_pair:
        return []
    if annotation.corrections:
        wrong = [link for link, _ in annotation.corrections]
        english = set(range(len(pair.english.forms))).difference(*(w.english for w in wrong))
        hindi = set(range(len(pair.hindi.forms))).difference(*(w.hindi for w in wrong))
        pair = _excerpt(pair, sorted(english), sorted(hindi), checked_links(pair))
    confirmed = [link for link in checked_links(pair) if link.english and link.hindi]
    return [pair, *(_excerpt(pair, link.english, link.hindi, [link]) for link in confirmed)]


def _excerpt(
    pair: Pair, english: Sequence[int], hindi: Sequence[int], links: Sequence[Link]
) -> Pair:
    """The pair cut down to the tokens at some positions."""
    new_english = {old: new for new, old in enumerate(english)}
    new_hindi = {old: new for new, old in enumerate(hindi)}
    kept_links = tuple(
        Link(
            tuple(new_english[i] for i in link.english if i in new_english),
            tuple(new_hindi[j] for j in link.hindi if j in new_hindi),
        )
        for link in links
    )
    rejected = frozenset(
        (new_english[i], new_hindi[j])
        for i, j in pair.annotation.rejected
        if i in new_english and j in new_hindi
    )
    return Pair(
        pair.id,
        Sentence.of(pair.english.text, tuple(pair.english.spans[i] for i in english)),
        Sentence.of(pair.hindi.text, tuple(pair.hindi.spans[j] for j in hindi)),
        Annotation(links=kept_links, rejected=rejected),
    )
