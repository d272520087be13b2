"""Which English pronoun of a pair goes with which Hindi one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from models.analysis.words import Word
from models.anaphora.values import PronounType
from models.chains.values import Reference
from models.resources.anchors import Openings
from models.resources.protocol import Evidence


class _Sense(NamedTuple):
    types: frozenset[str]
    """Of the Hindi pronouns that can translate it."""
    possessive: bool


_THIRD = PronounType.THIRD, PronounType.NEAR
_SELF = PronounType.REFLEXIVE
_SINGULAR = {"he", "him", "his", "she", "her", "it", "its"}
_PLURAL = {"they", "them", "their"}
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


def could_stand_for(pronoun: str, noun: Word) -> bool:
    """Only the number tells: a Hindi noun's gender is not its English one."""
    if "Number=Plur" in noun.features:
        return pronoun.lower() in _PLURAL
    return pronoun.lower() in _SINGULAR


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
    if not possessive:
        fit += word.relation.startswith("nsubj") != hindi.form.endswith(_OBJECT_ENDINGS)
    # The other way round is no fault: an honorific plural stands for one person.
    return fit - 2 * (form in _PLURAL and "Number=Sing" in hindi.word.features)
