"""A dictionary as the choice of meaning consults it: one meaning for a word or a phrase."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from models.analysis.words import Word
from models.lexicon.bundled import Sense, headword
from models.lexicon.entries import Entry
from models.lexicon.lookup import FUNCTION_TAGS

Listed = Entry | Sense

_KINDRED_TAGS = {
    "NOUN": ("PROPN",),
    "PROPN": ("NOUN",),
    "AUX": ("VERB",),
    "SCONJ": ("CCONJ", "ADP"),
    "PART": ("ADV", "ADP"),
    "DET": ("PRON", "ADJ"),
    "PRON": ("DET",),
    "NUM": ("ADJ",),
}


class Wordbook:
    def __init__(self, entries: Mapping[str, Sequence[Listed]], origin: str) -> None:
        self._entries = entries
        self.origin = origin

    def in_category(self, form: str, word: Word, *, kindred: bool = True) -> Listed | None:
        """The first meaning of the word's own category; else of a like one, or of none stated."""
        listed = self._listed(form, word)
        tags = (word.pos, *_KINDRED_TAGS.get(word.pos, ()), "") if kindred else (word.pos,)
        return next((entry for tag in tags for entry in listed if entry.pos == tag), None)

    def in_any_category(self, form: str, word: Word) -> Listed | None:
        return next(iter(self._listed(form, word)), None)

    def phrases(
        self, forms: Sequence[str], words: Sequence[Word]
    ) -> list[tuple[tuple[int, ...], Sequence[Listed]]]:
        """Entries of several words, by their forms or lemmas; longest first. They may overlap."""
        keys = [_keys(form, word) for form, word in zip(forms, words, strict=True)]
        found = [
            phrase
            for start, firsts in enumerate(keys)
            for first in firsts
            if first in self._beginnings
            for phrase in self._continuing(first, (start,), keys)
        ]
        for position, word in enumerate(words):
            if word.relation == "compound:prt" and word.head is not None:
                parted = f"{keys[word.head][-1]} {keys[position][0]}"
                found += [((word.head, position), parted)] if parted in self._entries else []
        found.sort(key=lambda phrase: -len(phrase[0]))
        return [(at, listed) for at, key in found if (listed := self._entries[key])]

    def _continuing(
        self, begun: str, positions: tuple[int, ...], keys: Sequence[tuple[str, ...]]
    ) -> Iterator[tuple[tuple[int, ...], str]]:
        longer = (*positions, positions[-1] + 1)
        for key in keys[longer[-1]] if longer[-1] < len(keys) else ():
            phrase = f"{begun} {key}" if key else begun  # A hyphen of its own has no key.
            if key and phrase in self._entries:
                yield longer, phrase
            if phrase in self._beginnings:
                yield from self._continuing(phrase, longer, keys)

    @cached_property
    def _beginnings(self) -> set[str]:
        phrases = (key.split(" ") for key in self._entries if " " in key)
        return {" ".join(words[:end]) for words in phrases for end in range(1, len(words))}

    def _listed(self, form: str, word: Word) -> list[Listed]:
        keys = _keys(form, word)
        # Root, then word; but a function word's form says more than its root: "him" is not "he".
        if word.pos not in FUNCTION_TAGS and word.pos not in ("ADJ", "ADV", "PROPN"):
            keys = keys[::-1]
        return [entry for key in keys for entry in self._entries.get(key, ())]


def _keys(form: str, word: Word) -> tuple[str, ...]:
    key, root = headword(form), headword(word.lemma)
    return (key, root) if root and root != key else (key,)
