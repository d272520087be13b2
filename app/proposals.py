"""Proposed entries. They are machine results, so they wait in the cache, outside undo."""

from collections.abc import Sequence
from time import time_ns

from msgspec import msgpack
from msgspec.structs import replace

from app.workspace import Workspace
from models.lexicon.entries import COMPARABLE, TERMS, EntryStatus, LexiconEntry


def propose(workspace: Workspace, source: str, entries: Sequence[LexiconEntry]) -> int:
    """Replaces a source's proposals, best first. Returns how many are not yet decided."""
    proposed = [replace(each, source=source, status=EntryStatus.PROPOSED) for each in entries]
    workspace.cache.store_artefact(f"proposals/{source}", time_ns(), msgpack.encode(proposed))
    return sum(each.source == source for each in open_proposals(workspace))


def open_proposals(workspace: Workspace) -> list[LexiconEntry]:
    """A pair of words that is accepted or rejected, in any domain, is never proposed again."""
    taken = {entry.key[:2] for entry in workspace.project.lexicon()}
    found = []
    for source in (TERMS, COMPARABLE):
        for entry in workspace.cache.unpacked(f"proposals/{source}", list[LexiconEntry]) or ():
            if (words := entry.key[:2]) not in taken:
                taken.add(words)
                found.append(entry)
    return found
