"""One side of a pair as its edits leave it, even if they were made apart."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from models.corpus.decisions import Edit
from models.corpus.pair import MAX_TOKENS, Sentence
from models.corpus.record import MadeBy


class Wording:
    def __init__(self, imported: Sentence) -> None:
        self._imported = imported
        self._edits: list[tuple[Edit, MadeBy]] = []
        self._kin: dict[int, set[int]] = defaultdict(set)
        self._twins: dict[int, set[int]] = defaultdict(set)
        self._become(imported)

    def _become(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.at = {token: position for position, token in enumerate(sentence.ids)}

    def apply(self, edit: Edit, by: MadeBy) -> None:
        self._become(Sentence.of(edit.text, edit.spans, edit.ids))
        for old, heirs in edit.successors.items():
            for new in heirs:
                _relate(self._kin, old, new)
        # Two people who make the same correction give its new tokens different ids.
        for other, maker in self._edits:
            if (other.text, other.spans) == (edit.text, edit.spans) and maker.apart_from(by):
                for old, new in zip(other.ids, edit.ids, strict=True):
                    _relate(self._twins, old, new)
                    _relate(self._kin, old, new)
        self._edits.append((edit, by))

    def has(self, tokens: frozenset[int]) -> bool:
        return self.at.keys() >= tokens

    def find(self, tokens: frozenset[int]) -> tuple[frozenset[int], bool]:
        """What stands for these tokens now, and whether it is the same words.

        One that is nowhere is kept, as its text may yet be chosen.
        """
        twins = [self._nearest(token, self._twins) for token in tokens]
        found = (self._nearest(token, self._kin) or {token} for token in tokens)
        return frozenset().union(*(twins if all(twins) else found)), all(twins)

    def _nearest(self, token: int, relatives: Mapping[int, set[int]]) -> set[int]:
        seen, ring = {token}, {token}
        while ring and self.at.keys().isdisjoint(ring):
            ring = {other for each in ring for other in relatives.get(each, ())} - seen
            seen |= ring
        return self.at.keys() & ring

    def positions(self, tokens: Iterable[int]) -> tuple[int, ...]:
        """Without those that are gone. Raises KeyError for one that no text can have had."""
        at, count = self.at, len(self._imported.ids)
        return tuple(sorted([at[it] for it in tokens if it in at or count <= it < MAX_TOKENS]))


def _relate(relatives: dict[int, set[int]], one: int, other: int) -> None:
    relatives[one].add(other)
    relatives[other].add(one)
