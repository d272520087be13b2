"""Senses as the linguist arranges them, and as the lexicon keeps them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from models.corpus.decisions import Decision, LexiconChange, Verdict
from models.errors import SangamError
from models.lexicon.entries import SENSES, EntryStatus, LexiconEntry
from models.text.keys import term_key

_SEPARATOR = "; "
"""Between the names in the one entry of a translation that has several senses."""


class Sense(Struct, frozen=True):
    words: tuple[str, ...]
    name: str = ""

    def has(self, word: str) -> bool:
        return term_key(word) in map(term_key, self.words)

    def with_words(self, words: Iterable[str]) -> Sense:
        return replace(self, words=(*self.words, *(it for it in words if not self.has(it))))


type Senses = tuple[Sense, ...]


class SenseDraft(Decision, frozen=True, tag="sense-draft"):
    """An arrangement that is not in the lexicon yet. With no senses, the draft is given up."""

    subject: str
    senses: Senses | None

    def verdict(self) -> Verdict:
        lines = [f"{each.name or 'Sense'}: {', '.join(each.words)}" for each in self.senses or ()]
        return Verdict(f"Senses of {self.subject}", "\n".join(lines) or "No draft")


def draft_of(subject: str, drafts: Sequence[SenseDraft]) -> Senses | None:
    return next((each.senses for each in reversed(drafts) if each.subject == subject), None)


def moved(senses: Senses, word: str, source: int | None, target: int | None) -> Senses:
    """No source adds it, and no target takes it out. One past the last is a new sense."""
    changed = [*senses, Sense(())]
    if source is not None:
        left = tuple(it for it in senses[source].words if term_key(it) != term_key(word))
        changed[source] = replace(senses[source], words=left)
    if target is not None:
        changed[target] = changed[target].with_words([word])
    return tuple(sense for sense in changed if sense.words)


def merged(senses: Senses, source: int, target: int) -> Senses:
    name = senses[target].name or senses[source].name
    whole = replace(senses[target].with_words(senses[source].words), name=name)
    return tuple(whole if at == target else it for at, it in enumerate(senses) if at != source)


def named(senses: Senses, position: int, name: str) -> Senses:
    name = " ".join(name.split())
    if _SEPARATOR.strip() in name or name.isdecimal():
        raise SangamError("A sense's name cannot be a bare number, or hold a semicolon.")
    if name and any(it.name == name for at, it in enumerate(senses) if at != position):
        raise SangamError(
            f"Another sense is named “{name}”. Merge the two, or choose another name."
        )
    return tuple(replace(it, name=name) if at == position else it for at, it in enumerate(senses))


def kept_senses(lexicon: Iterable[LexiconEntry]) -> dict[str, Senses]:
    """By the key of the English word."""
    words: dict[str, dict[str, list[str]]] = {}
    for entry in lexicon:
        if entry.sense and entry.status is EntryStatus.ACCEPTED:
            for name in entry.sense.split(_SEPARATOR):
                same = words.setdefault(term_key(entry.english), {}).setdefault(name, [])
                same.append(entry.hindi)
    return {english: _in_order(senses) for english, senses in words.items()}


def _in_order(words: Mapping[str, Sequence[str]]) -> Senses:
    """A sense with no name is stored under its number, and goes back to that place."""
    senses = [Sense(tuple(same), name) for name, same in words.items() if not name.isdecimal()]
    for number in sorted(filter(str.isdecimal, words), key=int):
        senses.insert(int(number) - 1, Sense(tuple(words[number])))
    return tuple(senses)


def entries_of(english: str, lexicon: Iterable[LexiconEntry]) -> list[LexiconEntry]:
    """Terms of a domain are no part of a word's senses."""
    key = term_key(english)
    return [it for it in lexicon if not it.domain and term_key(it.english) == key]


def keeping(
    english: str,
    senses: Senses,
    lexicon: Iterable[LexiconEntry],
    attested: Mapping[str, LexiconEntry],
) -> list[LexiconChange]:
    """`attested` has what the corpus says of a translation, by its key.

    The newest entry is a word's default, so the linguist's own are put back on top, with nothing
    changed but their sense. What the linguist has rejected stays so.
    """
    names: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    for number, sense in enumerate(senses, 1):
        for word in sense.words:
            names.setdefault(term_key(word), []).append(sense.name or str(number))
            spellings.setdefault(term_key(word), word)
    listed = entries_of(english, lexicon)
    old = [entry for entry in listed if entry.status is EntryStatus.ACCEPTED]
    own = [entry for entry in old if entry.source != SENSES or not entry.sense]
    settled = {term_key(it.hindi) for it in listed if it in own or it not in old}
    known = {**attested, **{term_key(entry.hindi): entry for entry in old}}
    clustered = (
        known.get(key) or LexiconEntry(english, word, source=SENSES)
        for key, word in spellings.items()
        if key not in settled
    )
    new = [
        replace(entry, sense=_SEPARATOR.join(names.get(term_key(entry.hindi), ())))
        for entry in (*own, *clustered)
    ]
    if new == old:
        return []
    return [*(LexiconChange(it, present=False) for it in old), *map(LexiconChange, reversed(new))]
