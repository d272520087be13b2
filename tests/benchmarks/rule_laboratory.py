"""From the end of a typing pause to the result, in the real window on 100,000 pairs.

    python -m tests.benchmarks.rule_laboratory DATA [FOLDER]

The project is made in FOLDER, and used again if it is there. Only the sentences with the rule's
word are computed beforehand; no background job runs. Processor time is that of the window and all
its processes together: on a busy machine it says more than the clock.
"""

import gc
import gzip
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from app.importing import add_documents
from app.window.main import Window
from app.workspace import Workspace
from models.corpus.document import Document
from models.progress import silent

PAIRS = 100_000
OCCURRENCES = 1_000
SENTENCE_LENGTH = 20
EDITS = 15
REST_SECONDS = 0.5
WORDS = ("time", "water", "right", "place", "hand", "light", "work", "case", "way", "life", "name")
MEANINGS = {"samaya": "समय", "jagaha": "जगह"}
RULE = """(defrule trial
  (declare (salience {salience}))
  (id-root ?id {word})
  ?mng <- (meaning_to_be_decided ?id)
  =>
  (retract ?mng)
  (assert (id-wsd_root_mng ?id {meaning})))"""


def make_project(data, path):
    rows = []
    for file in sorted((data / "open" / "parallel").glob("*.tsv.gz")):
        with gzip.open(file, "rt", encoding="utf-8", newline="\n") as lines:
            rows += [line.rstrip("\n").split("\t")[1:3] for line in lines]
    english, hindi = zip(*islice(cycle(rows), PAIRS), strict=True)
    add_documents(path, [Document("open", english, hindi, hindi)], "", silent)
    with Workspace(path) as workspace:
        for pairs in workspace.project.batches(workspace.project.sentence_ids()):
            workspace.cache.index(pairs)


def prepare_word(path):
    """The rarest of the words that at least 1,000 sentences have, and one of those."""
    with Workspace(path) as workspace:
        found = {word: workspace.cache.search.having_any([word]) for word in WORDS}
        counts = Counter({word: len(ids) for word, ids in found.items() if len(ids) >= OCCURRENCES})
        word, count = counts.most_common()[-1]
        for pairs in workspace.project.batches(found[word]):
            workspace.compute(pairs)
        pairs = workspace.project.pairs(found[word].tolist())
        results = workspace.cache.results(pairs)
        first = next(
            pair.id
            for pair, each in zip(pairs, results, strict=True)
            if len(pair.english.forms) >= SENTENCE_LENGTH
            and any(token.lemma == word for token in each.analysis.english)
        )
    print(f"“{word}” is in {count:,} of {PAIRS:,} pairs")
    return word, first


def wait(condition):
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def processor_time(processes):
    return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in processes)


def workers():
    return psutil.Process().children(recursive=True)


def measure(window, word, finished, title):
    desk, editor = window.desk, window.rule_lab.panel.editor
    clock, processor = [], []
    for number, meaning in zip(range(EDITS + 1), cycle(MEANINGS), strict=False):
        # A text that no engine has seen before.
        salience = time.time_ns() // 1_000 % 5_000
        editor.area.change_to(RULE.format(word=word, meaning=meaning, salience=salience))
        running = workers()
        used, start = processor_time(running), time.perf_counter()
        editor.flush()
        wait(lambda meaning=meaning: finished(MEANINGS[meaning]))
        clock.append(1_000 * (time.perf_counter() - start))
        processor.append(1_000 * (processor_time(running if number else workers()) - used))
        wait(lambda start=start: desk.jobs.idle() and time.perf_counter() > start + REST_SECONDS)
        if not number:
            print(f"{title}, first edit: {clock.pop():.0f} ms, processor {processor.pop():.0f} ms")
    print(
        f"{title}: fastest {min(clock):.0f} ms, median {statistics.median(clock):.0f} ms, "
        f"slowest {max(clock):.0f} ms, "
        f"mean processor time {statistics.mean(processor):.0f} ms"
    )


def run(data, folder):
    os.environ["SANGAM_HOME"] = str(folder)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "open.sangam"
    if not path.exists():
        make_project(data, path)
    word, sentence_id = prepare_word(path)

    application = QApplication([])
    window = Window()
    desk, lab = window.desk, window.rule_lab
    desk.jobs.start = lambda *_, **__: None
    waker = QTimer(application, interval=100)
    waker.start()
    window.frame.show()
    window.projects.open_first(path)
    gc.freeze()  # As the application does.
    window.browsing.go_to(sentence_id)
    lab.file.open(f"{word}.clp")
    wait(desk.jobs.idle)

    def in_column(hindi):
        return any(each.meaning == hindi for each in desk.shown.results.proposals("rules"))

    def in_corpus(hindi):
        rows = lab.panel.corpus.list.findings.rows
        return rows and rows[0].title.endswith(hindi) and desk.jobs.idle()

    measure(window, word, in_corpus, "Corpus")
    measure(window, word, in_column, "Sentence")
    print(lab.panel.corpus.summary.text())
    lab.file.save("Delete the trial", {f"{word}.clp": None})
    window.frame.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        run(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
