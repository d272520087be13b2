"""chrF and speed of the gloss on the news: `python -m tests.benchmarks.gloss DATA`.

Needs sacrebleu.
"""

import gzip
import sys
import time
from pathlib import Path

from sacrebleu import corpus_chrf

from app.pipeline import Pipeline, evidence_of
from models.formats.parallel import read_parallel
from models.lexicon.entries import DictionaryFile
from models.resources.protocol import Evidence, Knowledge
from models.resources.results import Results
from rules.engine import Engine
from rules.gloss_resource import Gloss
from rules.resource import RuleMeanings


def main(data):
    news = read_parallel([data / "eval" / "news-dev.tsv"])
    pairs = list(news.pairs())
    results = [Results(0) for _ in pairs]
    with Engine() as engine:
        Pipeline([RuleMeanings(engine)]).run(pairs, results, Knowledge(), {})
    batch = list(map(evidence_of, pairs, results, strict=True))
    glosser = Gloss()
    start = time.process_time()
    glosser.propose(batch[:5], Knowledge())
    print(f"Loading: {time.process_time() - start:.2f} CPU seconds")
    for name in ("first sight", "words seen before"):
        start = time.process_time()
        glosser.propose(batch, Knowledge())
        print(f"{name}: {len(batch) / (time.process_time() - start):,.0f} sentences per CPU second")

    def report(name, lines):
        print(f"chrF {corpus_chrf(lines, [news.hindi]).score:.1f}  {name}")

    def sentences(batch, knowledge):
        return [glosser.layers(evidence, knowledge).sentence.hindi for evidence in batch]

    layers = [glosser.layers(evidence, Knowledge()) for evidence in batch]
    report("word by word", [" ".join(it.hindi for it in each.words) for each in layers])
    report("by group", [" ".join(it.hindi for it in each.groups) for each in layers])
    report("in Hindi order", [each.sentence.hindi for each in layers])
    unruled = [Evidence(evidence.pair, evidence.analysis) for evidence in batch]
    report("in Hindi order, with no rules", sentences(unruled, Knowledge()))
    folder = data / "eval" / "anusaaraka"
    files = tuple(
        DictionaryFile(role, role, gzip.decompress(path.read_bytes()).decode())
        for role in ("default", "multi-word")
        for path in [folder / f"{role}-dictionary.txt.gz"]
    )
    knowledge = Knowledge(dictionaries=files)
    start = time.process_time()
    sentences(batch[:1], knowledge)
    print(f"Indexing Anusaaraka's two dictionaries: {time.process_time() - start:.2f} CPU seconds")
    report("in Hindi order, with Anusaaraka's dictionaries", sentences(batch, knowledge))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
