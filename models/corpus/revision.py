"""How a revised file differs from the stored document, in words."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from models.corpus.comparing import Line


class Kind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    CHANGED = "changed"
    MOVED = "moved"
    KEPT = "kept"
    """The linguist's own edit stays, though the file has changed the same words."""


class Difference(Struct, frozen=True):
    kind: Kind
    old_line: int | None
    """The pair's number in the stored document, from 1."""
    new_line: int | None
    """The pair's number in the file, from 1."""
    old: Line | None
    new: Line | None
    flagged: tuple[str, ...] = ()
    """The links to be checked again, in words."""
    decided: bool = False
    """Whether a removed pair takes links or a note with it."""

    def lines(self) -> Iterator[str]:
        place = f"Line {self.new_line:,}" if self.new_line else f"Pair {self.old_line or 0:,}"
        if self.kind is Kind.KEPT:
            yield f"{place}: your edit (-) is kept instead of the file's change (+)"
        else:
            yield f"{place}: {self.kind}{', with its decisions' if self.decided else ''}"
        for old, new in zip(self.old or ("", ""), self.new or ("", ""), strict=True):
            if old != new:
                yield from (f"  {sign} {text}" for sign, text in (("-", old), ("+", new)) if text)
        if self.flagged:
            yield f"  To check again: {'; '.join(self.flagged)}"


class Revision(Struct, frozen=True):
    name: str
    unchanged: int
    differences: tuple[Difference, ...]

    def count(self, kind: Kind) -> int:
        return sum(each.kind is kind for each in self.differences)

    @property
    def flagged(self) -> int:
        return sum(len(each.flagged) for each in self.differences)

    def summary(self) -> str:
        kinds = (Kind.CHANGED, Kind.ADDED, Kind.REMOVED, Kind.MOVED)
        counts = [f"{count:,} {kind}" for kind in kinds if (count := self.count(kind))]
        parts = [f"Pairs of {self.name}: {', '.join([*counts, f'{self.unchanged:,} unchanged'])}."]
        if self.flagged:
            parts.append(f"Links to check again: {self.flagged:,}.")
        if kept := self.count(Kind.KEPT):
            parts.append(f"Edits of yours kept instead of the file's: {kept:,}.")
        return " ".join(parts)

    def lines(self) -> list[str]:
        """The summary, then every difference."""
        return [self.summary(), *(line for each in self.differences for line in each.lines())]
