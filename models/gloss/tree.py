"""The English tree with a node for each meaning, so that a phrase moves as one word."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from models.analysis.words import Word
from models.gloss.choice import POST_EDIT, Choice
from models.gloss.inflecting import is_postposition

POSSESSIVES = ("'s", "’s")

_MARKERS = ("case", "mark", "cc")
# Far past any real sentence. Deeper branches are glossed on their own, to bound the recursion.
_DEEPEST = 60


@dataclass(slots=True, eq=False)
class Node:
    position: int
    english: tuple[int, ...]
    form: str
    """In lower case."""
    word: Word
    hindi: str
    final: bool
    edited: bool
    relation: str
    head_lemma: str = ""
    children: list[Node] = field(default_factory=list)
    """In their English order."""

    def has(self, feature: str) -> bool:
        return feature in self.word.features

    def all(self, *relations: str) -> list[Node]:
        return [child for child in self.children if child.relation in relations]

    def first(self, *relations: str) -> Node | None:
        for child in self.children:
            if child.relation in relations:
                return child
        return None


def build_tree(
    forms: Sequence[str], words: Sequence[Word], choices: Sequence[Choice]
) -> list[Node]:
    """The roots. Every token is in one node under them, whatever cycles the analysis has."""
    choice_at = {at: choice for choice in choices for at in choice.english}
    owners = list(range(len(forms)))
    heads = [word.head for word in words]
    relations = [word.relation for word in words]
    for choice in choices:
        if len(choice.english) > 1:
            owner = _place_phrase(choice, words, heads, relations)
            for at in choice.english:
                owners[at] = owner

    nodes = {}
    for at, (form, word) in enumerate(zip(forms, words, strict=True)):
        if owners[at] == at:
            own = choice_at.get(at) or Choice((at,), at, form, "", final=True)
            relation = relations[at] if at in choice_at else _wordless(form)
            edited = own.origin == POST_EDIT
            nodes[at] = Node(
                at, own.english, form.lower(), word, own.hindi, own.final, edited, relation
            )
    dependents: dict[int | None, list[Node]] = {}
    for at, node in nodes.items():
        head = heads[at]
        dependents.setdefault(None if head is None else owners[head], []).append(node)

    roots: list[Node] = []
    placed: set[Node] = set()
    for root in (*dependents.get(None, ()), *nodes.values()):
        if root not in placed:
            roots.append(root)
            _grow(root, dependents, placed)
    return sorted(roots, key=lambda root: root.position)


def _wordless(form: str) -> str:
    """The relation of a token with no word id, whatever the parser made of it."""
    return "case" if form.lower() in POSSESSIVES else "punct"


def _place_phrase(
    choice: Choice, words: Sequence[Word], heads: list[int | None], relations: list[str]
) -> int:
    """The token whose place in the tree the phrase takes."""
    first, last = choice.english[0], choice.english[-1]
    governed = heads[last]
    if (
        (words[first].pos not in ("ADP", "SCONJ") and not is_postposition(choice.hindi))
        or relations[last] not in _MARKERS
        or governed is None
        or governed in choice.english
    ):
        outward = (at for at in (choice.head, *choice.english) if heads[at] not in choice.english)
        top = next(outward, choice.head)
        heads[choice.head], relations[choice.head] = heads[top], relations[top]
        return choice.head
    # "In front of the house": the house takes the place of the front.
    if (inner := heads[governed]) is not None and inner in choice.english:
        heads[governed], relations[governed] = heads[inner], relations[inner]
    return last


def _grow(root: Node, dependents: dict[int | None, list[Node]], placed: set[Node]) -> None:
    level = [root]
    placed.add(root)
    for _ in range(_DEEPEST):
        for node in level:
            node.children = [it for it in dependents.get(node.position, ()) if it not in placed]
            placed.update(node.children)
            for child in node.children:
                child.head_lemma = node.word.lemma
        level = [child for node in level for child in node.children]
        if not level:
            break
