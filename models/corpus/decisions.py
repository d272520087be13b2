"""What a linguist can decide. These are stored as JSON, so tags and field names are a file format.

Decisions name tokens by id, never by position: they must hold when the text around them changes.
"""

from msgspec import Struct

from models.corpus.pair import Language, WordCorrection
from models.lexicon.entries import Entry
from models.text.tokens import Span

Ids = tuple[int, ...]


class _Decision(Struct, frozen=True, tag_field="kind"):
    pass


class Confirm(_Decision, frozen=True, tag="confirm"):
    """Links these tokens, taking them out of earlier links. An empty side: no counterpart."""

    english: Ids
    hindi: Ids


class Reject(_Decision, frozen=True, tag="reject"):
    english: Ids
    hindi: Ids


class Reopen(_Decision, frozen=True, tag="reopen"):
    """Makes these tokens undecided again."""

    english: Ids
    hindi: Ids


class WrongReference(_Decision, frozen=True, tag="wrong-reference"):
    english: Ids
    hindi: Ids
    meaning: str


class BadPair(_Decision, frozen=True, tag="bad-pair"):
    bad: bool


class Note(_Decision, frozen=True, tag="note"):
    text: str


class Edit(_Decision, frozen=True, tag="edit"):
    """One side's new text and tokens."""

    language: Language
    text: str
    spans: tuple[Span, ...]
    ids: Ids
    successors: dict[int, Ids]
    """For each token that is gone, those that stand in its place."""


class CorrectWord(_Decision, frozen=True, tag="correct-word"):
    """Replaces any earlier correction of the token."""

    correction: WordCorrection


class LexiconChange(_Decision, frozen=True, tag="lexicon"):
    entry: Entry
    present: bool


class RuleFileChange(_Decision, frozen=True, tag="rule-file"):
    name: str
    text: str | None
    """None where the file is deleted."""


PairDecision = Confirm | Reject | Reopen | WrongReference | BadPair | Note | Edit | CorrectWord
ProjectDecision = LexiconChange | RuleFileChange
Decision = PairDecision | ProjectDecision
