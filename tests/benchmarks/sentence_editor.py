"""What the sentence editor and the update of a document cost on a large project.

    python -m tests.benchmarks.sentence_editor DATA [--pairs N]

The text is news-dev.tsv, numbered and repeated. Times are CPU seconds.
"""

import argparse
import random
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from app.realigning import realign, regroup
from app.revising import revise_all
from models.corpus import beads
from models.corpus.document import Document
from models.progress import silent
from models.store.project import Project
from models.text.files import read_lines
from tests.revisions import earlier_version


@contextmanager
def timed(what, times=1):
    start = time.process_time()
    yield
    print(f"{what}: {(time.process_time() - start) / times:.3f} s", flush=True)


def document(lines):
    hindi = [line[1] for line in lines]
    return Document("news", [line[0] for line in lines], hindi, hindi)


def edit_and_revise(project, news, count):
    dice = random.Random(0)
    lines = [tuple(f"{n} {side}" for side in news[n % len(news)]) for n in range(count)]
    project.history.add_documents([document(lines)])
    with timed("Merging two pairs", 10):
        for row in dice.sample(range(count // 2), 10):
            old = project.pairs(project.sentence_ids()[row : row + 2].tolist())
            regroup(project, "Merge", old, beads.merge(*old))
    for row in dice.sample(range(count), count // 100):
        lines[row] = lines[row][0].replace(" ", " indeed ", 1), lines[row][1]
    revised = document(lines)
    with timed("Recognising the revised file"):
        earlier = earlier_version(project, revised)
    with timed("Updating, with 1% of the lines changed"):
        revision = revise_all(project, [(earlier, revised)], [])[1][0]
    print(revision.summary())
    with timed("Listing the pairs"):
        project.sentence_ids()


def mend_drift(project, news):
    """Ten Hindi lines are lost, and the rest close up."""
    hindi = [line[1] for number, line in enumerate(news) if number % 50 != 25]
    drifted = list(zip([line[0] for line in news], [*hindi, *[""] * 50], strict=False))
    project.history.add_documents([document(drifted)])
    with timed("Realigning"):
        print(realign(project, None, False, silent).summary())
    right = {tuple(" ".join(side.split()) for side in line) for line in news}
    for name, lines in (("Before", drifted), ("After", project.lines(1).values())):
        found = sum(tuple(" ".join(side.split()) for side in line) in right for line in lines)
        print(f"{name}: {found} of {len(hindi)} translated lines are exactly one pair")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=100_000)
    options = parser.parse_args()
    rows = read_lines(options.data / "eval" / "news-dev.tsv")
    news = [(cells[1], cells[2]) for cells in (row.split("\t") for row in rows)]
    with tempfile.TemporaryDirectory() as folder:
        with Project(Path(folder, "large.sangam"), create=True) as project:
            edit_and_revise(project, news, options.pairs)
        with Project(Path(folder, "drift.sangam"), create=True) as project:
            mend_drift(project, news)


if __name__ == "__main__":
    main()
