"""What the linguist has said of each word and each word pair, over the whole project."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product, repeat
from typing import Any, NamedTuple

import numpy as np

from models.alignment.combiner.arrays import Floats
from models.alignment.combiner.sides import lexemes
from models.corpus.pair import Language, Link, Pair
from models.corpus.status import Status, decided, status_of
from models.resources.protocol import Evidence


class Recalled(NamedTuple):
    """Counts for a batch: the first two for each cell, the others for each token."""

    confirmed: Floats
    rejected: Floats
    linked: dict[Language, Floats]
    unlinked: dict[Language, Floats]


def checked_links(pair: Pair) -> Sequence[Link]:
    """The links that may teach."""
    made = pair.annotation
    return [link for link in made.links if link not in made.in_bulk] if made.in_bulk else made.links


def is_wholly_checked(pair: Pair) -> bool:
    return not pair.annotation.in_bulk and status_of(pair) is Status.DONE


class Memory:
    def __init__(self) -> None:
        self._confirmed: Counter[tuple[str, str]] = Counter()
        self._rejected: Counter[tuple[str, str]] = Counter()
        self._linked = {language: Counter[str]() for language in Language}
        self._unlinked = {language: Counter[str]() for language in Language}

    def learn(self, evidence: Evidence) -> None:
        for counter, found in self._counted(evidence):
            counter.update(found)

    def forget(self, evidence: Evidence) -> None:
        for counter, found in self._counted(evidence):
            counter.subtract(found)

    def recall(self, batch: Sequence[Evidence]) -> Recalled | None:
        if not (self._rejected or any(self._linked.values()) or any(self._unlinked.values())):
            return None
        words = {language: [lexemes(each, language) for each in batch] for language in Language}
        cells = list(chain.from_iterable(map(product, *words.values(), strict=True)))
        return Recalled(
            _counts(self._confirmed, cells),
            _counts(self._rejected, cells),
            {side: _counts(self._linked[side], chain(*words[side])) for side in Language},
            {side: _counts(self._unlinked[side], chain(*words[side])) for side in Language},
        )

    def _counted(self, evidence: Evidence) -> list[tuple[Counter[Any], list[Any]]]:
        pair = evidence.pair
        english, hindi = lexemes(evidence, Language.ENGLISH), lexemes(evidence, Language.HINDI)
        checked = checked_links(pair)
        links = [link for link in checked if link.english and link.hindi]
        spare = [j for link in checked if not link.english for j in link.hindi]
        if is_wholly_checked(pair):
            # Accepting a sentence records nothing of the Hindi words that it leaves over.
            spare += set(range(len(hindi))) - decided(pair, Language.HINDI)
        return [
            (
                self._confirmed,
                [(english[i], hindi[j]) for k in links for i in k.english for j in k.hindi],
            ),
            (self._rejected, [(english[i], hindi[j]) for i, j in pair.annotation.rejected]),
            (self._linked[Language.ENGLISH], [english[i] for k in links for i in k.english]),
            (self._linked[Language.HINDI], [hindi[j] for k in links for j in k.hindi]),
            (
                self._unlinked[Language.ENGLISH],
                [english[i] for link in checked if not link.hindi for i in link.english],
            ),
            (self._unlinked[Language.HINDI], [hindi[j] for j in spare]),
        ]


def _counts(counter: Counter[Any], keys: Iterable[object]) -> Floats:
    return np.fromiter(map(counter.get, keys, repeat(0)), np.float32)
