"""English trees as arrays, in the order that the gloss's rules give them.

Hindi has words that nothing in English stands for: ने after a subject, को after an object, कि
before a clause. A *slot* is added to the tree wherever one may come, so that phrases can learn it.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from models.analysis.words import Word
from models.gloss.choice import Choice
from models.gloss.inflecting import ERGATIVE
from models.gloss.ordering import SUBJECTS, arranged
from models.gloss.tree import Node, build_tree
from models.gloss.verbs import AUXILIARIES, subject_marker, tense_of
from models.ngrams import Array
from models.translation.protocol import Source
from models.translation.statistical.hashing import code, codes
from models.translation.statistical.words import english_key

NO_POSITION = -1
"""That of a slot, which is no word of the sentence."""

_CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
_OPENING_QUOTES = ("“", "‘", '"', "'")
_AFTER_HEAD = ("case", *AUXILIARIES)
_PART_OF_HEAD = ("flat", "fixed", "goeswith")


class Slot(StrEnum):
    SUBJECT = "_subject_"
    OBJECT = "_object_"
    CLAUSE = "_clause_"


class Forest(NamedTuple):
    """Sentences end to end. All but `starts` have an item for each word or slot."""

    starts: Array
    keys: list[str]
    words: Array
    """The codes of the keys. The next four are codes too."""
    lemmas: Array
    tags: Array
    forms: Array
    """Of the morphological features."""
    relations: Array
    positions: Array
    """In the English as written."""
    heads: Array
    """A root is its own."""
    firsts: Array
    """Where the subtree starts; it is never interrupted."""
    ends: Array

    def content_words(self) -> Array:
        """Whether each is a word that a translation should not lose."""
        negations = np.isin(self.lemmas, codes(["not", "no", "never"]))
        flags: Array = np.isin(self.tags, codes(_CONTENT_TAGS)) | negations
        return flags


def forest_of(sources: Sequence[Source]) -> Forest:
    walk = _Walk()
    starts = [0]
    for source in sources:
        for root in build_tree(source.english, source.words, _each_word(len(source.english))):
            walk.visit(root, source)
        starts.append(len(walk.keys))
    columns = np.array(walk.rows, np.int64).reshape(-1, len(Forest._fields) - 2).T.copy()
    return Forest(np.array(starts), walk.keys, *columns)


@cache
def _each_word(count: int) -> list[Choice]:
    return [Choice((at,), at, "", "") for at in range(count)]


class _Walk:
    def __init__(self) -> None:
        self.keys: list[str] = []
        self.rows: list[list[int]] = []

    def visit(self, node: Node, source: Source, slot: Slot | None = None) -> int:
        """Adds a subtree, and says where its head is."""
        first = len(self.keys)
        before, after, slots = _dependents(node, slot) if node.children or slot else ((), (), {})
        children = [self._child(child, source, slots) for child in before]
        key = english_key(source.english[node.position], node.word)
        at = self._add(key, node.word, node.relation, node.position)
        children += [self._child(child, source, slots) for child in after]
        for child in children:
            self.rows[child][-3] = at
        self.rows[at][-2:] = first, len(self.keys)
        return at

    def _child(self, child: Node | Slot, source: Source, slots: dict[Node, Slot]) -> int:
        if isinstance(child, Slot):
            return self._add(child.value, Word(child, child), child, NO_POSITION)
        return self.visit(child, source, slots.get(child))

    def _add(self, key: str, word: Word, relation: str, position: int) -> int:
        at = len(self.keys)
        self.keys.append(key)
        attributes = (
            code(key),
            code(word.lemma),
            code(word.pos),
            code(word.features),
            code(relation),
        )
        self.rows.append([*attributes, position, at, at, at + 1])
        return at


def _dependents(
    node: Node, slot: Slot | None
) -> tuple[list[Node | Slot], list[Node | Slot], dict[Node, Slot]]:
    """What goes before the head, what goes after it, and the slots of the dependents."""
    _hand_over_quotes(node)
    verbal = node.word.pos in ("VERB", "AUX") or node.first("cop") is not None
    markers = [child for child in node.children if _follows_head(child)]
    rest = [child for child in node.children if child not in markers]
    before, after = arranged(node, rest, verbal=verbal)
    names = [child for child in after if child.relation in _PART_OF_HEAD]
    opening = [slot] if slot is Slot.CLAUSE else []
    closing = [slot] if slot and not opening else []
    trailing = [child for child in after if child not in names]
    return (
        [*opening, *before],
        [*names, *closing, *reversed(markers), *trailing],
        _slots(node) if verbal else {},
    )


def _hand_over_quotes(verb: Node) -> None:
    """In “Go home,” she said, the marks must move with the speech, though the verb has them."""
    speech = verb.first("ccomp")
    if speech and speech.position < verb.position:
        at = verb.children.index(speech)
        opening = [it for it in verb.children[:at][-1:] if it.form in _OPENING_QUOTES]
        closing = list(takewhile(lambda it: it.relation == "punct", verb.children[at + 1 :]))
        closing = [it for it in closing if it.position < verb.position]
        speech.children = [*opening, *speech.children, *closing]
        verb.children = [it for it in verb.children if it not in (*opening, *closing)]


def _follows_head(child: Node) -> bool:
    return child.relation in _AFTER_HEAD or (child.relation == "mark" and child.form == "to")


def _slots(verb: Node) -> dict[Node, Slot]:
    slots = dict.fromkeys(verb.all("obj", "iobj"), Slot.OBJECT)
    clauses = verb.all("ccomp")
    subject = verb.first(*SUBJECTS)
    transitive = bool(slots or clauses)
    if subject and transitive and subject_marker("", tense_of(verb, None), transitive) == ERGATIVE:
        slots[subject] = Slot.SUBJECT
    for clause in clauses:
        if clause.position > verb.position and not clause.first("mark"):
            slots[clause] = Slot.CLAUSE
    return slots
