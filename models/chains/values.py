"""What is known of a project's pronouns. A sentence is named by its id, a token by its position."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from models.analysis.words import Word

NOUNS = ("NOUN", "PROPN")

type Spot = tuple[int, int]
"""A sentence and a token."""


class Phrase(Struct, frozen=True, array_like=True, gc=False):
    """A pronoun or a noun phrase."""

    sentence: int
    tokens: tuple[int, ...]
    text: str
    head: int
    form: str
    word: Word
    """Like `form`, the head's."""

    @property
    def spot(self) -> Spot:
        return self.sentence, self.head


class Option(Struct, frozen=True, array_like=True, gc=False):
    antecedent: Phrase | None
    probability: float
    rejected: bool = False


class Standing(StrEnum):
    SUGGESTED = "Suggested"
    CONFIRMED = "Confirmed"
    FLAGGED = "Check again"


class Reference(Struct, frozen=True, array_like=True):
    """A pronoun, or a noun phrase that the linguist has tied to another, and what it stands for."""

    phrase: Phrase
    kind: str
    """The type of pronoun; empty for a noun phrase."""
    antecedent: Phrase | None
    standing: Standing
    confidence: float = 1.0
    reasons: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """The resolver's candidates, best first."""


class Context(Struct, frozen=True, array_like=True):
    """What the rest of its document says of one pair."""

    references: tuple[Reference, ...] = ()
    recent: tuple[Word, ...] = ()
    """The Hindi nouns of the last few sentences."""


class Resolved(Struct, frozen=True):
    """Some consecutive sentences."""

    contexts: Mapping[int, Context]
    namesakes: tuple[tuple[Phrase, ...], ...] = ()
    """Groups of noun phrases that the resolver takes for one thing."""
