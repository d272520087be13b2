"""The one lexicon: the linguist's verdicts, with the proposals that still await one."""

from pathlib import Path

from app.proposals import open_proposals
from app.workspace import Workspace
from models.errors import SangamError
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.review import VERDICTS, EntryFilter, Listing, action_name
from models.progress import Progress
from models.store.history import Change
from models.text.keys import lookup_key

_ENTRIES_SHOWN = 2_000


def all_entries(workspace: Workspace) -> list[LexiconEntry]:
    """Proposals, best first, then the others, newest first."""
    return [*open_proposals(workspace), *workspace.project.lexicon()]


def listing(workspace: Workspace, wanted: EntryFilter) -> Listing:
    """The very term that was searched for comes before the longer ones."""
    entries = all_entries(workspace)
    sought = set(map(lookup_key, wanted.spellings))
    passing = wanted.select(entries)
    if sought:
        passing.sort(key=lambda entry: sought.isdisjoint(entry.key[:2]))
    return Listing(
        passing[:_ENTRIES_SHOWN],
        len(passing),
        sum(entry.status is EntryStatus.PROPOSED for entry in entries),
        sorted({entry.source for entry in entries}),
        sorted({entry.domain for entry in entries} - {""}),
    )


def judge_all(
    path: Path, annotator: str, verb: str, wanted: EntryFilter, progress: Progress
) -> Change:
    """One of `VERDICTS` on every entry that passes the filter, as one step of undo.

    A rejection is reversed only when it is asked for, by its status or by both its words.
    """
    progress("Saving", 0, 0)
    with Workspace(path) as workspace:
        chosen = wanted.select(all_entries(workspace))
        if not (wanted.status or (wanted.english and wanted.hindi)):
            chosen = [entry for entry in chosen if entry.status is not EntryStatus.REJECTED]
        if not chosen:
            raise SangamError("No accepted or proposed entry meets these conditions.")
        # The lexicon lists the newest first, so the best proposal must be the last.
        changes = [VERDICTS[verb](entry) for entry in reversed(chosen)]
        history = workspace.project.history
        history.annotator = annotator
        return history.record(action_name(verb, changes), [(None, each) for each in changes])
