"""What is known of a project's pronouns. A sentence is named by its id, a token by its position."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from models.analysis.words import Word
from models.anaphora.values import Mention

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

    def mention(self, sentence: int) -> Mention:
        """As the resolver has it, in the sentence of this number."""
        return Mention(sentence, self.tokens[0], self.tokens[-1] + 1, self.head)

    def is_in(self, forms: Sequence[str]) -> bool:
        """Whether a sentence with these tokens still has it in this place."""
        return " ".join(forms[at] for at in self.tokens if at < len(forms)) == self.text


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
    rejections: int = 0
    """How many the linguist had made for this pronoun when it was resolved."""


class Context(Struct, frozen=True, array_like=True):
    """What the rest of its document says of one pair."""

    references: tuple[Reference, ...] = ()
    recent: tuple[Word, ...] = ()
    """The Hindi nouns of the last few sentences."""


type Resolved = Mapping[int, Context]
"""Some consecutive sentences."""
