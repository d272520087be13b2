"""Anusaaraka's Paninian relations, from a Universal Dependencies tree."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from rules import word_classes
from rules.clauses import Clause, verb_suffix, with_conjuncts
from rules.dependency_tree import Node

OMITTED = 10000
"""Anusaaraka's id for a relative pronoun that is left out: "the book I read"."""

_Clauses = Mapping[Node, Clause]
_Relation = tuple[str, *tuple[Node | int, ...]]
_Relations = Iterator[_Relation]


def find_relations(nodes: Sequence[Node], clauses: _Clauses) -> list[tuple[str | int, ...]]:
    """Each relation once, its name first. One that involves a token with no id is left out."""
    found: list[_Relation] = []
    for node in nodes:
        if node in clauses:
            found += _arguments(node, clauses[node], clauses)
        if node.head:
            if convert := _CONVERSIONS.get(node.relation):
                found += convert(node.head, node, clauses)
            if node.relation in ("obl", "nmod", "advcl", "acl"):
                found += _prepositional(node.head, node, clauses, nodes)
    for head in dict.fromkeys(node.head for node in nodes if node.relation == "conj"):
        if head:
            found += _coordination(head, clauses)
    facts: dict[tuple[str | int, ...], None] = {}
    for name, *members in found:
        ids = [member.id or 0 if isinstance(member, Node) else member for member in members]
        if all(ids):
            facts[name, *ids] = None
    return list(facts)


def is_prepositional(marker: Node) -> bool:
    """Whether a subordinator is the preposition of a gerund: "insisted on going"."""
    clause = marker.head
    if not clause or marker.text in word_classes.CONJUNCTIONS:
        return False
    verb = clause.dependent("aux") or clause.dependent("cop") or clause
    return verb.is_ing_form


def _verb(node: Node, clauses: _Clauses) -> Node:
    return clauses[node].verb if node in clauses else node


def _is_verb(node: Node, clauses: _Clauses) -> bool:
    return node in clauses and clauses[node].verb is node


def _is_infinitive(node: Node) -> bool:
    return any(child.is_infinitive_marker for child in node.children)


def _modified_verb(head: Node, modifier: Node, clauses: _Clauses) -> Node | None:
    """The verb that a modifier belongs to; none where it belongs to a noun or an adjective."""
    if head not in clauses:
        return None
    verb = clauses[head].verb
    if verb is head or modifier.position < verb.position < head.position:
        return verb
    if head.pos not in ("ADJ", "ADV") and modifier.relation in ("obl", "advmod"):
        return verb
    return None


def _arguments(predicate: Node, clause: Clause, clauses: _Clauses) -> _Relations:
    verb = clause.verb
    subjects = [_verb(subject, clauses) for subject in clause.subjects]
    for subject in subjects:
        yield "kriyA-subject", verb, subject
        if clause.passive:
            yield "kriyA-karma", verb, subject
    for object_ in clause.objects:
        yield "kriyA-object_2" if clause.recipients else "kriyA-object", verb, object_
    for recipient in clause.recipients:
        yield "kriyA-object_1", verb, recipient
        if not clause.objects:
            # "Tell him that ...": a direct object for the parser that Anusaaraka uses.
            yield "kriyA-object", verb, recipient
    for auxiliary in clause.auxiliaries:
        if auxiliary.relation == "mark":
            yield "to-infinitive", auxiliary, verb
        elif auxiliary.text in ("not", "cannot"):
            yield "kriyA-kriyA_niReXaka", verb, auxiliary
    if verb is predicate:
        return
    if preposition := _preposition(_case_markers(predicate)):
        yield f"kriyA-{preposition}_saMbanXI", verb, predicate
    elif predicate.pos == "ADV" and predicate.text in word_classes.PLACES:
        yield "kriyA-aXikaraNavAcI", verb, predicate
    else:
        for subject in subjects:
            yield "subject-subject_samAnAXikaraNa", subject, predicate


def _case_markers(node: Node) -> list[Node]:
    return [child for child in node.children if child.relation == "case" and child.pos != "PART"]


def _markers(node: Node) -> list[Node]:
    if node.relation in ("advcl", "acl"):
        return [marker for marker in node.dependents("mark") if is_prepositional(marker)]
    return _case_markers(node)


def _preposition(markers: list[Node]) -> str:
    parts = [part for marker in markers for part in (marker, *marker.dependents("fixed"))]
    return "_".join([part.text for part in parts if part.text.isalpha()])


def _prepositional(head: Node, node: Node, clauses: _Clauses, nodes: Sequence[Node]) -> _Relations:
    def relation(owner: Node, modifier: Node, preposition: str, complement: Node) -> _Relation:
        if verb := _modified_verb(owner, modifier, clauses):
            return f"kriyA-{preposition}_saMbanXI", verb, complement
        return f"viSeRya-{preposition}_saMbanXI", owner, complement

    markers = _markers(node)
    if not (preposition := _preposition(markers)):
        return
    for conjunct in with_conjuncts(node):
        if conjunct is not node:
            preposition = _preposition(_case_markers(conjunct)) or preposition
        yield relation(head, node, preposition, _verb(conjunct, clauses))
    if markers[-1].text in word_classes.PHRASE_ENDS and head.head and head not in clauses:
        end = markers[-1].position + 1
        for start in (end - 2, end - 3):
            if 0 <= start <= head.position < end:
                phrase = "_".join(part.text for part in nodes[start:end])
                if phrase in word_classes.PHRASES:
                    yield relation(head.head, head, phrase, _verb(node, clauses))


def _plain(name: str) -> Callable[[Node, Node, _Clauses], _Relations]:
    def convert(head: Node, node: Node, _clauses: _Clauses) -> _Relations:
        for conjunct in with_conjuncts(node):
            yield name, head, conjunct

    return convert


def _compound(head: Node, node: Node, _clauses: _Clauses) -> _Relations:
    particle = node.word.relation == "compound:prt"
    for conjunct in with_conjuncts(node):
        yield "kriyA-upasarga" if particle else "samAsa_viSeRya-samAsa_viSeRaNa", head, conjunct


def _bare_nominal(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    subtype = node.word.relation.partition(":")[2]
    if subtype == "poss":
        for conjunct in with_conjuncts(node):
            yield "viSeRya-RaRTI_viSeRaNa", head, conjunct
    elif subtype == "desc":
        yield "samAsa_viSeRya-samAsa_viSeRaNa", head, node
    elif node.pos != "ADP" and not node.dependent("case"):
        time = subtype == "tmod" or node.word.lemma.lower() in word_classes.TIMES
        if time and node.relation == "obl" and head in clauses and not _is_measure(head, node):
            yield "kriyA-kAlavAcI", clauses[head].verb, node
        elif _is_verb(head, clauses):
            yield "kriyA-kriyA_viSeRaNa", head, node
        else:
            yield "viSeRya-viSeRaNa", head, node


def _is_measure(head: Node, node: Node) -> bool:
    """As in "five years old"."""
    return head.pos in ("ADJ", "ADV") and node.position + 1 == head.position


def _adverb(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    if node.text in word_classes.NEGATIONS and head in clauses:
        yield "kriyA-kriyA_niReXaka", clauses[head].verb, node
        return
    verb = _modified_verb(head, node, clauses)
    for adverb in with_conjuncts(node):
        if head in clauses and adverb.text in word_classes.PLACES:
            yield "kriyA-aXikaraNavAcI", clauses[head].verb, adverb
        elif verb:
            yield "kriyA-kriyA_viSeRaNa", verb, adverb
        elif head.relation == "amod":
            yield "viSeRaNa-viSeRaka", head, adverb
        else:
            yield "viSeRya-viSeRaka", head, adverb


def _outer_subject(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    """The subject of a copula whose predicate is a whole clause: "the plan is to go"."""
    if node.word.relation == "nsubj:outer" and (copula := head.dependent("cop")):
        yield "kriyA-subject", copula, node
        yield "subject-subject_samAnAXikaraNa", node, _verb(head, clauses)


def _marker(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    if node.text != "to":
        yield "kriyA-vAkya_viBakwi", _verb(head, clauses), node


def _closed_complement(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    for conjunct in with_conjuncts(node):
        yield "kriyA-vAkyakarma", _verb(head, clauses), _verb(conjunct, clauses)


def _infinitive(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    name = "kriyA-kriyArWa_kriyA" if _is_verb(head, clauses) else "saMjFA-to_kqxanwa"
    for conjunct in with_conjuncts(node):
        yield name, head, _verb(conjunct, clauses)


def _open_complement(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    if _is_infinitive(node):
        yield from _infinitive(head, node, clauses)
    elif node in clauses:
        for conjunct in with_conjuncts(node):
            yield "kriyA-kqxanwa_karma", _verb(head, clauses), _verb(conjunct, clauses)
    elif clause := clauses.get(head):
        role = "object" if clause.objects else "subject"
        for conjunct in with_conjuncts(node):
            for described in clause.objects or clause.subjects:
                yield f"{role}-{role}_samAnAXikaraNa", described, conjunct


def _adverbial_clause(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    clause = clauses.get(node)
    if not clause:
        return
    if _is_infinitive(node):
        yield from _infinitive(head, node, clauses)
    elif (
        clause.verb.is_ing_form
        and not (clause.subjects or node.dependent("aux"))
        and all(marker.text in ("while", "whilst") for marker in node.dependents("mark"))
    ):
        yield "kriyA-samakAlika_kriyA", _verb(head, clauses), clause.verb


def _adjectival_clause(head: Node, node: Node, clauses: _Clauses) -> _Relations:
    clause = clauses.get(node)
    if node.word.relation == "acl:relcl":
        yield from _relative_clause(head, node, clause)
    elif not clause or _markers(node):
        return
    elif _is_infinitive(node):
        yield from _infinitive(head, node, clauses)
    elif not clause.subjects and verb_suffix(clause.verb) in ("ing", "en", "ed"):
        for conjunct in with_conjuncts(node):
            yield "viSeRya-kqxanwa_viSeRaNa", head, _verb(conjunct, clauses)


def _relative_clause(noun: Node, predicate: Node, clause: Clause | None) -> _Relations:
    # The pronoun may lie inside a fronted phrase: "some of whose books".
    level = [predicate]
    for _ in range(4):
        for candidate in level:
            if candidate.text in word_classes.RELATIVES and (candidate.text, candidate.pos) != (
                "that",
                "DET",
            ):
                yield "viSeRya-jo_samAnAXikaraNa", noun, candidate
                return
        level = [
            child
            for parent in level
            for child in parent.children
            if child.position < predicate.position
        ]
    yield "viSeRya-jo_samAnAXikaraNa", noun, OMITTED
    if not clause or clause.verb is not predicate:
        return
    stranded = [child for child in predicate.dependents("obl", "case") if child.pos == "ADP"]
    if preposition := _preposition(stranded):
        yield f"kriyA-{preposition}_saMbanXI", predicate, OMITTED
    elif not (
        clause.objects
        or clause.passive
        or predicate.dependents("xcomp", "ccomp")
        or noun.word.lemma.lower() in word_classes.ADVERBIAL_NOUNS
    ):
        yield "kriyA-object", predicate, OMITTED


def _coordination(first: Node, clauses: _Clauses) -> _Relations:
    members = [first]
    for conjunct in first.dependents("conj"):
        members.append(conjunct)
        if conjunction := conjunct.dependent("cc"):
            # Whole clauses are joined at their verbs, but not predicates that share a copula.
            verbs = [clauses[member].verb for member in members if member in clauses]
            joined = (conjunction, *(verbs if len(set(verbs)) == len(members) else members))
            yield "conjunction-components", *joined
            members = [conjunct]


_CONVERSIONS: dict[str, Callable[[Node, Node, _Clauses], _Relations]] = {
    "acl": _adjectival_clause,
    "advcl": _adverbial_clause,
    "advmod": _adverb,
    "amod": _plain("viSeRya-viSeRaNa"),
    "ccomp": _closed_complement,
    "compound": _compound,
    "det": _plain("viSeRya-det_viSeRaNa"),
    "mark": _marker,
    "nmod": _bare_nominal,
    "nsubj": _outer_subject,
    "nummod": _plain("viSeRya-saMKyA_viSeRaNa"),
    "obl": _bare_nominal,
    "xcomp": _open_complement,
}
