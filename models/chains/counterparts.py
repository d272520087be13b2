"""Which English pronoun of a pair goes with which Hindi one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from models.analysis.words import NOUNS, Word
from models.anaphora.kinds import Kind
from models.anaphora.values import PronounType
from models.chains.english_clues import PEOPLE, PLURAL, THINGS, kind_of_word
from models.chains.values import Phrase, Reference
from models.resources.anchors import Openings
from models.resources.protocol import Evidence


class _Sense(NamedTuple):
    types: frozenset[str]
    """Of the Hindi pronouns that can translate it."""
    possessive: bool


_THIRD = PronounType.THIRD, PronounType.NEAR
_SELF = PronounType.REFLEXIVE
_SENSES = {
    word: _Sense(frozenset(types), possessive)
    for words, types, possessive in (
        ("i me we us", [PronounType.FIRST], False),
        ("my mine our ours", [PronounType.FIRST, _SELF], True),
        ("you", [PronounType.SECOND], False),
        ("your yours", [PronounType.SECOND, _SELF], True),
        ("he him she it they them this these those", _THIRD, False),
        ("his her hers its their theirs", [*_THIRD, _SELF], True),
        ("myself ourselves yourself yourselves himself herself itself themselves", [_SELF], False),
        ("who whom which", [PronounType.RELATIVE], False),
        ("whose", [PronounType.RELATIVE], True),
        ("that", [*_THIRD, PronounType.RELATIVE], False),
        ("here there", [PronounType.PLACE], False),
        ("where", [PronounType.PLACE, PronounType.RELATIVE], False),
    )
    for word in words.split()
}
_MARKERS = {
    "nsubj": ("", "ने", "को"),
    "nsubj:pass": ("", "को"),
    "obj": ("", "को", "से"),
    "iobj": ("को", "से"),
    "nmod:poss": ("का", "की", "के"),
}
"""The postpositions that a noun may have in the place of an English word with each relation."""
_ALSO_DETERMINERS = {"this", "that", "these", "those", "which"}
_OBJECT_ENDINGS = ("से", "ें", "को", "झे")


def english_pronouns(forms: Sequence[str], words: Sequence[Word]) -> list[int]:
    return [
        at
        for at, (form, word) in enumerate(zip(map(str.lower, forms), words, strict=True))
        if form in _SENSES
        and (word.pos == "PRON" or form not in _ALSO_DETERMINERS)
        and word.pos != "PROPN"
        and (form, word.relation) != ("there", "expl")
    ]


def could_stand_for(evidence: Evidence, pronoun: int, noun: int) -> bool:
    """Whether an English pronoun fits a Hindi noun in number, in kind and in its role."""
    form, words = evidence.pair.english.forms[pronoun].lower(), evidence.analysis.hindi
    role = evidence.analysis.english[pronoun].relation
    word, following = words[noun], words[noun + 1 : noun + 2]
    marker = evidence.pair.hindi.forms[noun + 1] if following and following[0].pos == "ADP" else ""
    if "Number=Plur" in word.features:
        fitting = PLURAL
    else:
        fitting = PEOPLE if kind_of_word(word) in (Kind.PERSON, Kind.NAME) else THINGS
    in_role = bool(marker) if role.startswith("obl") else marker in _MARKERS.get(role, ())
    return form in fitting and in_role


def matched_pronouns(
    evidence: Evidence,
    pronouns: Sequence[int],
    references: Sequence[Reference],
    cells: Collection[tuple[int, int]],
) -> dict[Reference, int]:
    """One to one: the linguist's links, then the best fits. `cells` are likely translations."""
    pair = evidence.pair
    openings = Openings(pair)
    linked = {cell for link in pair.annotation.links for cell in link.cells()}
    fits = []
    for rank, english in enumerate(pronouns):
        sense = _SENSES[pair.english.forms[english].lower()]
        for number, reference in enumerate(references):
            cell = english, reference.phrase.head
            if cell in linked or (
                reference.kind in sense.types and openings.allows(cell[:1], cell[1:])
            ):
                fit = _fit(evidence, english, reference) + (cell in cells)
                apart = abs((rank + 0.5) / len(pronouns) - (number + 0.5) / len(references))
                fits.append((cell not in linked, apart - fit, english, number))
    matched: dict[Reference, int] = {}
    for *_, english, number in sorted(fits):
        if references[number] not in matched and english not in matched.values():
            matched[references[number]] = english
    return matched


def _fit(evidence: Evidence, english: int, reference: Reference) -> float:
    form, word = evidence.pair.english.forms[english].lower(), evidence.analysis.english[english]
    hindi = reference.phrase
    possessive = _SENSES[form].possessive and (form != "her" or "poss" in word.relation)
    fit = 2.0 * (possessive == ("Poss=Yes" in hindi.word.features))
    fit += not possessive and _in_one_role(word, hindi)
    # The other way round is no fault: an honorific plural stands for one person.
    return fit - 2 * (form in PLURAL and "Number=Sing" in hindi.word.features)


def _in_one_role(english: Word, pronoun: Phrase) -> bool:
    return english.relation.startswith("nsubj") != pronoun.form.endswith(_OBJECT_ENDINGS)


def could_be_replaced(noun: Word, reference: Reference) -> bool:
    """Whether a Hindi pronoun could be where the English has this noun."""
    pronoun = reference.phrase
    if noun.pos not in NOUNS or reference.kind not in (*_THIRD, PronounType.PLACE):
        return False
    if "Poss=Yes" in pronoun.word.features:
        return noun.relation.startswith("nmod")
    # A postposition that is written apart, as in उस पर, leaves no ending to go by.
    return _in_one_role(noun, pronoun) or noun.relation.startswith("obl")


def are_alike(english: Word, hindi: Word) -> bool:
    """Whether two nouns could translate each other, for all that no dictionary says so."""
    plural = ("Number=Plur" in each.features for each in (english, hindi))
    return english.pos == hindi.pos and len({*plural}) == 1
