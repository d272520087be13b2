"""What the aligner has learnt, and its file."""

import io
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from models.alignment.statistical.corpus import Flags, Floats, Integers
from models.alignment.statistical.text import Vocabulary

_RATE_PRIOR = 2


class Entries(NamedTuple):
    """How often English stems were linked with Hindi stems."""

    english: Integers
    hindi: Integers
    counts: Floats


class Habits(NamedTuple):
    """How one language's stems behave. All arrays but `jumps` have an item per stem."""

    vocabulary: Vocabulary
    frequencies: Floats
    linked: Floats
    """How many of the stem's tokens had a link."""
    auxiliaries: Flags
    jumps: Floats
    """For each context, the probabilities of the jumps. Model 1 has no contexts."""

    def link_rates(self) -> Floats:
        """How often each stem has a link, as a multiple of the average. Function words are low."""
        average = (self.linked.sum() + 1) / (self.frequencies.sum() + 1)
        rates: Floats = (self.linked + _RATE_PRIOR) / (self.frequencies + _RATE_PRIOR) / average
        return rates


class Model(NamedTuple):
    entries: Entries
    english: Habits
    hindi: Habits

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = self.entries._asdict()
        for language, habits in (("english", self.english), ("hindi", self.hindi)):
            stems = "".join([f"{stem}\n" for stem in habits.vocabulary.numbers])
            arrays[f"{language}.stems"] = np.frombuffer(stems.encode(), np.uint8)
            arrays[f"{language}.stem_length"] = habits.vocabulary.stem_length
            for field in Habits._fields[1:]:
                arrays[f"{language}.{field}"] = getattr(habits, field)
        file = io.BytesIO()
        np.savez_compressed(file, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            entries = Entries(*(arrays[field] for field in Entries._fields))
            return cls(entries, _habits(arrays, "english"), _habits(arrays, "hindi"))


def _habits(arrays: Mapping[str, Any], language: str) -> Habits:
    stems = arrays[f"{language}.stems"].tobytes().decode().split("\n")[:-1]
    numbers = {stem: number for number, stem in enumerate(stems)}
    return Habits(
        Vocabulary(int(arrays[f"{language}.stem_length"]), numbers),
        *(arrays[f"{language}.{field}"] for field in Habits._fields[1:]),
    )
