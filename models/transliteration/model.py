"""The joint-sequence model, which both spells a word and weighs a pair of words.

Words are given as `letters.py` reads them. The bundled model is made by
packaging/data/transliteration.py.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from string import ascii_lowercase

import numpy as np

from models.transliteration import kernels
from models.transliteration.kernels import Array, Graphones, Ngrams
from models.transliteration.letters import DEVANAGARI, MAX_LETTERS, hindi_letters

_SYMBOLS = {
    ord(letter): symbol
    for alphabet in (ascii_lowercase, DEVANAGARI)
    for symbol, letter in enumerate(alphabet, 1)
}
ENGLISH_SYMBOLS = len(ascii_lowercase) + 1
HINDI_SYMBOLS = len(DEVANAGARI) + 1

_WELL_FORMED = re.compile("(?:(?:[अ-औ]|(?:[क-ह]़?्)*[क-ह]़?[ा-ौ]?)[ंः]?)+")
_NEVER = 1e-300
_REMEMBERED = 1 << 16


def symbols(letters: str) -> bytes:
    return letters.translate(_SYMBOLS).encode()


class Reading(IntEnum):
    """How much is put down to slips of the pen. Each has its own calibration."""

    STRICT = 0
    LENIENT = 1


_SLIPS = {Reading.STRICT: 1e-4, Reading.LENIENT: 1e-3}


class Model:
    """`tables` has the graphones, three n-gram models, and weights for `evidence`."""

    def __init__(self, tables: Mapping[str, Array]) -> None:
        self._joint = _ngrams(tables, "joint")
        self._weights: list[list[float]] = tables["weights"].tolist()
        english, hindi = _ngrams(tables, "english"), _ngrams(tables, "hindi")
        self._english = lru_cache(_REMEMBERED)(lambda word: _alone(english, word))
        self._hindi = lru_cache(_REMEMBERED)(lambda word: _alone(hindi, word))
        # Each is its letter and then its Devanagari. The first stands for the boundary.
        graphones: list[str] = tables["graphones"].tolist()
        self._pieces = [graphone[1:] for graphone in graphones]
        keys = [symbols(hindi_letters(piece)) for piece in self._pieces]
        letters = [int.from_bytes(symbols(graphone[:1])) for graphone in graphones]
        self._graphones = Graphones(
            np.searchsorted(letters, np.arange(ENGLISH_SYMBOLS + 1)),
            np.array([len(key) for key in keys]),
            np.array([int.from_bytes(key, "little") for key in keys]),
        )

    def evidence(self, english: str, hindi: str, reading: Reading) -> tuple[float, ...]:
        """How much likelier the words are together than unrelated, and how closely they fit."""
        source, source_alone = self._english(english)
        target, target_alone = self._hindi(hindi)
        joint = kernels.pair_probability(
            self._joint, self._graphones, source, target, _SLIPS[reading]
        )
        together = math.log(joint + _NEVER)
        ratio = together - source_alone - target_alone
        length = len(english) + len(hindi)
        return 1.0, ratio, ratio / length, together / length, length

    def odds(self, english: str, hindi: str, reading: Reading) -> float:
        """Log odds that one word spells the other, where one pair in 21 does."""
        if not (0 < len(english) <= MAX_LETTERS and 0 < len(hindi) <= MAX_LETTERS):
            return -math.inf
        return math.sumprod(self._weights[reading], self.evidence(english, hindi, reading))

    def spellings(self, english: str, beam: int) -> dict[str, float]:
        """Up to `beam` spellings, each with its joint probability."""
        found: defaultdict[str, float] = defaultdict(float)
        if 0 < len(english) <= MAX_LETTERS:
            paths, masses = kernels.best_paths(self._joint, self._graphones, symbols(english), beam)
            for path, mass in zip(paths.tolist(), masses.tolist(), strict=True):
                spelling = "".join([self._pieces[graphone] for graphone in path])
                if mass and _WELL_FORMED.fullmatch(spelling):
                    found[spelling] += mass
        return found


def _alone(model: Ngrams, letters: str) -> tuple[bytes, float]:
    word = symbols(letters)
    return word, math.log(kernels.word_probability(model, word) + _NEVER)


def _ngrams(tables: Mapping[str, Array], name: str) -> Ngrams:
    fanouts = [np.ones(1, np.int32), tables[f"{name}_fanouts"]]
    return Ngrams(
        tables[f"{name}_symbols"],
        np.concatenate(fanouts).cumsum(dtype=np.int32),
        tables[f"{name}_shorter"],
        np.exp(tables[f"{name}_probabilities"], dtype=np.float32),
        np.exp(tables[f"{name}_backoffs"], dtype=np.float32),
    )
