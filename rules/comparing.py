"""A sentence's facts from our analysis beside Anusaaraka's own, and what follows from each."""

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING

from msgspec import Struct

from models.formats.anusaaraka_facts import ids_in
from models.formats.clips_facts import Fact
from models.text.tokens import word_ids
from rules import vocabulary

if TYPE_CHECKING:
    from models.gloss.choice import Choice


class FoundIn(Enum):
    BOTH = "Both"
    OWN = "Sangam"
    IMPORTED = "Anusaaraka"
    UNCOMPARED = "Not imported"
    """Ours, and of a kind that the import lacks altogether."""

    @property
    def differs(self) -> bool:
        return self in (FoundIn.OWN, FoundIn.IMPORTED)


class ListedFact(Struct, frozen=True):
    fact: Fact
    positions: tuple[int, ...]
    """The tokens that it is about, in the order of its fields."""
    found_in: FoundIn
    is_relation: bool
    explanation: str


class MeaningDifference(Struct, frozen=True):
    position: int
    word: str
    own: Choice
    imported: Choice


def list_facts(
    forms: Sequence[str], own: Sequence[Fact], imported: Sequence[Fact] = ()
) -> list[ListedFact]:
    """Relations first, then word by word, with rival facts next to each other."""
    position_of = {id_: at for at, id_ in enumerate(word_ids(forms))}
    ours, theirs = set(own), set(imported)
    their_names = {fact[0] for fact in imported}
    listed = []
    for fact in dict.fromkeys([*own, *imported]):
        known = vocabulary.describe(str(fact[0]))
        is_relation = vocabulary.is_relation(fact)
        if fact in theirs:
            found_in = FoundIn.BOTH if fact in ours else FoundIn.IMPORTED
        elif imported and (is_relation or fact[0] in their_names):
            found_in = FoundIn.OWN
        else:
            found_in = FoundIn.UNCOMPARED
        positions = tuple(position_of[id_] for id_ in ids_in(fact) if id_ in position_of)
        explanation = known.explanation if known else "A relation that only Anusaaraka makes."
        listed.append(ListedFact(fact, positions, found_in, is_relation, explanation))
    return sorted(listed, key=_order)


def facts_of_arc(facts: Sequence[ListedFact], word: int, other: int) -> list[Fact]:
    """What a rule for one end of an arc can test: their relation or, with none, the other word."""
    joining = [it.fact for it in facts if it.is_relation and {word, other} <= set(it.positions)]
    return joining or facts_of_word(facts, other, "id-root")


def facts_of_word(facts: Sequence[ListedFact], word: int, *names: str) -> list[Fact]:
    return [it.fact for it in facts if it.fact[0] in names and it.positions == (word,)]


def meaning_differences(
    forms: Sequence[str], own: Sequence[Choice], imported: Sequence[Choice]
) -> list[MeaningDifference]:
    ours, theirs = ({at: it for it in side for at in it.english} for side in (own, imported))
    return [
        MeaningDifference(at, forms[at], ours[at], theirs[at])
        for at in sorted(ours)
        if ours[at].hindi != theirs[at].hindi
    ]


# The facts that rules test most come first among a word's.
_LEADING = {"id-root": 0, "id-cat_coarse": 1, "id-word": 2, "id-TAM": 3}


def _order(listed: ListedFact) -> tuple[bool, list[int], int, str]:
    name = str(listed.fact[0])
    rank = _LEADING.get(name, len(_LEADING))
    return not listed.is_relation, sorted(ids_in(listed.fact)), rank, name
