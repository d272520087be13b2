"""Merging the files that colleagues send back."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from msgspec import Struct

from app.teams.disputes import find_disputes
from models.progress import Progress
from models.store import merging
from models.store.backups import back_up, is_backed_up
from models.store.history import Change
from models.store.project import Project
from models.teams.values import UNNAMED


class Outcome(Struct, frozen=True):
    changes: Sequence[Change]
    lines: Sequence[str]
    """What to tell the linguist."""
    disputed: bool


def merge(path: Path, annotator: str, files: Sequence[Path], progress: Progress) -> Outcome:
    """Checks every file first. Each is then one step of undo."""
    with Project(path, annotator=annotator) as project, ExitStack() as copies:
        checked = [copies.enter_context(merging.received(project, it, progress)) for it in files]
        if not is_backed_up(path):
            back_up(path, "merge", progress)
        changes, lines = [], []
        for theirs in checked:
            merged = merging.merge(project, theirs, progress)
            changes += [merged.change] if merged else []
            lines.append(f"{theirs.path.name}: {_summary(merged)}")
        progress("Looking for disputes", 0, 0)
        disputes = find_disputes(project)
    if disputes.listed:
        more = f", and more in {disputes.more:,} further pairs" if disputes.more else ""
        lines.append(f"Disputes to settle on the Team page: {len(disputes.listed):,}{more}.")
    return Outcome(changes, lines, bool(disputes.listed))


def _summary(merged: merging.Merged | None) -> str:
    if merged is None:
        return "nothing new."
    parts = ["merged."]
    for annotator, count in merged.decisions.most_common():
        parts.append(f"Decisions by {annotator or UNNAMED}: {count:,}.")
    if merged.documents:
        parts.append(f"New documents: {merged.documents:,}.")
    if merged.undone:
        parts.append(f"Steps that were undone there: {merged.undone:,}.")
    return " ".join(parts)
