"""The company that words keep, and how alike that makes them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from math import log

import numpy as np

from models.corpus.pair import Language, Positions
from models.lexicon.senses.clustering import Matrix
from models.lexicon.senses.linked import Corpus, LinkedPair, Side
from models.lexicon.senses.options import Features
from models.text.keys import term_key

WINDOW = 5
_ROOT = 0.5
_PAIRS_OF_A_WORD, _PAIRS_OF_BACKGROUND = 300, 2_000


class Kind(Enum):
    NEIGHBOURS = auto()
    ALIGNED = auto()
    SENTENCE = auto()
    TAG = auto()
    FRAME = auto()
    """What stands on either side: a function word, or else a part of speech."""


_SHARES = {
    Features.MONOLINGUAL: {Kind.NEIGHBOURS: 1.0},
    Features.BILINGUAL: {Kind.ALIGNED: 1.0},
    Features.SENTENCE: {Kind.SENTENCE: 1.0},
    Features.BOTH: {Kind.ALIGNED: 0.7, Kind.NEIGHBOURS: 0.2, Kind.SENTENCE: 0.1},
}

type Vector = Mapping[str, float]
type Counts = dict[Kind, Counter[str]]
type Occurrence = tuple[LinkedPair, Positions]


class Comparer:
    """For the words of one language."""

    def __init__(self, corpus: Corpus, language: Language) -> None:
        self._corpus, self._own, self._other = corpus, language, language.other
        self.occurrences = cache(self._occurrences)
        self._counts = cache(self._count)
        self._vector = cache(self._weigh)

    def share_linked_to(self, key: str, counterparts: Iterable[str]) -> float:
        linked = self._counts(key)[Kind.ALIGNED]
        return sum(linked[each] for each in counterparts) / max(len(self.occurrences(key)), 1)

    def synonymy(self, keys: Sequence[str], features: Features, headword: str) -> Matrix:
        """For a word's translations. They are all related, so their grammar must weigh heavily.

        Without that, आवश्यकता is nearer to the adjective आवश्यक than to its synonym प्रयोजन.
        """
        meaning = np.zeros((len(keys), len(keys)))
        for kind, share in _SHARES[features].items():
            power = _ROOT if kind is Kind.ALIGNED else 1.0
            vectors = [self._vector(key, kind, power) for key in keys]
            # Every translation goes with the headword, so that says only half as much.
            meaning += share * (_cosines(vectors) + _cosines(vectors, headword)) / 2
        return np.sqrt(meaning) * self._grammar(keys) ** 2

    def relatedness(self, keys: Sequence[str], features: Features) -> Matrix:
        """For any words. What fruits share is many contexts, none of them frequent."""
        shares = _SHARES[features].items()
        meaning = sum(share * self._alike(keys, kind) for kind, share in shares)
        # The root keeps a few close synonyms from outweighing all the fainter likenesses.
        return np.sqrt(self._grammar(keys) * meaning)

    def _grammar(self, keys: Sequence[str]) -> Matrix:
        return self._alike(keys, Kind.TAG) * self._alike(keys, Kind.FRAME)

    def _alike(self, keys: Sequence[str], kind: Kind) -> Matrix:
        return _cosines([self._vector(key, kind, _ROOT) for key in keys])

    def _occurrences(self, key: str) -> list[Occurrence]:
        """One from each pair of a sample."""
        words = tuple(key.split())
        found = []
        for pair in self._corpus.having(key, _PAIRS_OF_A_WORD):
            # A link may cite a phrase whose words are apart, as in काम नहीं किया.
            cited = (it for it in pair.links if term_key(it.cited(self._own)) == key)
            in_a_row = next(pair.side(self._own).places(words), None)
            if positions := in_a_row or next((it.side(self._own) for it in cited), None):
                found.append((pair, positions))
        return found

    def _count(self, key: str) -> Counts:
        counts: Counts = {kind: Counter() for kind in Kind}
        for pair, positions in self.occurrences(key):
            own, first, last = pair.side(self._own), positions[0], positions[-1]
            window = range(max(first - WINDOW, 0), min(last + WINDOW + 1, len(own.tags)))
            counts[Kind.NEIGHBOURS].update(
                _content(own, (it for it in window if it not in positions))
            )
            counts[Kind.ALIGNED].update(self._aligned(pair, positions))
            counts[Kind.SENTENCE].update(self._bag(pair))
            counts[Kind.TAG][own.tags[last]] += 1
            counts[Kind.FRAME].update([f"{_slot(own, first - 1)} _", f"_ {_slot(own, last + 1)}"])
        return counts

    @cached_property
    def _background(self) -> Counts:
        counts: Counts = {kind: Counter() for kind in _SHARES[Features.BOTH]}
        for pair in self._corpus.sample(_PAIRS_OF_BACKGROUND):
            own = pair.side(self._own)
            everywhere = range(len(own.tags))
            counts[Kind.NEIGHBOURS].update(_content(own, everywhere))
            counts[Kind.ALIGNED].update(self._aligned(pair, everywhere))
            counts[Kind.SENTENCE].update(self._bag(pair))
        return counts

    @cached_property
    def _background_sizes(self) -> dict[Kind, int]:
        return {kind: counts.total() + 1 for kind, counts in self._background.items()}

    def _aligned(self, pair: LinkedPair, positions: Sequence[int]) -> list[str]:
        return [
            term_key(each.cited(self._other))
            for each in pair.links
            if any(at in positions for at in each.side(self._own))
        ]

    def _bag(self, pair: LinkedPair) -> list[str]:
        other = pair.side(self._other)
        return list(dict.fromkeys(_content(other, range(len(other.tags)))))

    def _weigh(self, key: str, kind: Kind, power: float) -> Vector:
        """Positive PMI times a power of the count, since PMI alone favours what was seen once."""
        counts = self._counts(key)[kind]
        if kind not in self._background:
            return {feature: count**power for feature, count in counts.items()}
        usual, scale = self._background[kind], self._background_sizes[kind] / (counts.total() or 1)
        return {
            feature: count**power * max(log(scale * count / (usual[feature] + 1)), 0)
            for feature, count in counts.items()
        }


def _content(side: Side, positions: Iterable[int]) -> list[str]:
    return [side.lemmas[at] for at in positions if side.is_content(at)]


def _slot(side: Side, at: int) -> str:
    if not 0 <= at < len(side.tags):
        return ""
    return side.tags[at] if side.is_content(at) else side.lemmas[at]


def _cosines(vectors: Sequence[Vector], left_out: str = "") -> Matrix:
    columns = {left_out: 0}
    places = [[columns.setdefault(it, len(columns)) for it in vector] for vector in vectors]
    rows = np.zeros((len(vectors), len(columns)))
    for row, where, vector in zip(rows, places, vectors, strict=True):
        row[where] = list(vector.values())
    rows[:, 0] = 0
    rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), np.finfo(float).tiny)
    cosines = rows @ rows.T
    np.fill_diagonal(cosines, 1)
    return cosines
