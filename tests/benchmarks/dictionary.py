"""The dictionary's precision, recall and speed: python -m tests.benchmarks.dictionary DATA

A proposal is right if one of its cells is a gold link. Recall is the share of the English words
with gold links that have a right proposal. The Bible's links are coarse and leave many function
words out, so there a proposal counts only if its English and its Hindi both have links.
"""

import gzip
import sys
import time
from collections import defaultdict
from pathlib import Path

from models.alignment.anchors import AnchorKind, find_anchors
from models.analysis.english import EnglishAnalyser
from models.analysis.hindi.analyser import HindiAnalyser
from models.analysis.words import Analysis
from models.corpus.pair import Link, Pair, Sentence
from models.lexicon.lookup import FUNCTION_TAGS
from models.resources.dictionary import Dictionary
from models.resources.protocol import Evidence, Knowledge
from models.text.files import read_lines
from models.text.tokens import WHITE_SPACE, is_punctuation

BIBLE_STEP = 3


def analysed(english, hindi):
    pairs = [
        Pair(number, *(Sentence.tokenized(text, WHITE_SPACE) for text in texts))
        for number, texts in enumerate(zip(english, hindi, strict=True))
    ]
    analyses = map(
        Analysis,
        EnglishAnalyser().analyse([pair.english.forms for pair in pairs]),
        HindiAnalyser().analyse([pair.hindi.forms for pair in pairs]),
        strict=True,
    )
    return list(map(Evidence, pairs, analyses, strict=True))


def judge(evidence, output, links, partial):
    """Each measure's name, with whether one more case was right."""
    gold = {tuple(map(int, link.split("-"))) for link in links.split()}
    english, hindi = {i for i, _ in gold}, {j for _, j in gold}
    words = evidence.analysis.english

    def judged(name, source, target):
        if not partial or (english & set(source) and hindi & set(target)):
            kind = "function" if words[source[0]].pos in FUNCTION_TAGS else "content"
            right = any((i, j) in gold for i in source for j in target)
            yield name, right
            yield f"{name}, {kind} words", right

    placed = [proposal for proposal in output.proposals if proposal.hindi]
    best = {proposal.english: proposal for proposal in reversed(placed)}
    for proposal in best.values():
        yield from judged("precision of the first proposal", proposal.english, proposal.hindi)
    for proposal in placed:
        band = min(int(proposal.score * 5), 4) / 5
        name = f"right, of those scored {band:.1f} to {band + 0.2:.1f}"
        yield from list(judged(name, proposal.english, proposal.hindi))[:1]
    for anchor in find_anchors((), [Link(each.english, each.hindi) for each in placed]):
        if anchor.kind is AnchorKind.STARTING:
            yield from judged("precision of starting anchors", anchor.english, anchor.candidates[0])
    reached = {
        i
        for proposal in best.values()
        if any((i, j) in gold for i in proposal.english for j in proposal.hindi)
        for i in proposal.english
    }
    for i in english:
        if not is_punctuation(evidence.pair.english.forms[i]):
            yield "recall of the first proposal", i in reached
            if words[i].pos not in FUNCTION_TAGS:
                yield "recall of the first proposal, content words", i in reached


def report(title, batch, links, partial):
    results = defaultdict(list)
    outputs = Dictionary().propose(batch, Knowledge())
    for case in zip(batch, outputs, links, strict=True):
        for name, right in judge(*case, partial):
            results[name].append(right)
    print(title)
    for name, right in sorted(results.items()):
        print(f"  {name:52} {sum(right) / len(right):.3f} of {len(right):,}")


def main(data):
    start = time.process_time()
    Dictionary().propose([], Knowledge())
    print(f"loading: {time.process_time() - start:.2f} s")

    wpt = data / "eval" / "wpt05"
    batch = analysed(read_lines(wpt / "corpus.en"), read_lines(wpt / "corpus.hi"))
    for name in ("every word new", "every word seen before"):
        start = time.process_time()
        Dictionary().propose(batch, Knowledge())
        print(f"WPT05, {name}: {len(batch) / (time.process_time() - start):,.0f} pairs a second")

    english, hindi, links = (read_lines(wpt / f"dev.{end}") for end in ("en", "hi", "links"))
    report("WPT05 dev", analysed(english, hindi), links, partial=False)
    with gzip.open(data / "open" / "bible-links.tsv.gz", "rt", encoding="utf-8") as file:
        rows = [line.split("\t")[1:4] for line in file][::BIBLE_STEP]
    english, hindi, links = zip(*rows, strict=True)
    report("Bible links", analysed(english, hindi), links, partial=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
