"""Pairs that take the place of others in a document."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from models.corpus.decisions import Decision
from models.corpus.pair import Sentence


class NewPair(Struct, frozen=True):
    english: Sentence
    hindi: Sentence
    typed: str
    """The Hindi as it was typed."""
    decisions: Sequence[Decision]
    """A token's id is its position."""

    def adding(self, *decisions: Decision) -> Self:
        return replace(self, decisions=[*self.decisions, *decisions])


class Run(Struct, frozen=True):
    """New pairs between two that stay. None stands for an end of the document."""

    after: int | None
    before: int | None
    pairs: Sequence[NewPair]

    @classmethod
    def over(
        cls, ids: Sequence[int] | NDArray[np.int64], gone: range, pairs: Sequence[NewPair]
    ) -> Self:
        """In the place of some rows of the document that has these ids."""
        after = int(ids[gone.start - 1]) if gone.start else None
        return cls(after, int(ids[gone.stop]) if gone.stop < len(ids) else None, pairs)


class Replacement(Struct, frozen=True):
    document_id: int
    retired: Sequence[int]
    runs: Sequence[Run]
