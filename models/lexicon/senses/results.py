"""A clustering as it is shown."""

from msgspec import Struct

from models.corpus.pair import Pair, Positions
from models.lexicon.concordance.lines import Context
from models.lexicon.senses.arranging import Senses
from models.lexicon.senses.options import Request
from models.text.keys import lookup_key


class Place(Struct, frozen=True):
    """Where a word is used, with what it is linked to there."""

    sentence_id: int
    english: Positions
    hindi: Positions
    forms: tuple[tuple[str, ...], tuple[str, ...]]
    """The keys of both sides, as they were when it was found."""

    def is_in(self, pair: Pair) -> bool:
        sides = pair.english, pair.hindi
        return self.forms == tuple(tuple(map(lookup_key, side.forms)) for side in sides)


class Example(Struct, frozen=True):
    place: Place
    english: Context
    hindi: Context


class Member(Struct, frozen=True):
    """A word that was clustered."""

    word: str
    uses: int
    pos: str
    """Of the English word, where it is so translated."""
    point: tuple[float, float]
    """In the unit square, near the words that it is like."""
    places: tuple[Place, ...]
    """A few, to serve as examples."""


class Clustering(Struct, frozen=True):
    request: Request
    members: dict[str, Member]
    """By key."""
    senses: Senses
    left_out: tuple[str, ...] = ()
    """Listed words that the corpus does not have, or that the linguist has rejected."""
