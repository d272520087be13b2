"""Going through the lexicon: what is listed, and what a verdict on an entry changes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from models.corpus.decisions import LexiconChange
from models.errors import SangamError
from models.lexicon.entries import TYPED, EntryStatus, LexiconEntry
from models.text.keys import lookup_key
from models.text.recognition import has_devanagari


class EntryFilter(Struct, frozen=True):
    spellings: tuple[str, ...] = ()
    """An entry must have words that begin like those of one of these."""
    status: EntryStatus | None = None
    source: str | None = None
    domain: str | None = None
    english: str | None = None
    """The whole term, in any spelling."""
    hindi: str | None = None

    def select(self, entries: Iterable[LexiconEntry]) -> list[LexiconEntry]:
        beginnings = [[f" {lookup_key(word)}" for word in each.split()] for each in self.spellings]
        return [
            entry
            for entry in entries
            if self.status in (None, entry.status)
            and self.source in (None, entry.source)
            and self.domain in (None, entry.domain)
            and (self.english is None or lookup_key(self.english) == lookup_key(entry.english))
            and (self.hindi is None or lookup_key(self.hindi) == lookup_key(entry.hindi))
            and (not beginnings or _has_words(entry, beginnings))
        ]


def _has_words(entry: LexiconEntry, beginnings: Sequence[Sequence[str]]) -> bool:
    text = " {} {}".format(*entry.key)
    return any(all(word in text for word in words) for words in beginnings)


class Listing(Struct, frozen=True):
    entries: Sequence[LexiconEntry] = ()
    """The first of those that pass the filter."""
    passing: int = 0
    proposed: int = 0
    sources: Sequence[str] = ()
    domains: Sequence[str] = ()


def with_status(entry: LexiconEntry, status: EntryStatus) -> LexiconChange:
    return LexiconChange(replace(entry, status=status))


def removal(entry: LexiconEntry) -> LexiconChange:
    """A proposal may wait outside the project, where only a rejection can take it away."""
    if entry.status is EntryStatus.PROPOSED:
        return with_status(entry, EntryStatus.REJECTED)
    return LexiconChange(entry, present=False)


VERDICTS: dict[str, Callable[[LexiconEntry], LexiconChange]] = {
    "Accept": partial(with_status, status=EntryStatus.ACCEPTED),
    "Reject": partial(with_status, status=EntryStatus.REJECTED),
    "Remove": removal,
}


def action_name(verb: str, changes: Sequence[LexiconChange]) -> str:
    if len(changes) > 1:
        return f"{verb} {len(changes):,} entries"
    return f"{verb} entry {changes[0].entry.english} – {changes[0].entry.hindi}"


def typed_entry(entry: LexiconEntry, english: str, hindi: str, domain: str) -> LexiconEntry:
    english, hindi, domain = (" ".join(text.split()) for text in (english, hindi, domain))
    if not (english and hindi):
        raise SangamError("An entry needs both its English and its Hindi.")
    if not has_devanagari(hindi):
        if has_devanagari(english):
            raise SangamError("The English and the Hindi have changed places.")
        # Hindi does keep some terms in Latin letters, such as Linux or CPU.
        if hindi != hindi.upper() and hindi.lower() not in english.lower():
            raise SangamError(f"The Hindi “{hindi}” is in Latin letters; give it in Devanagari.")
    return replace(entry, english=english, hindi=hindi, domain=domain)


def rewording(old: LexiconEntry, new: LexiconEntry) -> list[LexiconChange]:
    """Accepts `new`. Wording that came from elsewhere is rejected, lest it come again."""
    accepted = with_status(new, EntryStatus.ACCEPTED)
    if old.key == new.key:
        return [accepted]
    if old.source == TYPED or old.key[:2] == new.key[:2]:
        return [LexiconChange(old, present=False), accepted]
    return [with_status(old, EntryStatus.REJECTED), accepted]
