"""The concordance on a large project: the first page, all lines, and pauses of the window.

    python -m tests.benchmarks.concordance DATA [--pairs 100000] [--keep FOLDER]

The project is made from the open parallel corpora. To spare the full run, a pair gets its
statistical links and each word's likeliest lemma, and beside them the other results of one of a
few hundred pairs that did have it, so that its row in the cache has a real size.
The searches run with a tenth of the pairs analysed, then with all.
"""

import argparse
import gc
import os
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from app import concordance
from app.backlog import BATCH
from app.cli import main as sangam
from app.workspace import Workspace
from models.analysis.words import Analysis
from models.corpus.pair import Language
from models.lexicon.concordance.paradigms import likeliest
from models.lexicon.concordance.query import Mode, Query
from models.resources.suggestions import Suggestions
from tests.benchmarks.growing_corpus import write_corpus

FULL_RUN = 200
REPEATS = 5
SEARCHES = [
    *((text, Mode.FORM) for text in ("the", "water", "giraffe", "of the", "के", "जिराफ़")),
    *((text, Mode.LEMMA) for text in ("be", "go", "giraffe", "take care", "करना", "किनारा")),
    (r"\w+ing\b", Mode.REGEX),
]


def analyse(workspace, ids):
    samples = cycle(workspace.compute(workspace.project.pairs(ids[:FULL_RUN].tolist())))
    name = Suggestions.info.name
    for pairs in workspace.project.batches(ids[FULL_RUN:]):
        results = workspace.cache.results(pairs)
        for pair, own, sample in zip(pairs, results, samples, strict=False):
            sides = ([likeliest(form, each) for form in pair.side(each).forms] for each in Language)
            own.analysis, own.stamps = Analysis(*map(tuple, sides)), sample.stamps
            own.outputs = {**sample.outputs, name: own.outputs[name]}
        workspace.cache.store([(*each, 0.5) for each in zip(pairs, results, strict=True)])


def build(data, pairs, project, step):
    sangam(["import", str(project), *map(str, write_corpus(data, pairs, project.parent))])
    with Workspace(project) as workspace:
        ids = workspace.project.sentence_ids()
        for start in range(0, len(ids), BATCH):
            workspace.suggest_first(ids[start : start + BATCH])
        analyse(workspace, ids[::step])


def in_the_worker(project):
    """Processor time, which a busy machine hardly changes."""
    with Workspace(project) as workspace:
        concordance.get_ready(workspace)
        gc.collect()  # What building the project left behind.
        for text, mode in SEARCHES:
            before = time.process_time()
            start = concordance.start(workspace, Query(text, mode))
            print(
                f"  {mode.value} {text}: {(time.process_time() - before) * 1000:.0f} ms, "
                f"{len(start.page.lines)} lines of {len(start.candidates):,} sentences"
            )


def in_the_window(project):
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    from app.window.main import Window
    from app.window.resources import ALIGNING

    application = QApplication.instance() or QApplication([])
    window = Window()
    window.frame.resize(1366, 768)
    window.frame.show()
    window.projects.open_first(project)
    jobs, panel = window.desk.jobs, window.concordance.panel
    jobs.cancel(ALIGNING)
    window.frame.show_dock(window.concordance.dock)
    gc.freeze()  # As the launch does.
    pauses = []

    def wait(condition):
        while not condition():
            before = time.thread_time()
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            pauses.append(time.thread_time() - before)

    def first_page(text, mode):
        before = time.perf_counter()
        panel.search.setText(text)
        panel.mode.choose(mode)
        panel.query_changed.emit()
        wait(lambda: panel.table.rows.rows or jobs.idle())
        panel.repaint()
        return time.perf_counter() - before

    wait(jobs.idle)
    pauses.clear()
    for text, mode in SEARCHES:
        first = [first_page(text, mode) for _ in range(REPEATS)]
        before = time.perf_counter()
        wait(jobs.idle)
        print(
            f"  {mode.value} {text}: first page median {median(first) * 1000:.0f} ms, worst "
            f"{max(first) * 1000:.0f} ms; the rest {time.perf_counter() - before:.1f} s "
            f"({panel.summary.text()})"
        )
    print(f"  longest pause of the window: {max(pauses) * 1000:.0f} ms of processor time")
    window.frame.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="build the projects here, or use those here")
    parser.add_argument("--no-window", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        os.environ["SANGAM_HOME"] = str(folder)
        for title, step in (("A tenth analysed", 10), ("All analysed", 1)):
            project = folder / f"every-{step}.sangam"
            if not project.exists():
                build(options.data, options.pairs, project, step)
            print(f"{title}, the first page in the worker:")
            in_the_worker(project)
            if not options.no_window:
                print(f"{title}, in the window:")
                in_the_window(project)


if __name__ == "__main__":
    main()
