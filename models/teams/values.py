"""What the Team page and the commands show."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from enum import Enum

from msgspec import Struct

from models.corpus.decisions import Decision
from models.corpus.pair import Link, Pair
from models.corpus.record import MadeBy

UNNAMED = "Unnamed"


class Matter(Enum):
    PAIRING = "Pairing"
    TEXT = "Text"
    BAD_PAIR = "Bad pair"
    LINKS = "Links"
    WORD = "Word"
    PROJECT = "Project"

    @property
    def far_reaching(self) -> bool:
        """Whether settling it may change other disputes."""
        return self in (Matter.PAIRING, Matter.TEXT)


class Opinion(Struct, frozen=True):
    """One side of a dispute."""

    makers: Sequence[MadeBy]
    answer: str
    pairs: Sequence[Pair] = ()
    """As this side has them."""
    decisions: Sequence[Decision] = ()
    """Those that settle the dispute this way, unless it is over the pairing."""

    @property
    def annotators(self) -> list[str]:
        return names(self.makers)


class Dispute(Struct, frozen=True):
    matter: Matter
    subject: str
    sentence_id: int | None
    opinions: Sequence[Opinion]
    words: Link = Link((), ())
    """By position."""


class Disputes(Struct, frozen=True):
    listed: Sequence[Dispute]
    more: int
    """Sentences in dispute that are left for the next listing."""


class Agreement(Struct, frozen=True):
    """Of two annotators, over the English words that both decided without seeing the other's."""

    first: str
    second: str
    pairs: int = 0
    words: int = 0
    same_words: int = 0
    cells: int = 0
    """Each of those English words with each Hindi token of its pair."""
    both: int = 0
    first_only: int = 0
    second_only: int = 0

    @property
    def f1(self) -> float | None:
        links = 2 * self.both + self.first_only + self.second_only
        return 2 * self.both / links if links else None

    @property
    def kappa(self) -> float | None:
        """Cohen's, on whether each cell is linked. None where chance alone would agree on all."""
        first, second = self.both + self.first_only, self.both + self.second_only
        by_chance = first * (self.cells - second) + second * (self.cells - first)
        differing = self.first_only + self.second_only
        return 1 - differing * self.cells / by_chance if by_chance else None


def _share(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"


AGREEMENT_COLUMNS: dict[str, Callable[[Agreement], str]] = {
    "Annotator": lambda it: it.first,
    "Compared with": lambda it: it.second,
    "Pairs": lambda it: str(it.pairs),
    "Words": lambda it: str(it.words),
    "Link F1": lambda it: _share(it.f1),
    "Kappa": lambda it: _share(it.kappa),
    "Same": lambda it: _share(it.same_words / it.words),
}


class DocumentProgress(Struct, frozen=True):
    name: str
    pairs: int
    finished: int
    disputed: int
    worked: Mapping[str, int]
    """The pairs on which each annotator has judged a link."""


class Headway(Struct, frozen=True):
    documents: Sequence[DocumentProgress]
    days: Mapping[str, Mapping[date, int]]
    """For each annotator, the pairs that they began on each day."""

    def columns(self) -> dict[str, Callable[[DocumentProgress], str]]:
        def of(name: str) -> Callable[[DocumentProgress], str]:
            return lambda it: str(it.worked.get(name, 0))

        return {
            "Document": lambda it: it.name,
            "Pairs": lambda it: str(it.pairs),
            "Finished": lambda it: str(it.finished),
            "In dispute": lambda it: str(it.disputed),
            **{f"By {name}": of(name) for name in self.days},
        }


def names(makers: Iterable[MadeBy]) -> list[str]:
    return list(dict.fromkeys(each.annotator or UNNAMED for each in makers))


def local_time(time: str) -> datetime | None:
    """An imported file may give any text as a decision's time."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(time).astimezone()
    return None
