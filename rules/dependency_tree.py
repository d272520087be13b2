"""A sentence as linked nodes, a well-formed forest whatever heads its words were given."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from models.analysis.words import Word
from models.text.tokens import word_ids

_CONTRACTIONS = {
    ("ca", "can"): "can",
    ("wo", "will"): "will",
    ("sha", "shall"): "shall",
    ("'ll", "will"): "will",
    ("'d", "would"): "would",
    ("'d", "have"): "had",
    ("'ve", "have"): "have",
    ("'s", "have"): "has",
    ("'s", "be"): "is",
    ("'re", "be"): "are",
    ("'m", "be"): "am",
    ("'s", "we"): "us",
}


@dataclass(slots=True, eq=False)
class Node:
    position: int
    id: int | None
    text: str
    """In lower case, with a contraction written out."""
    word: Word
    pos: str
    relation: str
    """The universal part of the relation: `nsubj` for `nsubj:pass`."""
    children: list[Node]
    head: Node | None = None

    def dependents(self, *relations: str) -> list[Node]:
        return [child for child in self.children if child.relation in relations]

    def dependent(self, relation: str) -> Node | None:
        for child in self.children:
            if child.relation == relation:
                return child
        return None

    @property
    def is_ing_form(self) -> bool:
        return self.text.endswith("ing") and self.text != self.word.lemma.lower()

    @property
    def is_infinitive_marker(self) -> bool:
        """As opposed to the preposition of "used to living here"."""
        return self.text == "to" and self.relation == "mark" and self.pos not in ("ADP", "SCONJ")


def build_tree(forms: Sequence[str], words: Sequence[Word]) -> list[Node]:
    """A node for each token. An arc that leaves the sentence or closes a cycle is left out."""
    nodes = [
        Node(position, id_, _text(form, word.lemma), word, word.pos, _universal(word.relation), [])
        for position, (id_, form, word) in enumerate(
            zip(word_ids(forms), forms, words, strict=True)
        )
    ]
    reached_from = [-1] * len(nodes)
    for start, node in enumerate(nodes):
        while reached_from[node.position] < 0:
            reached_from[node.position] = start
            head = node.word.head
            if head is None or not 0 <= head < len(nodes) or reached_from[head] == start:
                break
            node.head = nodes[head]
            node = node.head
    for node in nodes:
        if node.head:
            node.head.children.append(node)
    return nodes


def top_down(nodes: Sequence[Node]) -> list[Node]:
    """The nodes with every head before its dependents."""
    ordered = [node for node in nodes if node.head is None]
    for node in ordered:
        ordered += node.children
    return ordered


def _text(form: str, lemma: str) -> str:
    text = form.lower().replace("’", "'")
    return "not" if text == "n't" else _CONTRACTIONS.get((text, lemma), text)


@lru_cache(maxsize=256)
def _universal(relation: str) -> str:
    return relation.partition(":")[0]
