"""Anusaaraka's anchor.dat: the anchors by the heads of Hindi word groups, and those groups."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from models.alignment.anchors import Anchor, AnchorKind
from models.analysis.hindi.groups import word_groups
from models.analysis.words import Word
from models.text.tokens import word_ids

GROUP_FACT = "hindi_head_id-grp_ids"


def groups_by_head(forms: Sequence[str], words: Sequence[Word]) -> dict[int, list[int]]:
    """The word ids of each Hindi group, by that of its head."""
    ids = word_ids(forms)
    return {
        head: [id_ for at in group.positions if (id_ := ids[at])]
        for group in word_groups(forms, words)
        if (head := ids[group.head])
    }


def format_anchor_groups(anchors: Iterable[Anchor], groups: Mapping[int, Sequence[int]]) -> str:
    """`anchors` are by word ids, and are written as the first iteration."""
    return "".join(f"({' '.join(map(str, fact))})\n" for fact in _facts(anchors, groups))


def _facts(
    anchors: Iterable[Anchor], groups: Mapping[int, Sequence[int]]
) -> Iterator[tuple[str | int, ...]]:
    head_of = {word: head for head, words in groups.items() for word in words}
    for anchor in anchors:
        kind = "anchor" if anchor.kind is AnchorKind.STARTING else anchor.kind
        heads = sorted({head_of.get(word, word) for group in anchor.candidates for word in group})
        for word in anchor.english:
            yield "iter-type-eng_g_id-h_g_id", 1, kind, word, *(heads or [0])
    for head, words in groups.items():
        yield GROUP_FACT, head, *words
