"""How well each resource does, against the decisions so far or against a file of gold links."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from app.outside import in_step
from app.translation.columns import trained_outputs, trained_resources
from app.workspace import Workspace
from models.alignment.resource_scores import Gold, ResourceScore, Tally, checked_gold
from models.corpus.pair import Pair
from models.corpus.status import Status
from models.formats.links import check_range, read_pharaoh
from models.formats.tsv import tsv_line
from models.progress import Progress
from models.resources.protocol import Input
from models.resources.results import Results


def score_resources(
    workspace: Workspace, gold_file: Path | None, learn: bool, progress: Progress
) -> list[ResourceScore]:
    project = workspace.project
    ids = project.sentence_ids()
    given = {}
    if gold_file:
        lines = in_step(gold_file, read_pharaoh(gold_file), ids)
        given = {
            int(at): (line, cells)
            for line, (at, cells) in enumerate(zip(ids, lines, strict=True), 1)
            if cells
        }
        ids = ids[np.isin(ids, list(given))]
    else:
        worked = set(Status) - {Status.NEW, Status.BAD}
        ids = ids[np.isin(ids, project.ids_with_status(*worked))]
    if learn:
        workspace.learn(progress)
    trained = [it for it in trained_resources(workspace, translating=False) if it.has_links]
    infos = (each.info for each in (*workspace.pipeline.resources, *trained))
    tallies = {info.name: Tally(info.title) for info in infos if not info.annotates}
    for pairs in workspace.batches(ids, "Scoring", progress):
        apart = trained_outputs(workspace, pairs, trained)
        for pair, results, more in zip(pairs, _unaided(workspace, pairs), apart, strict=True):
            results.outputs |= more.outputs
            if gold_file:
                line, cells = given[pair.id]
                counts = len(pair.english.forms), len(pair.hindi.forms)
                check_range(cells, *counts, f"{gold_file}, line {line}")
                gold = Gold(frozenset(range(counts[0])), frozenset(cells))
            else:
                gold = checked_gold(pair)
            for name, tally in tallies.items():
                tally.add(results.proposals(name), gold)
    return [tally.result() for tally in tallies.values() if tally.words]


def _unaided(workspace: Workspace, pairs: Sequence[Pair]) -> list[Results]:
    """What the resources say when they are not told these pairs' own links."""
    results, pipeline = workspace.compute(pairs), workspace.pipeline
    blank = [
        replace(
            pair,
            annotation=replace(
                pair.annotation,
                links=(),
                rejected=frozenset(),
                flagged=(),
                corrections=(),
                in_bulk=frozenset(),
            ),
        )
        for pair in pairs
    ]
    blind = [
        each.info.name for each in pipeline.resources if Input.DECISIONS not in each.info.inputs
    ]
    pipeline.run(blank, results, workspace.knowledge(), {}, blind)
    return results


def score_lines(scores: Iterable[ResourceScore]) -> Iterator[str]:
    yield tsv_line(["Resource", "Precision", "Recall", "Coverage", "AER", "Words"])
    for each in scores:
        precision = f"{each.links.precision:.3f}" if each.links.predicted else ""
        shares = (f"{it:.3f}" for it in (each.links.recall, each.coverage, each.links.error_rate))
        yield tsv_line([each.title, precision, *shares, str(each.words)])
