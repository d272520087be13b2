"""What either method finds for a word."""

from dataclasses import dataclass
from typing import NamedTuple

KEPT = 10


class Candidate(NamedTuple):
    word: str
    tag: str
    score: float


@dataclass(frozen=True)
class Translations:
    word: str
    tag: str
    pos: str
    """As in Universal Dependencies, where it is known."""
    count: int
    candidates: list[Candidate]
    """The best first."""
    reason: str = ""
    """Why the best candidate is worth a linguist's time, if it is."""
