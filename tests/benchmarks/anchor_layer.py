"""The starting anchors, each anchor rule's precision and yield, and the layer's speed.

    python -m tests.benchmarks.anchor_layer DATA

A link is an English token with a Hindi token. The speed counts the CPU time of both processes.
"""

import sys
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import mean

from app.pipeline import evidence_of
from app.registry import Roster
from models.alignment.anchors import AnchorKind
from models.alignment.scoring import score
from models.corpus.pair import Link
from models.resources.anchors import Anchors
from models.resources.protocol import Knowledge
from models.resources.statistical import Statistical
from models.resources.suggestions import Suggestions
from rules.anchor_layer import AnchorLayer, trace_of
from tests.benchmarks.alignment_accuracy import heading, row, seconds, starting_anchors
from tests.benchmarks.gold_links import computed, fit, labelled_test, wpt05

LAYER = AnchorLayer.info.name
TIMED_PAIRS = 1_000
SETTINGS = {"builtin": [], "no weak resource": [Statistical.info.name]}


def cells(proposals):
    return {cell for each in proposals for cell in Link(each.english, each.hindi).cells()}


def whole_layer(gold, runs):
    heading(gold.name, "Precision", "Recall", "AER")
    anchors = (each.proposals(Anchors.info.name) for each in runs["builtin"])
    found = {
        "starting anchors": [[p for p in e if p.origin == AnchorKind.STARTING] for e in anchors]
    }
    for setting, results in runs.items():
        found[f"layer, {setting}"] = [each.proposals(LAYER) for each in results]
    for name, proposals in found.items():
        result = score(map(cells, proposals), gold.cells())
        row(name, result.precision, result.recall, result.error_rate)
    heading("Starting anchors of content words", "Precision", "By link", "Words covered")
    row(gold.name, *starting_anchors(gold, runs["builtin"]))


def each_rule(gold, runs, rules):
    verdicts = defaultdict(list)
    for setting, results in runs.items():
        for true, each in zip(gold.cells(), results, strict=True):
            for step in trace_of(each.outputs[LAYER]).steps:
                verdicts[step.rule, setting].append(float((step.english, step.hindi) in true))
    heading(
        "Rule", "Salience", *(f"{it}: {what}" for it in runs for what in ("links", "precision"))
    )
    for rule in rules.by_priority:
        judged = (verdicts[rule.name, setting] for setting in runs)
        row(
            rule.name,
            rule.salience,
            *(n for it in judged for n in (len(it), mean(it) if it else "")),
        )


def speed(gold, resources, layer):
    pairs = list(islice(gold.document.pairs(), TIMED_PAIRS))
    batch = list(map(evidence_of, pairs, computed(resources, pairs), strict=True))
    start = seconds()
    layer.propose(batch, Knowledge())
    heading("The layer alone", "Pairs a CPU second", "Pairs a second")
    row(gold.name, *(round(len(batch) / (b - a)) for a, b in zip(start, seconds(), strict=True)))


def main(data):
    resources = [it for it in Roster().resources(encoder=False) if not isinstance(it, Suggestions)]
    layer = next(it for it in resources if isinstance(it, AnchorLayer))
    labelled, dev = labelled_test(data), wpt05(data)
    for gold in (labelled, dev):
        fit(resources, gold.document)
        runs = {name: computed(resources, gold.pairs(), skip) for name, skip in SETTINGS.items()}
        whole_layer(gold, runs)
        if gold is labelled:
            each_rule(gold, runs, layer.rules(Knowledge()))
    speed(dev, resources, layer)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
