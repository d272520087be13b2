"""What every reader of glossaries gives."""

from collections.abc import Sequence

from msgspec import Struct

from models.lexicon.entries import LexiconEntry


class Line(Struct, frozen=True, gc=False):
    place: str
    """Where in the file, such as `line 12`."""
    entry: LexiconEntry
    """As written: its Hindi may be several senses, or WX. It has a source only if the file says."""


class Lines(Struct, frozen=True):
    format: str
    lines: Sequence[Line]
    exact: bool = False
    """Each line is one term with one sense, and is not to be cleaned."""
    may_be_wx: bool = True


def written(english: str, hindi: str) -> LexiconEntry:
    return LexiconEntry(english, hindi, source="")
