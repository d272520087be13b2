"""The networks and their file. Training runs the same arithmetic on JAX's arrays."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np

from models.alignment.combiner.arrays import Floats, Integers
from models.alignment.combiner.sides import Vocabulary
from models.bundled import DATA
from models.corpus.pair import Language

MODEL = DATA / "combiner" / "model.npz"


class Tokens(NamedTuple):
    """One side's inputs, with a row for each token."""

    measures: Floats
    traits: Integers
    of_cells: Integers


class Inputs(NamedTuple):
    cells: Floats
    english: Tokens
    hindi: Tokens


class Network(NamedTuple):
    """Two hidden layers. A token's share of the first is worked out once for all its cells."""

    cells: Floats
    english_measures: Floats
    english_traits: Floats
    hindi_measures: Floats
    hindi_traits: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def log_odds(self, inputs: Inputs) -> Floats:
        english = _share(inputs.english, self.english_measures, self.english_traits)
        hindi = _share(inputs.hindi, self.hindi_measures, self.hindi_traits)
        first = inputs.cells @ self.cells
        first += (english + self.first_bias)[inputs.english.of_cells]
        first += hindi[inputs.hindi.of_cells]
        second = first.clip(0) @ self.second + self.second_bias
        log_odds: Floats = second.clip(0) @ self.last + self.last_bias
        return log_odds


def _share(tokens: Tokens, measures: Floats, traits: Floats) -> Floats:
    share: Floats = tokens.measures @ measures + traits[tokens.traits.T].sum(axis=0)
    return share


class Model(NamedTuple):
    vocabularies: dict[Language, Vocabulary]
    stages: list[Network]
    confidence: Floats
    """The weights of `grouping.Groups.measures`."""

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"{number}.{name}": weights.astype(np.float16)
            for number, stage in enumerate(self.stages)
            for name, weights in stage._asdict().items()
        }
        words = np.frombuffer(msgspec.json.encode(self.vocabularies), np.uint8)
        np.savez_compressed(path, vocabularies=words, confidence=self.confidence, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            stages = [
                Network(*(arrays[f"{at}.{name}"].astype(np.float32) for name in Network._fields))
                for at in range(len(arrays) // len(Network._fields))
            ]
            words = arrays["vocabularies"].tobytes()
            vocabularies = msgspec.json.decode(words, type=dict[Language, Vocabulary])
            return cls(vocabularies, stages, arrays["confidence"])


@cache
def bundled_model() -> Model:
    return Model.load(MODEL)
