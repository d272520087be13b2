"""Step one: the noun phrases near a pronoun that agree with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from models.anaphora.kinds import ABSTRACT, Kind
from models.anaphora.phrases import ANIMATE, Phrase
from models.anaphora.values import PronounType

WINDOW = 3
"""The sentences before the pronoun's own in which a candidate was last mentioned."""
MOST_CANDIDATES = 60

_CLAUSE_BOUND = (PronounType.REFLEXIVE, PronounType.RELATIVE)
_PERSONS = (PronounType.FIRST, PronounType.SECOND)
_FURTHEST_AHEAD = 20


@dataclass(slots=True)
class Referent:
    """Something that a pronoun could stand for."""

    root: Phrase
    """Its noun phrase, or the first of its pronouns if it has none."""
    mentions: list[Phrase]
    """Those in the window, the nearest first."""
    familiar: bool
    """A pronoun has stood for this noun, here or at an earlier mention."""


class Links:
    """Which phrase each pronoun resolved so far leads back to."""

    def __init__(self) -> None:
        self._targets: dict[Phrase, Phrase] = {}
        self.nouns: set[str] = set()
        """The keys of the nouns that a pronoun has stood for."""

    def add(self, pronoun: Phrase, antecedent: Phrase) -> None:
        if (root := self.root(antecedent)) is not pronoun:
            self._targets[pronoun] = root
            self.nouns.add(root.key)

    def root(self, phrase: Phrase) -> Phrase:
        while phrase in self._targets:
            phrase = self._targets[phrase]
        return phrase


def referents(
    pronoun: Phrase, phrases: Sequence[Phrase], links: Links, window: int = WINDOW
) -> list[Referent]:
    """The nearest first, and last those that follow the pronoun."""
    found: dict[Phrase, Referent] = {}
    for phrase in _in_reach(pronoun, phrases, window):
        root = links.root(phrase)
        if root in found:
            found[root].mentions.append(phrase)
        elif root is not pronoun:
            found[root] = Referent(root, [phrase], root.key in links.nouns)
    return [referent for referent in found.values() if agrees(pronoun, referent)]


def _in_reach(pronoun: Phrase, phrases: Sequence[Phrase], window: int) -> Iterator[Phrase]:
    assert pronoun.pronoun
    kind, sentence = pronoun.pronoun.type, pronoun.mention.sentence
    first = sentence - (min(window, 1) if kind in _CLAUSE_BOUND else window)
    reach = MOST_CANDIDATES * max(window, WINDOW) // WINDOW
    for phrase in reversed(phrases[max(pronoun.index - reach, 0) : pronoun.index]):
        if phrase.mention.sentence < first:
            break
        yield phrase
    # The subject may follow its reflexive, and the speaker may be named after the quotation.
    for phrase in phrases[pronoun.index + 1 : pronoun.index + _FURTHEST_AHEAD]:
        if phrase.mention.sentence > sentence:
            break
        if (kind is PronounType.REFLEXIVE and phrase.mention == pronoun.clause.subject) or (
            kind is PronounType.FIRST and phrase.role == "speaker"
        ):
            yield phrase


def _is_bound(pronoun: Phrase, last: Phrase) -> bool:
    """वह उसे पढ़ती है names two things: for one it would take the reflexive."""
    adjacent = last.index + 1 == pronoun.index
    return adjacent and bool(last.pronoun) and last.mention == pronoun.clause.subject


def agrees(pronoun: Phrase, referent: Referent) -> bool:
    """Rules out only what is all but impossible: the ranker weighs the rest."""
    assert pronoun.pronoun
    kind, root, last = pronoun.pronoun.type, referent.root, referent.mentions[0]
    if last.pronoun and last.pronoun.type is PronounType.PLACE and root is last:
        return kind is PronounType.PLACE
    if kind is PronounType.PLACE:
        return root.kind not in (Kind.PERSON, Kind.TIME) and not root.pronoun
    if kind is PronounType.THIRD and pronoun.marker in ("को", "से") and _is_bound(pronoun, last):
        return False
    if kind is PronounType.RELATIVE or last.clause is pronoun.clause:
        return True
    if root.kind is Kind.TIME and kind is not PronounType.NEAR:
        return False
    if kind is PronounType.REFLEXIVE or root.pronoun:
        return True
    if kind in _PERSONS:
        return (
            root.kind not in ABSTRACT
            or last.role in ("subject", "speaker")
            or root.number == "Plur"
        )
    if pronoun.number == "Sing" and root.number == "Plur":
        return kind is PronounType.NEAR  # इसमें may sum up several things.
    if pronoun.number == "Plur" and root.number == "Sing":
        # The honorific plural stands for one person, and a plural for the members of a body.
        return root.kind in (*ANIMATE, Kind.BODY) or root.name or bool(last.role)
    alone = root.agreement[1] == "Sing"  # A plural verb is masculine for a mixed company too.
    genders = {pronoun.agreement[0], root.agreement[0]}
    return not (genders == {"Masc", "Fem"} and root.kind is Kind.PERSON and alone)
