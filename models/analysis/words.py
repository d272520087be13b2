"""The one interface through which lemmas, tags and trees arrive."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

INFINITIVE = "ना"
"""Dictionaries list a Hindi verb with this ending; its lemma is the bare stem."""

NOUNS = ("NOUN", "PROPN")
VERBS = ("VERB", "AUX")


class Word(Struct, frozen=True, array_like=True, gc=False):
    """A token's analysis, in the terms of Universal Dependencies."""

    lemma: str
    pos: str
    features: str = ""
    """As in CoNLL-U: `Gender=Masc|Number=Sing`."""
    head: int | None = None
    """The head's position; none for the root, and where there is no tree."""
    relation: str = ""


class Analysis(Struct, frozen=True, array_like=True):
    """A word for each token of a pair."""

    english: tuple[Word, ...]
    hindi: tuple[Word, ...]


class Analyser(Protocol):
    version: str
    """Changes whenever the same tokens could get another analysis."""

    def analyse(self, sentences: Sequence[Sequence[str]]) -> list[tuple[Word, ...]]:
        """Exactly one word for each token given."""
        ...
