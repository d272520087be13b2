"""The one lexicon: the linguist's verdicts, with the proposals that still await one."""

from app.proposals import open_proposals
from app.workspace import Workspace
from models.lexicon.entries import LexiconEntry
from models.lexicon.review import EntryFilter, Listing

_ENTRIES_SHOWN = 2_000


def all_entries(workspace: Workspace) -> list[LexiconEntry]:
    """Proposals, best first, then the others, newest first."""
    return [*open_proposals(workspace), *workspace.project.lexicon()]


def listing(workspace: Workspace, wanted: EntryFilter) -> Listing:
    entries = all_entries(workspace)
    passing = wanted.select(entries)
    return Listing(
        passing[:_ENTRIES_SHOWN],
        len(passing),
        len(entries) - len(workspace.project.lexicon()),
        sorted({entry.source for entry in entries}),
        sorted({entry.domain for entry in entries} - {""}),
    )
