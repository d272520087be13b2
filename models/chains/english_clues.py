"""What the English says of a Hindi pronoun: वह may be anything, but "she" is a person."""

from collections.abc import Sequence

from models.analysis.words import NOUNS, Word
from models.anaphora.kinds import Kind, listed_kind
from models.anaphora.values import Anaphor, PronounType
from models.corpus.pair import Pair

PEOPLE = frozenset({"he", "him", "his", "she", "her"})
THINGS = frozenset({"it", "its"})
PLURAL = frozenset({"they", "them", "their"})

# How likely the English word is for an antecedent of each kind, against one that fits it.
_UNLIKELY = 0.05
_OF_PEOPLE = {Kind.PERSON: 1.0, Kind.NAME: 1.0, Kind.ANIMAL: 0.5, Kind.THING: 0.15}
_OF_THINGS = {Kind.PERSON: _UNLIKELY, Kind.NAME: 0.3}
_PERSON_UNNAMED = 0.3


def kind_of_word(word: Word) -> Kind:
    kind = listed_kind(word.lemma)
    if word.pos == "PROPN" and kind not in (Kind.PERSON, Kind.BODY, Kind.PLACE, Kind.TIME):
        return Kind.NAME
    return kind or Kind.THING


def english_clues(pair: Pair, anaphors: Sequence[Anaphor]) -> dict[int, str]:
    """For a pair's third-person pronouns, by position, where the count leaves little doubt.

    It goes by the forms alone, so that the chains never wait for the English parser.
    """
    hindi = [each.mention.head for each in anaphors if each.type is PronounType.THIRD]
    english = [form for form in pair.english.forms if form.lower() in PEOPLE | THINGS | PLURAL]
    if pair.annotation.bad_pair or len(english) < len(hindi):
        return {}
    if len(english) > len(hindi) and not PEOPLE.issuperset(map(str.lower, english)):
        return {}
    return {at: it for at, it in zip(hindi, english, strict=False) if it.lower() not in PLURAL}


def likelihood(clue: str, antecedent: Word | None) -> float:
    is_person = clue.lower() in PEOPLE
    if antecedent is None or antecedent.pos not in NOUNS:
        return _PERSON_UNNAMED if is_person else 1.0
    kind = kind_of_word(antecedent)
    return _OF_PEOPLE.get(kind, _UNLIKELY) if is_person else _OF_THINGS.get(kind, 1.0)
