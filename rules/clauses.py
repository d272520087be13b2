"""Clauses as Anusaaraka sees them: the copula is the verb, and shared arguments are filled in."""

from collections.abc import Sequence
from dataclasses import dataclass

from models.analysis.words import VERBS
from rules.dependency_tree import Node, top_down

_NOT = ("advmod", "not")


@dataclass(slots=True)
class Clause:
    verb: Node
    """The predicate itself, or its copula."""
    subjects: list[Node]
    objects: list[Node]
    recipients: list[Node]
    auxiliaries: list[Node]
    """With the infinitive's "to" and a negating "not", in the order of the sentence."""
    passive: bool


def find_clauses(nodes: Sequence[Node]) -> dict[Node, Clause]:
    """The clause of each predicate."""
    clauses: dict[Node, Clause] = {}
    copular = {node.head for node in nodes if node.relation == "cop"}
    for node in top_down(nodes):
        above = clauses.get(node.head) if node.head else None
        if node in copular or (node.pos in VERBS and node.relation not in ("aux", "cop")):
            clauses[node] = clause = _own_clause(node)
            if above and not clause.subjects:
                _inherit(node, clause, above)
        elif above and node.relation == "conj" and above.verb is not node.head:
            # "He is rich and famous": one copula serves both predicates.
            subjects = _own_clause(node).subjects or above.subjects
            clauses[node] = Clause(above.verb, subjects, [], [], above.auxiliaries, passive=False)
    return clauses


def with_conjuncts(node: Node) -> list[Node]:
    found = [node]
    for conjunct in found:
        found += [child for child in conjunct.children if child.relation == "conj"]
    return found


def _own_clause(predicate: Node) -> Clause:
    clause = Clause(predicate, [], [], [], [], passive=False)
    clausal_subjects: list[Node] = []
    for child in predicate.children:
        relation = child.relation
        if child.word.relation == "nsubj:outer":
            continue
        if relation == "nsubj" or (relation == "expl" and child.text == "it"):
            clause.subjects += with_conjuncts(child)
        elif relation == "csubj":
            clausal_subjects.append(child)
        elif relation == "obj":
            clause.objects += with_conjuncts(child)
        elif relation == "iobj":
            clause.recipients += with_conjuncts(child)
        elif relation == "cop" and predicate.pos not in VERBS:
            clause.verb = child
        elif relation == "aux" or child.is_infinitive_marker or (relation, child.text) == _NOT:
            clause.auxiliaries.append(child)
        if child.word.relation.endswith(":pass"):
            clause.passive = True
    clause.subjects = clause.subjects or clausal_subjects
    return clause


def _inherit(predicate: Node, clause: Clause, above: Clause) -> None:
    if predicate.relation == "xcomp":
        clause.subjects = above.objects or above.recipients or above.subjects
    elif predicate.relation == "conj":
        clause.subjects = above.subjects
        # "She washed and dried the dishes": a shared object follows both verbs.
        if not clause.objects and above.objects and above.objects[0].position > predicate.position:
            clause.objects = above.objects
        if not clause.auxiliaries and verb_suffix(clause.verb) == verb_suffix(above.verb):
            clause.auxiliaries = above.auxiliaries
            clause.passive = above.passive


def verb_suffix(verb: Node) -> str:
    """`0`, `s`, `ed`, `en` or `ing`.

    The spelling decides where it can, since features go stale when a tag is corrected.
    """
    features = verb.word.features
    if verb.is_ing_form:
        return "ing"
    inflected = verb.text != verb.word.lemma.lower() and verb.text not in ("am", "are")
    if inflected and verb.text.endswith("s") and verb.text != "was":
        return "s"
    if inflected or "Tense=Past" in features:
        return "en" if "VerbForm=Part" in features else "ed"
    return "0"
