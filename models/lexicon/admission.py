"""Which of a glossary's entries come into a lexicon. What the linguist has decided stands."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from models.corpus.decisions import LexiconChange
from models.lexicon.entries import EntryStatus, LexiconEntry


class Outcome(StrEnum):
    NEW = "New"
    KNOWN = "Already in the lexicon"
    REJECTED = "Stays out: rejected or reworded"
    REMOVED = "Stays out: removed"


class Preview(Struct, frozen=True):
    format: str
    rows: Sequence[tuple[LexiconEntry, Outcome]]
    summary: str


def outcomes(
    entries: Iterable[LexiconEntry], history: Iterable[LexiconChange], *, restore: bool = False
) -> list[Outcome]:
    """`history` is oldest first. With `restore`, what was merely removed comes back.

    A verdict holds in every domain, since a glossary's next edition may come under another name.
    """
    latest = {change.entry.key: change for change in history}
    present = {key: change.entry.status for key, change in latest.items() if change.present}
    rejected = {key[:2] for key, status in present.items() if status is EntryStatus.REJECTED}
    removed = {key[:2] for key in latest if key not in present and not restore}

    def outcome(entry: LexiconEntry) -> Outcome:
        key = entry.key
        status = present.get(key)
        if status in (entry.status, EntryStatus.ACCEPTED):
            return Outcome.KNOWN
        if key[:2] in rejected:
            return Outcome.REJECTED
        # A proposal is no verdict, so a file that has been reviewed elsewhere settles it.
        return Outcome.REMOVED if status is None and key[:2] in removed else Outcome.NEW

    return list(map(outcome, entries))
