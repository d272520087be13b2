"""Entries of a lexicon, and imported dictionaries."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from models.text.keys import lookup_key

TYPED, TERMS, COMPARABLE, SENSES = "typed", "corpus terms", "comparable corpora", "sense clusters"
"""The sources of entries, besides the names of imported glossaries."""

EntryKey = tuple[str, str, str]
Role = Literal["default", "domain", "multi-word"]


class Entry(Struct, frozen=True, gc=False):
    """An English word or phrase with one Hindi meaning, in Devanagari."""

    english: str
    hindi: str
    pos: str = ""
    """A part of speech of Universal Dependencies: a preference, never a filter."""


class EntryStatus(StrEnum):
    PROPOSED = "proposed"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


class LexiconEntry(Entry, frozen=True, omit_defaults=True):
    """An entry of the project's one lexicon."""

    source: str = TYPED
    domain: str = ""
    """An entry with a domain is a term, and shows in the Glossary column."""
    evidence: str = ""
    status: EntryStatus = EntryStatus.ACCEPTED
    sense: str = ""
    """The name of the English word's sense that this meaning belongs to."""
    caution: str = ""
    """What the linguist should look into, such as that the corpus has other translations too."""

    @property
    def key(self) -> EntryKey:
        """A later entry with the same key replaces this one."""
        return lookup_key(self.english), lookup_key(self.hindi), self.domain


class DictionaryFile(Struct, frozen=True, gc=False):
    """One of Anusaaraka's dictionaries, as imported."""

    name: str
    role: Role
    text: str
