"""Pairs that take the place of others in a document."""

from collections.abc import Sequence

from msgspec import Struct

from models.corpus.decisions import Decision
from models.corpus.pair import Sentence


class NewPair(Struct, frozen=True):
    english: Sentence
    hindi: Sentence
    typed: str
    """The Hindi as it was typed."""
    decisions: Sequence[Decision]
    """A token's id is its position."""


class Run(Struct, frozen=True):
    """New pairs between two that stay. None stands for an end of the document."""

    after: int | None
    before: int | None
    pairs: Sequence[NewPair]


class Replacement(Struct, frozen=True):
    document_id: int
    retired: Sequence[int]
    runs: Sequence[Run]
