"""The window's part of `scale`: a linguist's keys, timed to the painted result, while jobs run."""

import json
import sys
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

_TICK_MS = 5
_KEY_MS = 200
_ROUNDS = 15

PLACES = {
    "Corpus": "Ctrl+2",
    "Side by side": "Ctrl+3",
    "Lexicon": "Ctrl+4",
    "Senses": "Ctrl+5",
    "Translation": "Ctrl+6",
    "Chains": "Ctrl+7",
    "Team": "Ctrl+8",
    "Rules": "Ctrl+R",
    "Anchor layer": "Ctrl+Shift+R",
    "Analysis": "Ctrl+Shift+A",
    "Gloss": "Ctrl+Shift+G",
    "Word pairs": "Ctrl+D",
    "Concordance": "Ctrl+Shift+F",
}
SEARCHES = "water", "पानी", "government of india", "the", "के", "t", "पर", "health", "zzzz"
JOBS = {"word pairs": "F6", "rule advice": "F7", "senses": "Shift+S", "aligning afresh": "F5"}


class Linguist:
    def __init__(self, application, window):
        from PySide6.QtCore import QTimer

        self.application, self.window, self.jobs = application, window, window.desk.jobs
        self.times, self.pauses, self.step = defaultdict(list), defaultdict(float), "open"
        self._last = clock()
        QTimer(window.frame, interval=_TICK_MS, timeout=self._tick).start()

    def _tick(self):
        self.pauses[self.step] = max(self.pauses[self.step], clock() - self._last)
        self._last = clock()

    def wait(self, seconds, until=lambda: False):
        from PySide6.QtCore import QEventLoop

        end = time.perf_counter() + seconds
        while time.perf_counter() < end and not until():
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def do(self, name, act, until=None):
        """With `until`, the time is that of the answer from another process."""
        self.step, timer = name, time.perf_counter if until else clock
        start = timer()
        act()
        self.application.processEvents()
        if until:
            self.wait(60, until)
        self.times[name].append(timer() - start)
        self.wait(_KEY_MS / 1000)

    def press(self, name, keys, until=None):
        from PySide6.QtGui import QKeySequence
        from PySide6.QtTest import QTest

        target = self.application.focusWidget() or self.window.frame
        self.do(name, lambda: QTest.keySequence(target, QKeySequence(keys)), until)

    def answered(self):
        """The resources of the sentence on view may still be filling in."""
        from app.window.desk import LIVE_LANE

        return not any(self.jobs.busy(lane) for lane in self.jobs._lanes if lane != LIVE_LANE)

    def annotate(self, rounds):
        self.press("open Sentence", "Ctrl+1")
        for _, edit in zip(range(rounds), cycle(["L", "Space", "Return"])):
            self.press("next sentence", "PgDown")
            self.press("next sentence", "PgDown")
            self.press("an edit saved", edit)
        self.press("undo", "Ctrl+Z")
        self.press("next unfinished sentence", "Ctrl+U")

    def search(self):
        sentences = self.window.browsing.list
        self.do("first search", lambda: sentences.search.setText("river"), self.answered)
        for text in (*SEARCHES, ""):
            self.do("search", lambda text=text: sentences.search.setText(text), self.answered)
        for name, box in (("filter", sentences.wanted), ("sort", sentences.order)):
            for index in (*range(1, box.count()), 0):
                box.setCurrentIndex(index)
                self.do(name, sentences.filter_changed.emit, self.answered)

    def look_around(self):
        layout = self.window.frame.saveState()
        for name, keys in PLACES.items():
            self.press(f"open {name}", keys, self.answered)
        self.press("open Sentence", "Ctrl+1")
        self.press("look a word up", "K", self.answered)
        self.press("open Scores", "F9")
        self.window.frame.restore_docks(layout)

    def work_during_jobs(self):
        for name, keys in JOBS.items():
            self.press("open Sentence", "Ctrl+1")
            self.press(f"start {name}", keys)
            self.annotate(_ROUNDS // 3)
            self.press("cancel", "Shift+F5")


def clock():
    """On a busy machine only the thread's own time says anything."""
    return time.thread_time() if "--cpu" in sys.argv else time.perf_counter()


def work(project, launched):
    """Runs in a process of its own, so that the launch is timed from nothing."""
    import psutil
    from PySide6.QtTest import QTest

    from app.window.main import launch

    application, window = launch(project)
    QTest.qWaitForWindowActive(window.frame)
    application.processEvents()
    assert window.desk.shown
    opened = time.thread_time() if "--cpu" in sys.argv else time.time() - launched
    linguist = Linguist(application, window)
    linguist.times["open"].append(opened)
    linguist.annotate(_ROUNDS)
    linguist.search()
    linguist.look_around()
    linguist.work_during_jobs()
    figures = {
        name: f"{median(times) * 1000:,.0f}" + f" / {max(times) * 1000:,.0f}" * (len(times) > 1)
        for name, times in linguist.times.items()
    }
    step, pause = max(linguist.pauses.items(), key=lambda item: item[1])
    figures["longest pause"] = f"{pause * 1000:,.0f} ({step})"
    figures["memory, MB"] = f"{psutil.Process().memory_info().rss >> 20:,}"
    window.frame.close()
    stalls = {step: round(pause * 1000) for step, pause in linguist.pauses.items() if pause > 0.05}
    print("Pauses over 50 ms:", stalls, file=sys.stderr)
    print(json.dumps(figures))


if __name__ == "__main__":
    work(Path(sys.argv[1]), float(sys.argv[2]))
