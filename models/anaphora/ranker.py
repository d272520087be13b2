"""Step two: a log-linear model that shares one probability among the candidates and none."""

import gzip
import io
import zlib
from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from itertools import accumulate

import msgspec
import numpy as np
from numpy.typing import NDArray

from models.anaphora.features import Question

_MOST_BYTES = 64 * 1024**2
FORMAT = "Sangam anaphora model 1"
"""Changes with the features, for weights mean nothing without them."""

type Weights = Mapping[str, Mapping[str, float]]
"""By context, then by feature."""


class _Saved(msgspec.Struct):
    format: str
    weights: dict[str, dict[str, float]]


class Ranker:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        features = sorted({feature for row in weights.values() for feature in row})
        # Column 0 is that of every feature never seen.
        self._columns = {feature: column for column, feature in enumerate(features, 1)}
        self._sums: dict[tuple[str, ...], NDArray[np.float64]] = {}

    def scores(self, question: Question) -> NDArray[np.float64]:
        column = self._columns.get
        columns = [column(feature, 0) for option in question.options for feature in option]
        starts = [0, *accumulate(map(len, question.options[:-1]))]
        return np.add.reduceat(self._summed(question.contexts)[columns], starts)

    def probabilities(self, question: Question) -> NDArray[np.float64]:
        scores = self.scores(question)
        odds: NDArray[np.float64] = np.exp(scores - scores.max())
        return odds / odds.sum()

    def weight(self, question: Question, feature: str) -> float:
        return float(self._summed(question.contexts)[self._columns.get(feature, 0)])

    def _summed(self, contexts: tuple[str, ...]) -> NDArray[np.float64]:
        if contexts not in self._sums:
            total = np.zeros(len(self._columns) + 1)
            for row in filter(None, map(self.weights.get, contexts)):
                total[[self._columns[feature] for feature in row]] += list(row.values())
            self._sums[contexts] = total
        return self._sums[contexts]

    @cached_property
    def digest(self) -> str:
        return sha256(self.to_bytes()).hexdigest()[:12]

    def to_bytes(self) -> bytes:
        saved = {"format": FORMAT, "weights": self.weights}
        return gzip.compress(msgspec.json.encode(saved, order="deterministic"), mtime=0)

    @classmethod
    def from_bytes(cls, packed: bytes) -> Ranker:
        try:
            with gzip.open(io.BytesIO(packed)) as file:
                saved = msgspec.json.decode(file.read(_MOST_BYTES), type=_Saved)
        except (OSError, EOFError, zlib.error, msgspec.DecodeError) as error:
            raise ValueError("this is not an anaphora model") from error
        if saved.format != FORMAT:
            raise ValueError("this model was saved by another version of Sangam")
        return cls(saved.weights)
