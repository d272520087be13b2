"""Anusaaraka's Anchor_Facts.dat, by word ids."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from models.alignment.anchors import Anchor, AnchorKind, find_anchors
from models.corpus.pair import Link
from models.formats.resource_table import read_table, runs

STARTING_ROW, POTENTIAL_ROW = "Current", "Potential"

_ROW_KINDS = {
    "current": AnchorKind.STARTING,
    "starting anchor": AnchorKind.STARTING,
    "potential": AnchorKind.POTENTIAL,
    "potential anchor": AnchorKind.POTENTIAL,
}


def anchors_of_table(words: Sequence[int], rows: Mapping[str, Sequence[Link]]) -> list[Anchor]:
    """The anchors that a resource table states or, if it states none, that its rows imply."""
    stated = [
        (kind, links)
        for label, links in rows.items()
        if (kind := _ROW_KINDS.get(label.lower().rstrip(": ")))
    ]
    if not stated:
        return find_anchors(words, [link for links in rows.values() for link in links])
    anchors = []
    covered: set[int] = set()
    for kind, links in sorted(stated, key=lambda row: row[0] is not AnchorKind.STARTING):
        groups: dict[tuple[int, ...], list[tuple[int, ...]]] = {}
        for link in links:
            if covered.isdisjoint(link.english):
                groups.setdefault(link.english, []).append(link.hindi)
        anchors += [Anchor(english, kind, tuple(found)) for english, found in groups.items()]
        covered.update(word for english in groups for word in english)
    anchors += [Anchor((word,), AnchorKind.UNKNOWN) for word in words if word not in covered]
    return sorted(anchors, key=lambda anchor: anchor.english)


def format_anchor_facts(anchors: Iterable[Anchor]) -> str:
    lines = []
    for anchor in anchors:
        kind = "anchor" if anchor.kind is AnchorKind.STARTING else anchor.kind
        groups = [" ".join(map(str, group)) for group in anchor.candidates] or ["0 "]
        for run in runs(anchor.english):
            for hindi in groups:
                lines.append(
                    f"(anchor_type-english_id-hindi_id {kind} {run[0]} {hindi})\n"
                    if len(run) == 1
                    else f"(anchor_type-english_ids-mfs-hindi_ids {kind} "
                    f"{run[0]} {run[-1]} mfs {hindi})\n"
                )
    return "".join(lines)


def anchor_facts_of(table: Path) -> str:
    return format_anchor_facts(anchors_of_table(*read_table(table)))
