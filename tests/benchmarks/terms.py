"""The precision of the first terms found in TICO-19, and how the cost grows with the corpus.

    python -m tests.benchmarks.terms DATA [--scale]

The verdicts in term_verdicts.tsv are model-judged. A pair that has none is printed, and counts as
wrong until it gets one.
"""

import argparse
import gzip
import os
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import psutil
from msgspec.structs import replace

from app.importing import add_documents
from app.terms import find_terms
from app.workspace import Workspace
from models.corpus.document import Document
from models.lexicon.terms.finding import TermFinder
from models.progress import silent
from models.resources.suggestions import Suggestions
from models.text.files import read_lines

VERDICTS = Path(__file__).with_name("term_verdicts.tsv")
DEVELOPMENT = frozenset(
    "PubMed_6 PubMed_7 PubMed_11 Wikipedia_handpicked_4 Wikipedia_handpicked_5 wiki_4 wiki_9 "
    "wiki_13 Wikisource_2".split()
)
"""The documents whose terms were read while the method was written."""
TOP = 100
SIZES = (25_000, 50_000, 100_000)


def project(path, rows):
    _, english, hindi = zip(*rows, strict=True)
    add_documents(path, [Document("tico19", english, hindi, hindi)], "benchmark", silent)
    return Workspace(path)


def report_precision(name, workspace):
    rows = (line.split("\t") for line in read_lines(VERDICTS) if not line.startswith("#"))
    verdicts = {(english, hindi): verdict for english, hindi, verdict in rows}
    terms, counts = find_terms(workspace, silent), Counter()
    for term in terms[:TOP]:
        pair = term.english, term.translation.hindi
        counts[verdicts.get(pair, "unjudged")] += 1
        if pair not in verdicts:
            print(*pair, *(f"{each.hindi} {each.count}" for each in term.rivals), sep="\t")
    flagged = sum(bool(term.rivals) for term in terms[:TOP])
    print(f"{name}: precision {counts['right'] / TOP:.2f}, {dict(counts)}, {flagged} flagged")
    print(f"{name}: {len(terms):,} terms in {len(workspace.project.sentence_ids()):,} pairs")


def with_new_nouns(pair, analysis, mark):
    """Real text repeats its words; copies that share no noun are the worst case."""
    nouns = [word.pos == "NOUN" for word in analysis.english]
    forms = [mark * noun + form for noun, form in zip(nouns, pair.english.forms, strict=True)]
    words = [
        replace(word, lemma=mark * noun + word.lemma)
        for noun, word in zip(nouns, analysis.english, strict=True)
    ]
    english = replace(pair.english, forms=tuple(forms))
    return replace(pair, english=english), replace(analysis, english=tuple(words))


def report_scale(workspace):
    computed = list(workspace.computed("", silent))
    find_terms(workspace, silent)
    finder, before, adding = TermFinder(), psutil.Process().memory_info().rss, 0.0
    for number, (pair, results) in zip(range(SIZES[-1]), cycle(computed)):
        copy = with_new_nouns(pair, results.analysis, f"x{number // len(computed)}")
        start = time.process_time()
        finder.add(*copy, results.proposals(Suggestions.info.name))
        adding += time.process_time() - start
        if number + 1 in SIZES:
            start = time.process_time()
            terms = finder.terms()
            seconds = adding + time.process_time() - start
            grown = (psutil.Process().memory_info().rss - before) / 2**20
            print(
                f"{number + 1:,} pairs: {seconds:.1f} CPU s, {grown:.0f} MB, {len(terms):,} terms"
            )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--scale", action="store_true")
    options = parser.parse_args()
    source = options.data / "open" / "parallel" / "tico19.tsv.gz"
    with gzip.open(source, "rt", encoding="utf-8", newline="\n") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    unseen = [row for row in rows if row[0].partition(":")[0] not in DEVELOPMENT]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SANGAM_HOME"] = folder
        with project(Path(folder, "unseen.sangam"), unseen) as workspace:
            if options.scale:
                report_scale(workspace)
                return
            report_precision("unseen documents", workspace)
        with project(Path(folder, "all.sangam"), rows) as workspace:
            report_precision("all documents", workspace)


if __name__ == "__main__":
    main()
