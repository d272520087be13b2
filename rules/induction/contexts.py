"""What a generated rule can ask about a word's surroundings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from models.formats.clips_facts import Fact
from rules import vocabulary
from rules.word_lists import WordLists

ROOT, WORD, CATEGORY = "id-root", "id-word", "id-cat_coarse"
CLASS = "class"
ITSELF, BEFORE, AFTER = "itself", "before", "after"
PHRASE_LENGTH = 5
"""A preposition is in no relation itself. The one named after it is its own if the noun is near."""
CLASSES = {"human": "a person", "animate": "a living being", "place": "a place", "time": "a time"}

# Whatever else a corpus holds could mean something to CLIPS, or end a comment.
_PLAIN_WORD = re.compile(r"[A-Za-z]{1,30}(?:[-_][A-Za-z]{1,30}){0,4}")


class Context(NamedTuple):
    """Some word near the one to be decided, and a test of it. The empty context always holds."""

    where: str = ""
    """`ITSELF`, `BEFORE`, `AFTER` or the name of a relation."""
    field: int = 0
    """Which of a relation's two fields is the other word."""
    test: str = ""
    """`ROOT`, `WORD`, `CATEGORY` or `CLASS`; none where it is enough to have the relation."""
    value: str = ""
    of_preposition: bool = False
    """The word is the preposition that the relation is named after."""


def is_plain(word: str) -> bool:
    return bool(_PLAIN_WORD.fullmatch(word))


class Surroundings:
    """A sentence's facts, by word id."""

    def __init__(self, facts: Sequence[Fact], lists: WordLists) -> None:
        self._lists = lists
        self._values: dict[tuple[object, object], str] = {}
        self._related: dict[int, list[tuple[str, int, int]]] = defaultdict(list)
        self._named: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for fact in facts:
            if len(fact) != 3:
                continue
            name, first, second = str(fact[0]), *fact[1:]
            if name in (ROOT, WORD, CATEGORY):
                self._values[name, first] = str(second)
            elif isinstance(first, int) and isinstance(second, int) and _is_relation(name):
                self._named[name].append((first, second))
                self._related[first].append((name, 1, second))
                self._related[second].append((name, 0, first))

    def value(self, fact: str, id_: object) -> str:
        return self._values.get((fact, id_), "")

    def contexts(self, id_: int) -> tuple[Context, ...]:
        found = self._contexts(id_)
        return tuple(dict.fromkeys(it for it in found if not it.test or is_plain(it.value)))

    def _contexts(self, id_: int) -> Iterator[Context]:
        yield Context(ITSELF, 0, WORD, self.value(WORD, id_))
        for where, other in ((BEFORE, id_ - 1), (AFTER, id_ + 1)):
            yield Context(where, 0, ROOT, self.value(ROOT, other))
            category = self.value(CATEGORY, other)
            if category in vocabulary.CATEGORIES:
                yield Context(where, 0, CATEGORY, category)
        for relation, field, related in self._related[id_]:
            yield from self._tests(Context(relation, field), related)
        for pattern in vocabulary.PATTERNS:
            relation = pattern.replace("-P_", f"-{self.value(ROOT, id_)}_")
            for head, noun in self._named.get(relation, ()):
                if id_ < noun < id_ + PHRASE_LENGTH:
                    for field, related in enumerate((head, noun)):
                        bare = Context(relation, field, of_preposition=True)
                        yield from self._tests(bare, related)

    def _tests(self, bare: Context, related: int) -> Iterator[Context]:
        root = self.value(ROOT, related)
        yield bare
        yield bare._replace(test=ROOT, value=root)
        for name in CLASSES:
            if not root.isdigit() and root in self._lists[f"{name}.gdbm"]:
                yield bare._replace(test=CLASS, value=name)


@lru_cache(maxsize=1024)
def _is_relation(name: str) -> bool:
    known = vocabulary.describe(name)
    return bool(known and known.kind == "relation" and len(known.fields) == 2 and name.isascii())
