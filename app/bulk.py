"""Actions on many sentences at once. Each is one transaction and one step of undo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from app.workspace import Workspace
from models.alignment.standing import LinkState, standing_links
from models.corpus.annotating import token_ids
from models.corpus.decisions import AcceptInBulk, Decision, Ids
from models.corpus.pair import Pair
from models.errors import SangamError
from models.lexicon.concordance.judging import Judged, Seen, verdicts
from models.progress import Progress, reported, silent
from models.resources.results import Results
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
    # The same few thousand links make up most of a million pairs, so each is held once.
    distinct: dict[tuple[Ids, Ids], tuple[Ids, Ids]] = {}
    with Workspace(path) as workspace:
        for pair, results in _suggested(workspace, ids, progress):
            links = [
                token_ids(pair, each.link)
                for each in standing_links(pair, results.proposals(Suggestions.info.name))
                if each.state is LinkState.SUGGESTED and each.confidence >= least
            ]
            if links:
                shared = tuple([distinct.setdefault(link, link) for link in links])
                made.append((pair.id, AcceptInBulk(shared)))
        if not made:
            raise SangamError(f"No open suggestion has a confidence of {least:.0%} or more.")
        count = sum(len(decision.links) for _, decision in made)
        workspace.project.history.annotator = annotator
        return workspace.project.history.record(
            f"Accept {count:,} links of {least:.0%} or more", made
        )


def _suggested(
    workspace: Workspace, ids: SentenceIds | None, progress: Progress
) -> Iterator[tuple[Pair, Results]]:
    """Chosen sentences are taken as they are shown, with no model fitted anew."""
    if ids is None:
        yield from workspace.computed("Accepting", progress)
        return
    for pairs in workspace.batches(ids, "Accepting", progress):
        yield from zip(pairs, workspace.compute(pairs), strict=True)


def judge_links(
    project: Project, name: str, seen: Sequence[Seen], confirming: bool, progress: Progress = silent
) -> tuple[Change | None, Judged]:
    """Confirms or rejects the links of concordance lines, but for those that are decided."""
    by_sentence = defaultdict(list)
    for each in seen:
        by_sentence[each.sentence_id].append(each)
    made: list[tuple[int, Decision]] = []
    batches = project.batches(np.array(list(by_sentence)))
    for pairs in reported(batches, "Deciding", len(by_sentence), progress):
        for pair in pairs:
            made += [(pair.id, each) for each in verdicts(pair, by_sentence[pair.id], confirming)]
    links = {(each.sentence_id, link) for each in seen for link in each.links}
    judged = Judged(len(made), len({id_ for id_, _ in made}), len(links) - len(made))
    if not made:
        return None, judged
    place = f" in {judged.sentences:,} sentences" if judged.sentences > 1 else ""
    verb = "Confirm" if confirming else "Reject"
    return project.history.record(f"{verb} {name}{place}", made), judged


def judge_many_links(
    path: Path,
    annotator: str,
    name: str,
    seen: Sequence[Seen],
    confirming: bool,
    progress: Progress,
) -> tuple[Change | None, Judged]:
    with Project(path, annotator=annotator) as project:
        return judge_links(project, name, seen, confirming, progress)
