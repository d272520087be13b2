"""Byte-pair encoding (Sennrich, Haddow and Birch 2016) of text that is already in tokens.

The tokenizers library can apply such a model, but has no trainer for one.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise

PADDING, EDGE, UNKNOWN = range(3)
"""`EDGE` ends a sentence, and is what the decoder starts from."""
LONGEST_SENTENCE = 256

_SPECIAL = 3
_START = " "  # Marks the first subword of a token, since no token holds white space.
_LONGEST_TOKEN = 40


def _letters(token: str) -> list[str]:
    return [_START + token[0], *token[1:]]


def _merged(parts: Sequence[str], pair: tuple[str, str]) -> list[str]:
    merged: list[str] = []
    for part in parts:
        if merged and (merged[-1], part) == pair:
            merged[-1] += part
        else:
            merged.append(part)
    return merged


def learn_subwords(counts: Mapping[str, int], size: int) -> list[str]:
    """At most `size` subwords: the commonest letters, then the merges in the order made."""
    words = [_letters(token[:_LONGEST_TOKEN]) for token in counts]
    weights = list(counts.values())
    letters: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    holders: defaultdict[tuple[str, str], set[int]] = defaultdict(set)
    for at, word in enumerate(words):
        for letter in word:
            letters[letter] += weights[at]
        for pair in pairwise(word):
            pairs[pair] += weights[at]
            holders[pair].add(at)
    room = size - _SPECIAL
    subwords = dict.fromkeys(letter for letter, _ in letters.most_common(room // 2))
    queue = [(-count, pair) for pair, count in pairs.items()]
    heapq.heapify(queue)
    while queue and len(subwords) < room:
        priority, best = heapq.heappop(queue)
        if -priority != pairs[best] or pairs[best] < 2:
            continue
        subwords["".join(best)] = None
        changes: Counter[tuple[str, str]] = Counter()
        for at in holders.pop(best):
            for pair in pairwise(words[at]):
                changes[pair] -= weights[at]
            words[at] = _merged(words[at], best)
            for pair in pairwise(words[at]):
                changes[pair] += weights[at]
                holders[pair].add(at)
        for pair, change in changes.items():
            if change:
                pairs[pair] += change
                heapq.heappush(queue, (-pairs[pair], pair))
    return list(subwords)


class Subwords:
    def __init__(self, subwords: Sequence[str]) -> None:
        self._texts = [""] * _SPECIAL + list(subwords)
        self._ids = {subword: at for at, subword in enumerate(subwords, _SPECIAL)}
        self._of = lru_cache(maxsize=1 << 16)(self._cut)

    def __len__(self) -> int:
        return len(self._texts)

    def encode(self, tokens: Iterable[str]) -> tuple[list[int], list[int]]:
        """The subwords, ending in `EDGE`, and for each but that the position of its token.

        Past `LONGEST_SENTENCE`, the longest tokens lose their ends, so that none is left out.
        """
        cuts = [self._of(token) for token in tokens]
        for _ in range(sum(map(len, cuts)) + 1 - LONGEST_SENTENCE):
            longest = max(range(len(cuts)), key=lambda at: len(cuts[at]))
            cuts[longest] = cuts[longest][:-1]
        owners = [position for position, cut in enumerate(cuts) for _ in cut]
        return [*chain.from_iterable(cuts), EDGE], owners

    def decode(self, ids: Iterable[int]) -> tuple[list[str], list[int]]:
        """The tokens, and for each subword the position of its token."""
        tokens: list[str] = []
        owners: list[int] = []
        for at in ids:
            text = self._texts[at]
            if text.startswith(_START) or not tokens:
                tokens.append("")
            tokens[-1] += text.removeprefix(_START)
            owners.append(len(tokens) - 1)
        return tokens, owners

    def _cut(self, token: str) -> list[int]:
        if not 0 < len(token) <= _LONGEST_TOKEN:
            return [UNKNOWN]
        parts = _letters(token)
        while known := [
            (self._ids[left + right], (left, right))
            for left, right in pairwise(parts)
            if left + right in self._ids
        ]:
            parts = _merged(parts, min(known)[1])
        return [self._ids.get(part, UNKNOWN) for part in parts]
