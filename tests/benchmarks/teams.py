"""Splitting, merging, and what they cost a large project afterwards, in CPU time.

python -m tests.benchmarks.teams PROJECT [PAIRS]

Works on a copy. Two simulated annotators link every word of the same PAIRS pairs, blind.
"""

import random
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from app.teams.disputes import find_disputes
from app.teams.measuring import agreement, headway
from models.corpus.decisions import Confirm
from models.progress import silent
from models.store import merging, splitting
from models.store.project import Project

_DIFFERING = 0.05


@contextmanager
def timed(name):
    start = time.process_time()
    yield
    print(f"{name}: {time.process_time() - start:.2f} s", flush=True)


def annotate(project, ids, seed):
    dice, made = random.Random(seed), []
    for pair in (each for pairs in project.batches(ids) for each in pairs):
        for english, hindi in zip(pair.english.ids, pair.hindi.ids, strict=False):
            made.append(
                (pair.id, Confirm((english,), () if dice.random() < _DIFFERING else (hindi,)))
            )
    project.history.record("Link", made)
    return len(made)


def each_pair(name, ids, run):
    times = []
    for each in ids.tolist():
        start = time.process_time()
        run(each)
        times.append(time.process_time() - start)
    print(f"{name}: median {1000 * median(times):.1f} ms")


def main(source, count=2_000):
    with tempfile.TemporaryDirectory() as folder:
        path, part = Path(folder, "whole.sangam"), Path(folder, "part.sangam")
        shutil.copy(source, path)
        with Project(path, annotator="Meera") as project:
            every = project.sentence_ids()
            ids = every[len(every) // 2 :][: int(count)]
            with timed(f"Split {len(ids):,} of {len(every):,} pairs"):
                splitting.split(project, ids, part, blind=True, progress=silent)
            with Project(part, annotator="Ravi") as theirs:
                decisions = annotate(theirs, theirs.sentence_ids(), 1)
            annotate(project, ids, 2)
            with (
                timed(f"Merge {decisions:,} decisions, without the backup"),
                merging.received(project, part, silent) as received,
            ):
                merging.merge(project, received, silent)
            for name, run in (
                ("Disputes", find_disputes),
                ("Agreement", agreement),
                ("Progress", headway),
                ("Undo", lambda it: it.history.undo()),
                ("Redo", lambda it: it.history.redo()),
            ):
                with timed(name):
                    run(project)
            for kind, some in (("plain", every[:100]), ("twice annotated", ids[:100])):
                each_pair(f"Read a {kind} pair", some, project.pair)
                each_pair(
                    f"Save a link on a {kind} pair",
                    some,
                    lambda each: project.history.record("Link", [(each, Confirm((0,), ()))]),
                )
            with (
                timed("Check and compare a whole copy"),
                merging.received(project, Path(source), silent) as received,
            ):
                merging.merge(project, received, silent)


if __name__ == "__main__":
    main(*sys.argv[1:])
