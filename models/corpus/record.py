"""A pair's whole story: its text as imported, and who decided what about it, and when."""

from collections.abc import Sequence

from msgspec import Raw, Struct

from models.corpus.decisions import Decision
from models.corpus.pair import Pair


class Signed(Struct, frozen=True):
    annotator: str
    time: str
    decision: Raw
    """As JSON."""


class MadeBy(Decision, frozen=True, tag="made-by"):
    """Who first made the imported decisions that follow it in its action, for its sentence."""

    annotator: str
    time: str


class Record(Struct, frozen=True):
    imported: Pair
    hindi_as_typed: str | None
    tokenized: bool
    decisions: Sequence[Signed]
    """Those in force, oldest first."""
