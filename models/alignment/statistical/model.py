"""What the aligner has learnt, and its file."""

import io
from typing import NamedTuple, Self

import numpy as np

from models.alignment.statistical.corpus import Floats, Integers


class Entries(NamedTuple):
    """How often English stems were linked with Hindi stems."""

    english: Integers
    hindi: Integers
    counts: Floats


class Habits(NamedTuple):
    """How one language's stems behave. Stems go by falling frequency; a last one is any other."""

    frequencies: Floats
    linked: Floats
    """How many of each stem's tokens had a link."""
    jumps: Floats
    """For each context, the probabilities of the jumps. Model 1 has no contexts."""


class Model(NamedTuple):
    english_stems: dict[str, int]
    hindi_stems: dict[str, int]
    entries: Entries
    english: Habits
    hindi: Habits

    def to_bytes(self) -> bytes:
        stems = [
            np.frombuffer("".join(f"{stem}\n" for stem in side).encode(), np.uint8)
            for side in (self.english_stems, self.hindi_stems)
        ]
        file = io.BytesIO()
        np.savez(file, *stems, *self.entries, *self.english, *self.hindi)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            arrays = iter(file.values())
            english, hindi = (next(arrays).tobytes().decode().split("\n")[:-1] for _ in range(2))
            return cls(
                {stem: number for number, stem in enumerate(english)},
                {stem: number for number, stem in enumerate(hindi)},
                Entries(*(next(arrays) for _ in Entries._fields)),
                Habits(*(next(arrays) for _ in Habits._fields)),
                Habits(*(next(arrays) for _ in Habits._fields)),
            )
