"""Postpositions and agreement: what the dependents of a word take from it, and give to it."""

from collections.abc import Sequence

from msgspec import Struct

from models.gloss import verbs
from models.gloss.inflecting import (
    DATIVE,
    GENITIVE,
    PRONOUNS,
    Agreement,
    adjective_form,
    conjunct_noun,
    is_feminine,
)
from models.gloss.ordering import SUBJECTS
from models.gloss.tree import Node
from models.gloss.verbs import Tense

_ROLE_FACTS = {
    "kriyA_id-subject_viBakwi": "nsubj",
    "kriyA_id-object_viBakwi": "obj",
    "kriyA_id-object1_viBakwi": "iobj",
    "kriyA_id-object2_viBakwi": "obj",
}
_NO_POSTPOSITION = "0"
_OWNER = "के पास"


class Marker(Struct, frozen=True):
    """A postposition that a rule asks for, by one of Anusaaraka's viBakwi facts."""

    fact: str
    position: int
    hindi: str


class Markers:
    def __init__(self, markers: Sequence[Marker]) -> None:
        self._asked = {
            (it.position, _ROLE_FACTS.get(it.fact)): ""
            if it.hindi == _NO_POSTPOSITION
            else it.hindi
            for it in reversed(markers)
        }

    def after(self, node: Node, usual: str) -> str:
        return self._asked.get((node.position, None), usual)

    def of_arguments(self, verb: Node, stem: str, tense: Tense) -> dict[Node, str]:
        """The postpositions of the subject and the objects."""
        found = {}
        subject = verb.first(*SUBJECTS)
        for child in verb.children:
            role, usual = child.relation, ""
            if child is subject:
                transitive = verb.first("obj", "ccomp") is not None
                role, usual = "nsubj", verbs.subject_marker(stem, tense, transitive)
                usual = _OWNER if verbs.is_possession(verb) else usual
            elif role in ("obj", "iobj"):
                definite = child.word.pos == "PROPN" or child.has("PronType=Prs")
                if role == "iobj":
                    usual = DATIVE
                elif stem.endswith("कर") and (noun := conjunct_noun(stem)):
                    usual = adjective_form(GENITIVE, Agreement(is_feminine(noun)))
                elif definite and not verb.first("iobj"):
                    usual = DATIVE
            elif role == "obl" and not child.first("case") and not verb.first("obj"):
                role = "obj"  # Its preposition has gone into the verb's meaning: "look at".
            else:
                continue
            found[child] = self._asked.get((verb.position, role), usual)
        return found


def agreement_of(node: Node, *, oblique: bool = False) -> Agreement:
    if pronoun := PRONOUNS.get(node.hindi):
        return Agreement(node.has("Gender=Fem"), pronoun.plural, oblique, pronoun.person)
    plural = node.has("Number=Plur") and node.word.pos != "PROPN"
    return Agreement(is_feminine(node.hindi), plural, oblique)


def verb_agreement(
    stem: str, doer: Agreement, marker: str, arguments: dict[Node, str]
) -> Agreement:
    """With the subject; if that has a postposition, with a bare object or the verb's own noun."""
    if not marker:
        return doer
    bare = (node for node, its in arguments.items() if node.relation == "obj" and not its)
    return next(map(agreement_of, bare), Agreement(is_feminine(conjunct_noun(stem))))
