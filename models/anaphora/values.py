"""What the resolver takes and gives. Nothing heavy is imported, so views may use these."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from models.analysis.words import Word


class Sentence(Struct, frozen=True):
    """A Hindi sentence with its analysis, and the annotators' columns if a file had them."""

    forms: Sequence[str]
    words: Sequence[Word]
    tags: Sequence[str] = ()
    """Parts of speech in the Indian treebanks' tag set: NN, PRP, DEM."""
    chunks: Sequence[str] = ()
    """B-NP, I-NP and the like."""
    entities: Sequence[str] = ()
    """B-PERSON and the like."""


class Place(NamedTuple):
    """A token: its sentence's number in the document and its own in the sentence, from 0."""

    sentence: int
    token: int


class Mention(NamedTuple):
    """A noun phrase without its postpositions, or a pronoun: the tokens `start:end`."""

    sentence: int
    start: int
    end: int
    head: int

    @property
    def place(self) -> Place:
        """The head, by which a decision names the mention."""
        return Place(self.sentence, self.head)


type Chain = tuple[Mention, ...]
"""Two or more mentions of one thing, in the order of the text."""


class PronounType(StrEnum):
    THIRD = "third person"
    """वह, उसने, उन्होंने"""
    NEAR = "near third person"
    """यह, इसका, इन्होंने"""
    REFLEXIVE = "reflexive"
    RELATIVE = "relative"
    PLACE = "place"
    FIRST = "first person"
    SECOND = "second person"


class Candidate(Struct, frozen=True):
    mention: Mention
    """A noun phrase: the nearest mention of its chain that is no pronoun."""
    probability: float


class Anaphor(Struct, frozen=True):
    """A pronoun and what it stands for."""

    mention: Mention
    type: PronounType
    candidates: tuple[Candidate, ...]
    """The best first, one for each thing that the pronoun could stand for."""
    antecedent: Mention | None
    """None where it stands for a whole clause, or for nothing that the text names."""
    confidence: float
    """The probability of this answer, whether an antecedent or none."""
    reasons: tuple[str, ...]
    """The main ones in plain words, the weightiest first: "is the subject of its clause"."""
    fixed: bool = False
    """The linguist decided it."""


class Resolution(Struct, frozen=True):
    anaphors: tuple[Anaphor, ...]
    """In the order of the text."""
    chains: tuple[Chain, ...]
    """Those with a pronoun in them, in the order of their first mentions."""


type Decided = Mapping[Place, Place | None]
"""For a pronoun, any token of its antecedent, or None if the linguist says that it has none.

The antecedent may be anywhere in the document, and may be another pronoun. A token that the rules
do not take for a pronoun or a noun phrase becomes one by being named here.
"""


class Labelled(Struct, frozen=True):
    """A document to learn from. It teaches nothing about a pronoun that is not in `decided`."""

    sentences: Sequence[Sentence]
    decided: Decided
    chains: Sequence[Chain] = ()
    """Whole chains, where they are known: any mention in a pronoun's chain is then right."""
