"""What an import is asked to do, and what it says it would do."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from models.formats.draft import Columns


class Pairing(Enum):
    AS_GIVEN = auto()
    REALIGN = auto()
    """Each line or cell is a sentence, but they are not in step."""
    RUNNING_TEXT = auto()


class ImportRequest(Struct, frozen=True):
    paths: tuple[Path, ...]
    """One bilingual file or folder, or the English and then the Hindi."""
    tokenized: bool = False
    pairing: Pairing = Pairing.AS_GIVEN
    columns: tuple[int, int] | None = None
    links: Path | None = None
    system: str = ""
    """The column that the links are to fill. With none, they are the linguist's own."""
    on_spaces: bool = False
    as_new: bool = False
    """Even if the project has this text, or an earlier version of it."""


class Offer(Struct, frozen=True):
    """Why the text had better be aligned by its content, and how."""

    cause: str
    pairing: Pairing
    start: int = 0
    """The pair at which the trouble begins, counted from 0 through all the documents."""


class Preview(Struct, frozen=True):
    understood: tuple[str, ...] = ()
    """The format, the counts, the script and what comes with the text."""
    pairs: tuple[tuple[str, str], ...] = ()
    """A few, from the start or from where they drift. None if they cannot be taken as given."""
    columns: Columns | None = None
    warnings: tuple[str, ...] = ()
    offer: Offer | None = None
    known: tuple[str, ...] = ()
    """What the project has of this text already, and how the import would change it."""
    changes_nothing: bool = False
    first: int = 0
    """How many pairs come before those shown."""

    def lines(self, pairs_shown: int) -> Iterator[str]:
        yield from self.understood
        if self.columns:
            yield self.columns.summary()
        yield from (*self.warnings, *self.known)
        for english, hindi in self.pairs[:pairs_shown]:
            yield from ("", english, hindi)
