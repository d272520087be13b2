"""The window on a large project: launch, moving on, saving, and stalls while jobs run.

    python -m tests.benchmarks.window DATA [--pairs 100000] [--seconds 60]

The project is made from the open parallel corpora, repeated as needed, and its cache starts
empty, so the alignment job runs throughout. Run it on a real or virtual screen.
"""

import argparse
import gzip
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

_TICK_MS = 5
_KEY_MS = 200


def write_corpus(data, pairs, path):
    rows = []
    for file in sorted(data.glob("open/parallel/*.tsv.gz"), reverse=True):
        with gzip.open(file, "rt", encoding="utf-8", newline="\n") as lines:
            rows += [line.partition("\t")[2] for line in lines]
    path.write_text("".join(islice(cycle(rows), pairs)), encoding="utf-8")


def report(name, seconds):
    high = quantiles(seconds, n=20)[-1]
    print(
        f"{name}: median {median(seconds) * 1000:.0f} ms, 95% {high * 1000:.0f} ms, "
        f"worst {max(seconds) * 1000:.0f} ms ({len(seconds)} times)"
    )


def work(project, launched, seconds):
    """Runs in a process of its own, so that the launch is timed from nothing."""
    import psutil
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest

    from app.window.main import launch

    application, window = launch(project)
    QTest.qWaitForWindowActive(window.frame)
    application.processEvents()
    assert window.desk.shown
    print(f"launch to first sentence: {time.time() - launched:.2f} s")
    times = {"next sentence": [], "a link saved": [], "pause of the event loop": []}
    keys = cycle([("next sentence", Qt.Key.Key_PageDown)] * 3 + [("a link saved", Qt.Key.Key_L)])
    last, stages = time.perf_counter(), {}

    def tick():
        nonlocal last
        times["pause of the event loop"].append(time.perf_counter() - last)
        last = time.perf_counter()
        if window.desk.shown.links:
            stages.setdefault("first suggestions on view", time.time() - launched)

    def press():
        name, key = next(keys)
        start = time.perf_counter()
        QTest.keyClick(window.browsing.page.pair_view, key)
        application.processEvents()
        times[name].append(time.perf_counter() - start)

    for interval, slot in ((_TICK_MS, tick), (_KEY_MS, press)):
        QTimer(window.frame, interval=interval, timeout=slot).start()
    QTimer.singleShot(0, window.word_pairs.extract)
    QTimer.singleShot(0, window.browsing.page.setFocus)
    QTimer.singleShot(seconds * 1000, lambda: application.exit(0))
    application.exec()
    print("jobs still running:", ", ".join(window.desk.jobs.running()))
    print(f"memory of the window: {psutil.Process().memory_info().rss >> 20} MB")
    window.frame.close()
    for name, elapsed in stages.items():
        print(f"{name}: {elapsed:.1f} s")
    for name, each in times.items():
        report(name, each)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=100_000)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SANGAM_HOME"] = folder
        table, project = Path(folder, "corpus.tsv"), Path(folder, "corpus.sangam")
        write_corpus(options.data, options.pairs, table)
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "app", "import", project, table], check=True)
        print(f"import: {options.pairs / (time.perf_counter() - start):,.0f} pairs a second")
        call = f"work(Path({str(project)!r}), {time.time()}, {options.seconds})"
        script = f"from tests.benchmarks.window import Path, work; {call}"
        subprocess.run([sys.executable, "-c", script], check=True)


if __name__ == "__main__":
    main()
