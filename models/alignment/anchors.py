"""Anchors: what the trusted resources agree on, and what they leave open."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct

from models.corpus.pair import Link


class AnchorKind(StrEnum):
    STARTING = "starting"
    POTENTIAL = "potential"
    UNKNOWN = "unknown"


class Anchor(Struct, frozen=True, gc=False):
    english: tuple[int, ...]
    kind: AnchorKind
    candidates: tuple[tuple[int, ...], ...] = ()

    def renumbered(
        self, english: Sequence[int | None], hindi: Sequence[int | None]
    ) -> Anchor | None:
        """By these ids in place of positions; none if its English tokens have no id."""
        words = tuple(id_ for at in self.english if (id_ := english[at]))
        groups = (tuple(id_ for at in group if (id_ := hindi[at])) for group in self.candidates)
        kept = tuple(dict.fromkeys(filter(None, groups)))
        return Anchor(words, self.kind if kept else AnchorKind.UNKNOWN, kept) if words else None


def find_anchors(words: Iterable[int], proposals: Iterable[Link]) -> list[Anchor]:
    """An anchor for each of the English words, or for a multi-word that holds it."""
    unit_of: dict[int, tuple[int, ...]] = {}
    candidates: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
    # Longest first: a multi-word speaks for its words, and a Hindi group for its parts.
    for link in sorted(proposals, key=lambda link: (-len(link.english), -len(link.hindi))):
        if link.english not in candidates:
            if any(word in unit_of for word in link.english):
                continue
            candidates[link.english] = []
            unit_of.update(dict.fromkeys(link.english, link.english))
        known = candidates[link.english]
        if not any(set(link.hindi).issubset(group) for group in known):
            known.append(link.hindi)
    claims = Counter(
        word for groups in candidates.values() for word in {w for group in groups for w in group}
    )
    anchors = [Anchor((word,), AnchorKind.UNKNOWN) for word in words if word not in unit_of]
    for english, groups in candidates.items():
        alone = len(groups) == 1 and all(claims[word] == 1 for word in groups[0])
        kind = AnchorKind.STARTING if alone else AnchorKind.POTENTIAL
        anchors.append(Anchor(english, kind, tuple(sorted(groups))))
    return sorted(anchors, key=lambda anchor: anchor.english)
