"""An entry of the linguist's own lexicon."""

from msgspec import Struct


class Entry(Struct, frozen=True, gc=False):
    """An English word or phrase with one Hindi meaning, in Devanagari."""

    english: str
    hindi: str
    pos: str = ""
    """A part of speech of Universal Dependencies: a preference, never a filter."""
