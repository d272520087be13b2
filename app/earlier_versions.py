"""Recognising a text that the project has already, or has an earlier version of."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from models.corpus.comparing import Line
from models.corpus.document import Document
from models.store.project import DocumentInfo, Project

_PROBES = 300
_CANDIDATES = 5
_LEAST_SHARE = 0.5
"""How much of each side of a stored document a file must hold to be a version of it."""
_LINES_READ_CLOSELY = 5_000


class Earlier(Struct, frozen=True):
    document: DocumentInfo
    identical: bool
    """Whether the text is that of the file when it was last imported."""


type Versioned = tuple[Earlier | None, Document]


def earlier_versions(project: Project, documents: Sequence[Document]) -> list[Versioned]:
    """Each document with the stored one that it repeats or revises. None is revised twice."""
    stored = {each.id: each for each in project.documents()}
    namesakes = defaultdict(list)
    for each in reversed(stored.values()):
        namesakes[each.name].append(each.id)
    probes = [set(it.english[:: len(it.english) // _PROBES + 1]) - {""} for it in documents]
    # Asked once for them all, as the answer takes a pass over the whole corpus.
    holders = project.documents_holding(set[str]().union(*probes))
    found = []
    for document, texts in zip(documents, probes, strict=True):
        shared = Counter(id_ for text in texts for id_ in holders.get(text, ()) if id_ in stored)
        holding = sorted(shared, key=lambda id_: (-shared[id_], id_))
        earlier = _earlier_version(project, document, stored, namesakes[document.name], holding)
        found.append((earlier, document))
    claimed = {earlier.document.id for earlier, _ in found if earlier and earlier.identical}
    for at, (earlier, document) in enumerate(found):
        if earlier and not earlier.identical:
            if earlier.document.id in claimed:
                found[at] = None, document
            claimed.add(earlier.document.id)
    return found


def _earlier_version(
    project: Project,
    document: Document,
    stored: Mapping[int, DocumentInfo],
    named: list[int],
    holding: list[int],
) -> Earlier | None:
    lines, best, most = document.lines(), None, 0.0
    for document_id in dict.fromkeys(named[:_CANDIDATES] + holding[:_CANDIDATES]):
        base = project.file_lines(document_id)
        if base == lines:
            return Earlier(stored[document_id], identical=True)
        share = min(_share(base, lines, side, closely=document_id in named) for side in (0, 1))
        # A longer file that begins with a stored document extends it.
        if share >= _LEAST_SHARE and share * len(base) > most:
            best, most = Earlier(stored[document_id], identical=False), share * len(base)
    return best


def _share(old: Sequence[Line], new: Sequence[Line], side: int, *, closely: bool) -> float:
    """How many of the old lines are among the new; `closely`, or else of their runs of words."""
    before, after = ({line[side] for line in lines} - {""} for lines in (old, new))
    if not before:
        return float(not after)
    share = len(before & after) / len(before)
    if share < _LEAST_SHARE and closely:
        old_runs, new_runs = (
            {
                tuple(words[at : at + 3])
                for words in (line[side].split() for line in lines[:_LINES_READ_CLOSELY])
                for at in range(max(len(words) - 2, 1))
            }
            for lines in (old, new)
        )
        return len(old_runs & new_runs) / len(old_runs)
    return share
