"""Entries of a lexicon, and imported dictionaries."""

from typing import Literal

from msgspec import Struct


class Entry(Struct, frozen=True, gc=False):
    """An English word or phrase with one Hindi meaning, in Devanagari."""

    english: str
    hindi: str
    pos: str = ""
    """A part of speech of Universal Dependencies: a preference, never a filter."""


class DictionaryFile(Struct, frozen=True, gc=False):
    """One of Anusaaraka's dictionaries, as imported."""

    name: str
    role: Literal["default", "domain", "multi-word"]
    text: str
