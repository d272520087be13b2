"""Hindi order: dependents come before their head, and the verb ends its clause."""

from collections.abc import Sequence

from models.gloss.inflecting import is_postposition
from models.gloss.tree import Node

SUBJECTS = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass")

_LOCAL = ("det", "det:predet", "amod", "nummod", "compound", "flat", "fixed", "goeswith", "advmod")
_AFTER_ANY = ("conj", "parataxis", "appos", "acl:relcl", "advcl:relcl", "list", "flat", "fixed")
# What English puts after the verb comes between the subject and the verb, in this order.
_BEFORE_VERB = {"advcl": 2, "iobj": 4, "obj": 5, "advmod": 6, "compound:prt": 7, "xcomp": 8}
_OPENING, _COMPLEMENT, _ENGLISH_ORDER, _OBLIQUE, _HEAD, _CLOSING = -2, -1, 0, 3, 9, 10


def is_local(node: Node) -> bool:
    """Whether it belongs to the word group of the noun or adjective that it depends on."""
    return node.relation in _LOCAL or (node.relation == "nmod:poss" and node.word.pos == "PRON")


def arranged(
    head: Node, children: Sequence[Node], *, verbal: bool
) -> tuple[list[Node], list[Node]]:
    """Those that go before the head, and those that go after it."""
    places: dict[Node, tuple[int, int]] = {}
    place = _OPENING, 0
    for child in children:
        if child.relation != "punct":
            rank = _rank_in_clause(head, child) if verbal else _rank_in_phrase(head, child)
            mirrored = rank in (_OBLIQUE, _COMPLEMENT)
            place = rank, -child.position if mirrored else child.position
        elif child.position > head.position:
            place = _CLOSING, child.position
        places[child] = place  # Before the head, punctuation stays with what it follows.
    ordered = sorted(children, key=places.__getitem__)
    count = sum(rank < _HEAD for rank, _ in places.values())
    return ordered[:count], ordered[count:]


def _rank_in_phrase(head: Node, child: Node) -> int:
    if child.relation in ("cc", "mark"):
        return _OPENING
    if child.relation == "advmod" and is_postposition(child.hindi):
        return _CLOSING  # "More than ten": दस से अधिक.
    if child.position < head.position:
        return _ENGLISH_ORDER
    if child.relation in _AFTER_ANY or is_local(child) or _is_full_clause(child):
        return _CLOSING
    return _COMPLEMENT


def _rank_in_clause(head: Node, child: Node) -> int:
    verb = head.first("cop") or head
    if child.relation in SUBJECTS and not _is_full_clause(child):
        return _ENGLISH_ORDER
    if child.position < verb.position:
        return _ENGLISH_ORDER
    if child.relation in _AFTER_ANY or child.relation == "ccomp" or _is_full_clause(child):
        return _CLOSING
    return _BEFORE_VERB.get(child.relation, _OBLIQUE)


def _is_full_clause(node: Node) -> bool:
    return node.first(*SUBJECTS) is not None
