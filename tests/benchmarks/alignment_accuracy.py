"""The suggestions' error, with each resource removed in turn; their calibration; their speed.

    python -m tests.benchmarks.alignment_accuracy DATA [--speed]

The rows with the encoder need it installed.
"""

import argparse
import sys
import time
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean

import psutil
from msgspec.structs import replace

from app.aligning import align_with_resources
from app.lookahead import BATCH
from app.pipeline import Pipeline
from app.registry import Roster
from models.alignment.anchors import AnchorKind
from models.alignment.scoring import score
from models.alignment.standing import linked_cells
from models.corpus.pair import Link
from models.encoder.location import is_installed
from models.progress import silent
from models.resources.anchors import Anchors
from models.resources.protocol import Knowledge
from models.resources.suggestions import Suggestions
from rules.anchor_layer import AnchorLayer
from tests.benchmarks.gold_links import computed, fit, labelled_test, wpt05

SUGGESTIONS = Suggestions.info.name
CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")
CONFIDENCES = (0, 0.3, 0.5, 0.7, 0.9, 0.95, 1.001)


def row(*fields):
    shown = (f"{field:.3f}" if isinstance(field, float) else str(field) for field in fields)
    print("|", " | ".join(shown), "|", flush=True)


def heading(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def scored(gold, results):
    suggested = (each.proposals(SUGGESTIONS) for each in results)
    return score(map(linked_cells, gold.pairs(), suggested, strict=True), gold.cells())


def removals(gold, resources):
    """The error rate with each resource left out, and the results with none left out."""
    pairs, pipeline = gold.pairs(), Pipeline(resources)
    whole = computed(resources, pairs)
    runs = {"nothing": whole}
    for info in (resource.info for resource in resources):
        speaks = any(each.proposals(info.name) for each in whole)
        if speaks and (info.vote or info.name == AnchorLayer.info.name):
            runs[info.title] = [without(info.name, each) for each in whole]
            pipeline.run(pairs, runs[info.title], Knowledge(), {}, [info.name])
    runs["the analysis and all that needs it"] = computed(
        resources, pairs, pipeline.needing_analysis()
    )
    return {removed: scored(gold, results).error_rate for removed, results in runs.items()}, whole


def without(name, results):
    outputs = {other: output for other, output in results.outputs.items() if other != name}
    return replace(results, outputs=outputs, stamps=dict(results.stamps))


def calibration(name, gold, results):
    judged = [
        (proposal.score, Link(proposal.english, proposal.hindi) in links)
        for links, each in zip(gold.links, results, strict=True)
        for proposal in each.proposals(SUGGESTIONS)
    ]
    for low, high in pairwise(CONFIDENCES):
        if band := [each for each in judged if low <= each[0] < high]:
            means = (float(mean(column)) for column in zip(*band, strict=True))
            row(name, f"{low} to {min(high, 1)}", len(band), *means)


def starting_anchors(gold, results):
    """An anchor is right if it has a gold link; a stricter measure counts each of its cells."""
    words = anchored = right = cells = right_cells = 0
    for true, each in zip(gold.cells(), results, strict=True):
        content = {at for at, word in enumerate(each.analysis.english) if word.pos in CONTENT}
        words += len(content)
        for anchor in each.proposals(Anchors.info.name):
            if anchor.origin == AnchorKind.STARTING:
                for word in content.intersection(anchor.english):
                    hits = sum((word, hindi) in true for hindi in anchor.hindi)
                    anchored, right = anchored + 1, right + bool(hits)
                    cells, right_cells = cells + len(anchor.hindi), right_cells + hits
    return right / anchored, right_cells / cells, anchored / words


def speed(gold):
    """The analysis runs a batch ahead, so the steady rate leaves out the last batch too."""
    found = align_with_resources(gold.document, False, silent, sys.exit)
    total = len(gold.document.english)
    steady = (total // BATCH - 1) * BATCH
    times = [seconds()]
    for count in (BATCH, steady, None):
        list(islice(found, count))
        times.append(seconds())
    heading("Builtin, with all analysis", "Pairs a CPU second", "Pairs a second")
    for name, count, start, end in (
        ("Once under way", steady, *times[1:3]),
        ("With loading and fitting", total, times[0], times[-1]),
    ):
        row(name, *(round(count / (b - a)) for a, b in zip(start, end, strict=True)))


def seconds():
    """Of CPU, in this process and all its children, and by the clock."""
    family = psutil.Process(), *psutil.Process().children()
    return sum(sum(each.cpu_times()[:4]) for each in family), time.perf_counter()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--speed", action="store_true", help="measure the speed instead")
    arguments = parser.parse_args()
    if arguments.speed:
        speed(wpt05(arguments.data))
        return
    corpora = wpt05(arguments.data), labelled_test(arguments.data)
    settings = {"builtin": False} | ({"all": True} if is_installed() else {})

    runs, roster = {}, Roster()
    for gold in corpora:
        fit(roster.resources(), gold.document)
        for using, encoder in settings.items():
            runs[f"{gold.name}, {using}"] = gold, *removals(gold, roster.resources(encoder=encoder))
    heading("Pairs", "Precision", "Recall", "AER")
    for name, (gold, _, results) in runs.items():
        result = scored(gold, results)
        row(name, result.precision, result.recall, result.error_rate)
    heading("AER without", *runs)
    columns = [rates for _, rates, _ in runs.values()]
    for removed in columns[-1]:
        row(removed, *(rates.get(removed, "") for rates in columns))

    heading("Groups", "Confidence", "Count", "Mean confidence", "Exactly right")
    for name, (gold, _, results) in runs.items():
        calibration(name, gold, results)
    heading("Starting anchors", "Precision", "Precision by cell", "Content words covered")
    for name, (gold, _, results) in runs.items():
        if name.endswith("builtin"):
            row(gold.name, *starting_anchors(gold, results))


if __name__ == "__main__":
    main()
