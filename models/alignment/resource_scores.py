"""A resource's precision, recall and coverage over the English words whose links are known."""

from collections.abc import Iterable

from msgspec import Struct

from models.alignment.scoring import Score
from models.corpus.pair import Pair
from models.resources.protocol import Proposal


class Gold(Struct, frozen=True):
    words: frozenset[int]
    cells: frozenset[tuple[int, int]]


class ResourceScore(Struct, frozen=True):
    title: str
    links: Score
    coverage: float
    """The share of the words for which it points at something in the reference."""
    words: int


def checked_gold(pair: Pair) -> Gold:
    """Links accepted in bulk are the machine's own opinion, and prove nothing."""
    links = [link for link in pair.annotation.links if link not in pair.annotation.in_bulk]
    return Gold(
        frozenset(at for link in links for at in link.english),
        frozenset(cell for link in links for cell in link.cells()),
    )


class Tally:
    def __init__(self, title: str) -> None:
        self._title = title
        self._correct = self._proposed = self._gold = self._covered = self.words = 0

    def add(self, proposals: Iterable[Proposal], gold: Gold) -> None:
        """Only a word's first proposal counts: alternatives would buy recall for nothing."""
        first: dict[int, tuple[int, ...]] = {}
        for proposal in proposals:
            for english in gold.words.intersection(proposal.english) if proposal.hindi else ():
                first.setdefault(english, proposal.hindi)
        cells = {(english, hindi) for english, group in first.items() for hindi in group}
        self._correct += len(cells & gold.cells)
        self._proposed += len(cells)
        self._gold += len(gold.cells)
        self._covered += len(first)
        self.words += len(gold.words)

    def result(self) -> ResourceScore:
        links = Score(self._correct, self._proposed, self._gold)
        return ResourceScore(self._title, links, self._covered / self.words, self.words)
