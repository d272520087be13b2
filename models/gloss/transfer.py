"""From the English tree to Hindi word groups, inflected and in Hindi order."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.gloss import inflecting, verbs
from models.gloss.cases import Marker, Markers, agreement_of, verb_agreement
from models.gloss.inflecting import DEFAULT, GENITIVE, PRONOUNS, Agreement, is_postposition
from models.gloss.ordering import SUBJECTS, arranged, is_local
from models.gloss.tree import POSSESSIVES, Node
from models.gloss.verbs import AUXILIARIES, Mood, Tense

_NOUNS = ("NOUN", "PROPN", "NUM")
_NEGATIONS = ("not", "n't", "n’t")
_OF_CLAUSE = (*SUBJECTS, "expl", "mark", "cc", "punct", "advcl", "ccomp", "parataxis", "obl")
_TAKE_BARE_INFINITIVE = ("want", "wish", "like", "begin", "start", "continue", "learn", "have")


class Part(NamedTuple):
    english: tuple[int, ...]
    """None for a word that only Hindi has, such as ने."""
    hindi: str


Group = list[Part]
_UNMARKED = Part((), "")
_THAT = Part((), "कि")


def transfer(roots: Sequence[Node], markers: Sequence[Marker]) -> list[Group]:
    """Every token is in one part of one group."""
    walk = _Walk(Markers(markers))
    return [group for root in roots for group in walk.phrase(root) if group]


class _Walk:
    """`governor` is what a phrase agrees with, and `marker` the postposition of its role."""

    def __init__(self, markers: Markers) -> None:
        self._markers = markers

    def phrase(
        self, node: Node, governor: Agreement = DEFAULT, marker: Part = _UNMARKED
    ) -> list[Group]:
        if node.relation == "punct" and not node.children:
            return [[Part(node.english, "।" if node.hindi == "." else node.hindi)]]
        if _is_clause(node):
            return self._clause(node, governor, marker)
        return self._nominal(node, node.children, governor, marker)

    def _nominal(
        self, node: Node, children: list[Node], governor: Agreement, marker: Part
    ) -> list[Group]:
        cases = [child for child in children if child.relation == "case" and not child.children]
        marker = self._postposition(node, cases, marker, governor)
        is_noun = node.word.pos in _NOUNS and node.relation not in ("compound", "nummod")
        agreement = agreement_of(node, oblique=bool(marker.hindi)) if is_noun else governor
        before, after = arranged(node, [it for it in children if it not in cases], verbal=False)
        # "To Ram and Sita": the postposition follows the last conjunct.
        heir = next((it for it in reversed(after) if it.relation == "conj"), None)
        if heir and (heir.first("case") or _is_clause(heir)):
            heir = None

        groups: list[Group] = [[]]
        for child in before:
            if is_local(child):
                groups[-1] += self._flat(child, agreement)
            else:
                groups += [*self.phrase(child, agreement), []]
        trailing = [part for it in after if is_local(it) for part in self._flat(it, DEFAULT)]
        pronoun = None if node.final or node.relation == "det" else PRONOUNS.get(node.hindi)
        if pronoun and marker.hindi and not heir and not trailing:
            fused = inflecting.pronoun_form(pronoun, marker.hindi)
            groups[-1].append(Part((*node.english, *marker.english), fused))
        else:
            word = Part(node.english, _declined(node, agreement))
            groups[-1] += [word, *trailing, _UNMARKED if heir else marker]
        for child in after:
            if child.relation == "conj":
                groups += self.phrase(child, governor, marker if child is heir else _UNMARKED)
            elif not is_local(child):
                groups += self.phrase(child, agreement)
        return groups

    def _flat(self, node: Node, governor: Agreement) -> Group:
        return [part for group in self.phrase(node, governor) for part in group]

    def _postposition(
        self, node: Node, markers: list[Node], of_role: Part, governor: Agreement
    ) -> Part:
        """A rule's outranks that of the word's role, and that its own prepositions."""
        own = [GENITIVE if it.form in POSSESSIVES else _preposition(it, node) for it in markers]
        hindi = self._markers.after(node, of_role.hindi or " ".join(filter(None, own[::-1])))
        english = (*of_role.english, *(at for it in markers for at in it.english))
        if node.relation in ("obj", "obl"):
            return Part(english, hindi)
        return Part(english, hindi and inflecting.adjective_form(hindi, governor))

    def _clause(
        self,
        node: Node,
        governor: Agreement,
        marker: Part,
        shared: tuple[Tense, Agreement, str] | None = None,
    ) -> list[Group]:
        """`shared` has an earlier conjunct's tense, and its subject with that one's marker."""
        tense = verbs.tense_of(node, shared[0] if shared else None)
        leaves = [child for child in node.children if not child.children]
        marks = [it for it in leaves if _follows_verb(it, tense)]
        if marks and tense.finite:
            tense = replace(tense, mood=Mood.GERUND)  # "After he left": उसके जाने के बाद.
        stem = verbs.stem_of(node)
        arguments = self._markers.of_arguments(node, stem, tense)
        doer, its_marker = shared[1:] if shared else (replace(governor, oblique=False), "")
        if subject := node.first(*SUBJECTS):
            its_marker = arguments[subject]
            if not subject.has("PronType=Rel"):
                doer = agreement_of(subject)
                doer = replace(doer, plural=True) if subject.first("conj") else doer

        helpers = [it for it in leaves if it.relation in AUXILIARIES or it.form in _NEGATIONS]
        rest = [child for child in node.children if child not in helpers and child not in marks]
        nominal = node.first("cop") is not None
        predicate = [it for it in rest if nominal and _is_of_predicate(it, node)]
        before, after = arranged(node, [it for it in rest if it not in predicate], verbal=True)
        groups = [
            group
            for child in before
            for group in self.phrase(child, doer, Part((), arguments.get(child, "")))
        ]
        if nominal:
            groups += self._nominal(node, predicate, doer, _UNMARKED)
        marker = (
            self._postposition(node, marks, marker, governor) if marks or not nominal else marker
        )
        agreement = verb_agreement(stem, doer, its_marker, arguments) if tense.finite else governor
        words = verbs.verb_group(node, stem, tense, agreement, marked=bool(marker.hindi))
        groups.append([_verb_part(node, helpers, words, nominal=nominal), marker])
        for child in after:
            if child.relation == "conj" and _is_clause(child):
                inherited = None if child.first(*SUBJECTS) else (tense, doer, its_marker)
                groups += self._clause(child, governor, _UNMARKED, inherited)
            else:
                groups += [[_THAT] * _needs_that(child), *self.phrase(child, doer)]
        return groups


def _is_clause(node: Node) -> bool:
    verbal = node.word.pos in ("VERB", "AUX") and node.relation not in (*AUXILIARIES, "compound")
    return (verbal and node.relation not in ("case", "punct")) or node.first("cop") is not None


def _needs_that(clause: Node) -> bool:
    """Direct speech, which a comma or a quotation mark opens, takes no कि."""
    if clause.relation != "ccomp" or clause.first("mark"):
        return False
    return min([clause, *clause.children], key=lambda it: it.position).relation != "punct"


def _is_of_predicate(child: Node, head: Node) -> bool:
    """In "he is the king of Kashi", what goes with the king rather than with "is"."""
    if child.relation == "conj":
        return not _is_clause(child)
    verb = head.first("cop") or head
    return child.relation not in (*_OF_CLAUSE, "acl:relcl") and child.position > verb.position


def _follows_verb(child: Node, tense: Tense) -> bool:
    if child.relation != "mark":
        return False
    return not tense.finite or is_postposition(child.hindi)


def _preposition(marker: Node, of: Node) -> str:
    if marker.form == "to" and marker.relation == "mark" and not marker.edited:
        wanted = of.relation == "xcomp" and of.head_lemma in _TAKE_BARE_INFINITIVE
        if wanted or of.relation in SUBJECTS:
            return ""
    return marker.hindi


def _declined(node: Node, agreement: Agreement) -> str:
    if node.form == "the" and not node.edited:
        return ""
    if node.final or node.word.pos == "PROPN":
        return node.hindi
    if node.word.pos == "NOUN" and node.relation != "compound":
        return inflecting.noun_form(node.hindi, agreement)
    return inflecting.adjective_form(node.hindi, agreement)


def _verb_part(node: Node, helpers: list[Node], words: list[str], *, nominal: bool) -> Part:
    negations = [it.hindi for it in helpers if it.form in _NEGATIONS]
    if stated := [it.hindi for it in helpers if it.edited and it.form not in _NEGATIONS]:
        words = [*words[: -1 if nominal or len(words) > 1 else None], *stated]
    if negations and words:
        # Within a conjunct verb, as in शुरू नहीं किया.
        noun, _, verb = words[0].rpartition(" ")
        words = [noun, *negations, verb, *words[1:]]
    english = (*(() if nominal else node.english), *(at for it in helpers for at in it.english))
    return Part(english, " ".join(filter(None, words)))
