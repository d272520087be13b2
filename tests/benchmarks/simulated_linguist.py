"""The actions that take a linguist from the suggestions to the gold links, sentence by sentence.

    python -m tests.benchmarks.simulated_linguist DATA [--eflomal PATH/TO/eflomal-align] [--encoder]

She links the first group that is not shown exactly right, rejects what is left over (or, at the
second time, gives it no counterpart), and accepts the sentence. Each counts as one action, and
the suggestions are made afresh after each, as in the window. She goes through the sentences
in both directions, so that the first third is as hard as the last.
"""

import argparse
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import mean, median

from msgspec.structs import replace

from app.pipeline import Pipeline, evidence_of
from app.registry import Roster
from models.alignment.standing import standing_links
from models.corpus.annotating import accept_sentence, confirm, reject
from models.corpus.pair import Link
from models.corpus.replay import replay
from models.resources.protocol import Knowledge, Proposal
from models.resources.suggestions import Suggestions
from tests.benchmarks.alignment_accuracy import heading, row
from tests.benchmarks.gold_links import computed, fit, groups, labelled_test, wpt05
from tests.benchmarks.statistical_alignment import run_eflomal

NAME = Suggestions.info.name
DECIDED_AT_START = 10_000
ARTICLES = ("the", "a", "an")
AUXILIARIES = ("है", "हैं", "था", "थी", "थे", "थीं", "हूँ", "हूं")


def next_decision(pair, shown, wanted):
    """None when all that remains is to accept the sentence."""
    links = [each.link for each in shown if each.link.english and each.link.hindi]
    for link in wanted:
        if link not in links:
            return confirm(pair, link)
    for link in links:
        if link not in wanted:
            again = any(i in link.english for i, _ in pair.annotation.rejected)
            return confirm(pair, Link(link.english, ())) if again else reject(pair, link)
    return None


def annotate(imported, wanted, suggest):
    """The number of actions, and the finished pair."""
    pair, decisions = imported, []
    while True:
        shown = standing_links(pair, suggest(pair))
        if not (decision := next_decision(pair, shown, wanted)):
            accepted = accept_sentence(pair, shown)
            return len(decisions) + 1, replay(imported, decisions + accepted)
        decisions.append(decision)
        pair = replay(imported, decisions)


class Sitting:
    """Sangam's suggestions for one linguist, who starts on a project with no decisions."""

    def __init__(self, resources, results, learning):
        self.voters = [each.info for each in resources if each.info.vote]
        self._suggestions = Suggestions(self.voters)
        self._pipeline = Pipeline([*(r for r in resources if r.info.name != NAME)])
        self._results, self._learning = results, learning
        self.seconds, self.finished = [], []

    def suggest(self, pair):
        results = self._results[pair.id]
        self._pipeline.run([pair], [results], Knowledge(), {})
        evidence = [evidence_of(pair, results)]
        start = time.process_time()
        if self._learning:
            self._suggestions.follow(evidence)
        [output] = self._suggestions.propose(evidence, Knowledge())
        self.seconds.append(time.process_time() - start)
        return output.proposals

    def actions(self, gold, direction=1):
        for imported, wanted in list(zip(gold.pairs(), gold.links, strict=True))[::direction]:
            count, pair = annotate(imported, wanted, self.suggest)
            self.suggest(pair)
            self.finished.append(evidence_of(pair, self._results[pair.id]))
            yield count


def eflomal_actions(program, gold):
    lines = list(zip(gold.document.english, gold.document.hindi, strict=True))
    with tempfile.TemporaryDirectory() as folder:
        _, output = run_eflomal(program, lines, len(gold.links), Path(folder))
    for pair, wanted, cells in zip(gold.pairs(), gold.links, output, strict=True):
        proposals = [Proposal(link.english, link.hindi) for link in groups(cells)]
        yield annotate(pair, wanted, lambda _, fixed=proposals: fixed)[0]


def another_convention(gold):
    """ने joins the word before it, an article the word after it, and no auxiliary its verb."""

    def changed(pair, links):
        english, hindi = pair.english.forms, pair.hindi.forms
        spare = set(range(len(english))).difference(*(link.english for link in links))
        articles = {at for at in spare if english[at].lower() in ARTICLES}
        spare = set(range(len(hindi))).difference(*(link.hindi for link in links))
        agents = {at for at in spare if hindi[at] == "ने"}
        for link in links:
            kept = {at for at in link.hindi if hindi[at] not in AUXILIARIES} or set(link.hindi)
            yield Link(
                tuple(sorted({*link.english, *articles & {link.english[0] - 1}})),
                tuple(sorted(kept | agents & {link.hindi[-1] + 1})),
            )

    links = [list(changed(*each)) for each in zip(gold.pairs(), gold.links, strict=True)]
    return gold._replace(name=f"{gold.name}, another convention", links=links)


def report(gold, start, forwards, backwards=None):
    """Without learning, the way back is the same as the way there."""
    forwards = list(forwards)
    counts = list(map(mean, zip(forwards, backwards or forwards[::-1], strict=True)))
    size = len(counts) // 3
    thirds = (counts[at : at + size] for at in (0, size, len(counts) - size))
    row(gold.name, start, *(f"{mean(part):.2f}" for part in (counts, *thirds)))


def learning_times(sitting):
    decided = [
        replace(each, pair=replace(each.pair, id=id_))
        for id_, each in zip(range(DECIDED_AT_START + 1), cycle(sitting.finished))
    ]
    suggestions = Suggestions(sitting.voters)
    heading("Learning", "CPU ms")
    row("A decision, median", round(1000 * median(sitting.seconds)))
    for name, batch in (
        (f"Starting on {DECIDED_AT_START:,} decided pairs", decided[:-1]),
        ("One more decision then", decided[-1:]),
    ):
        start = time.process_time()
        suggestions.follow(batch)
        suggestions.propose(batch[:1], Knowledge())
        row(name, round(1000 * (time.process_time() - start)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--eflomal", help="eflomal-align, from an environment of its own")
    parser.add_argument("--encoder", action="store_true", help="use the encoder too")
    arguments = parser.parse_args()
    resources, test = Roster().resources(encoder=arguments.encoder), labelled_test(arguments.data)
    heading("Pairs", "Starting from", "Actions a sentence", "First third", "Second", "Last")
    for golds in ([wpt05(arguments.data)], [test, another_convention(test)]):
        if arguments.eflomal:
            report(golds[0], "eflomal", eflomal_actions(arguments.eflomal, golds[0]))
        fit(resources, golds[0].document)
        results = computed(resources, golds[0].pairs())
        for gold in golds:
            idle, sitting, back = (Sitting(resources, results, on) for on in (False, True, True))
            report(gold, "Sangam, not learning", idle.actions(gold))
            report(gold, "Sangam", sitting.actions(gold), back.actions(gold, -1))
    learning_times(sitting)


if __name__ == "__main__":
    main()
