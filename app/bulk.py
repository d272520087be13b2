"""Actions on many sentences at once. Each is one transaction and one step of undo."""

from pathlib import Path

from app.workspace import Workspace
from models.alignment.standing import LinkState, standing_links
from models.corpus.annotating import token_ids
from models.corpus.decisions import AcceptInBulk
from models.errors import SangamError
from models.progress import Progress
from models.resources.suggestions import Suggestions
from models.store.history import Change
from models.store.project import Project
from models.store.sqlite import SentenceIds


def step(path: Path, annotator: str, redo: bool, progress: Progress) -> Change | None:
    with Project(path, annotator=annotator) as project:
        return project.history.redo() if redo else project.history.undo()


def accept_confident(
    path: Path, annotator: str, least: float, ids: SentenceIds | None, progress: Progress
) -> Change:
    """Accepts each suggestion of at least this confidence, in these sentences or in all."""
    made = []
    with Workspace(path) as workspace:
        if ids is None:
            workspace.learn(progress)
            ids = workspace.project.sentence_ids()
        done = 0
        for pairs in workspace.project.batches(ids):
            progress("Accepting", done, len(ids))
            done += len(pairs)
            for pair, results in zip(pairs, workspace.compute(pairs), strict=True):
                links = tuple(
                    token_ids(pair, each.link)
                    for each in standing_links(pair, results.proposals(Suggestions.info.name))
                    if each.state is LinkState.SUGGESTED and each.confidence >= least
                )
                if links:
                    made.append((pair.id, AcceptInBulk(links)))
        if not made:
            raise SangamError(f"No open suggestion has a confidence of {least:.0%} or more.")
        count = sum(len(decision.links) for _, decision in made)
        workspace.project.history.annotator = annotator
        return workspace.project.history.record(
            f"Accept {count:,} links of {least:.0%} or more", made
        )
