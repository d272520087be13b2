"""Kills the real program at random moments, and checks what it left.

Each victim is a fork of this process, which has the modules loaded, so that a kill lands in
Sangam's work and not in Python's start. It runs the real command or window, with its real workers,
and all of them get SIGKILL together. Half of the kills come after a random share of the work's
processor time; the others within moments of a random write, where they can do most harm.
"""

import argparse
import json
import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from functools import partial
from io import StringIO
from pathlib import Path

import psutil
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.cli import main as sangam
from app.window.main import launch
from models.bundled import DATA
from models.corpus.decisions import Confirm, Note
from models.folders import cache_folder, data_folder
from models.store.backups import backups, backups_folder, restore
from models.store.format import is_blank, needs_upgrade
from models.store.project import Project
from models.text.files import read_lines
from tests.old_projects import format_1

_PATIENCE_SECONDS, _PAUSE_MS = 600, 200
_KEYS = [
    *[["L"], ["N"], ["Right", "Down", "Right", "L"], ["Backspace"], ["B"], ["J"], ["PgDown", "L"]],
    *[["Ctrl+Z"], ["Ctrl+Z", "Ctrl+Y"], ["Ctrl+3", "M"], ["Ctrl+3", "X"], ["PgUp", "N"]],
    *[["M", "N", "O", "T", "E", "Return"], ["E", "X", "Space", "Return"]],
]


def journal(path):
    return path.with_name(f"{path.name}-journal")


class Victim:
    """`work` gets a function with which to say what the linguist has been shown as saved."""

    def __init__(self, folder, work):
        self._said, self._errors = folder / "said", folder / "stderr"
        self._said.write_bytes(b"")
        sys.stdout.flush()
        if not (pid := os.fork()):
            self._live(work)
        with suppress(OSError):
            os.setpgid(pid, pid)
        self._process, self._deadline = psutil.Process(pid), time.monotonic() + _PATIENCE_SECONDS

    def _live(self, work):
        try:
            os.setpgid(0, 0)
            os.dup2(os.open(self._errors, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            said = os.open(self._said, os.O_WRONLY | os.O_APPEND)
            work(lambda what: os.write(said, f"{json.dumps(what)}\n".encode()))
            time.sleep(_PATIENCE_SECONDS)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)

    def said(self):
        return [json.loads(line) for line in self._said.read_text().split("\n")[:-1]]

    def has_spoken(self):
        return self._said.stat().st_size > 0

    def hurry_workers(self):
        """Jobs give way to all else, so on a busy machine they would never get going."""
        for worker in self._process.children():
            with suppress(psutil.Error):
                worker.nice(self._process.nice())
        return self.has_spoken()

    def seconds(self, *, with_workers=False):
        workers = self._process.children(recursive=True) if with_workers else []
        total = 0
        for each in (self._process, *workers):
            with suppress(psutil.NoSuchProcess):
                total += sum(each.cpu_times()[:2])
        return total

    def wait(self, condition, pause=0.005):
        turns = 0
        while not condition():
            time.sleep(pause)
            turns += 1
            if not turns % 100 and (
                self._process.status() == psutil.STATUS_ZOMBIE or time.monotonic() > self._deadline
            ):
                self.kill()
                raise AssertionError(f"It ended or hung by itself: {self._errors.read_text()}")

    def kill(self):
        workers = self._process.children(recursive=True)
        os.killpg(self._process.pid, signal.SIGKILL)
        os.waitpid(self._process.pid, 0)
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
                while worker.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.005)


def content(path):
    if is_blank(path):
        return [], (), {}
    with Project(path) as project:
        pairs = project.pairs(project.sentence_ids().tolist())
        return pairs, project.lexicon(), project.rule_files()


def assert_sound(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], path
        assert not connection.execute("PRAGMA foreign_key_check").fetchall(), path


def steps(path):
    """How many actions there have been, how many undos and redos, and how many redos."""
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(
            "SELECT (SELECT count(*) FROM actions), count(*), total(restores) FROM retractions"
        ).fetchone()


def keep_editing(path, seed, with_jobs, say):
    """With jobs, it begins once the corpus is being aligned."""
    application, window = launch(path)
    desk, frame, chance = window.desk, window.frame, random.Random(seed)
    assert desk.is_open, "The window could not open the project."

    def acknowledge(*_):
        pair = desk.project.pair(desk.shown.pair.id)
        assert pair == desk.shown.pair
        say([steps(path), pair.id, repr(pair), window.rule_lab.file.files])

    def edit():
        if chance.random() < 0.2:
            window.rule_lab.file.open("bank.clp")
            QTest.keyClicks(
                window.rule_lab.file.editor.area, "(defrule half"[: chance.randint(1, 13)]
            )
            desk.settling.emit()
            return
        frame.show_page(window.browsing.page)
        for key in chance.choice(_KEYS):
            if key == "Ctrl+Z" and desk.project.history.step_names()[0].startswith("Import"):
                return
            front = QApplication.activeModalWidget() or frame
            front.activateWindow()
            application.processEvents()
            combination = QKeySequence(key)[0]
            QTest.keyClick(front.focusWidget(), combination.key(), combination.keyboardModifiers())

    def go_on():
        edit()
        if box := QApplication.activeModalWidget():
            box.close()
        QTimer.singleShot(_PAUSE_MS * with_jobs, go_on)

    desk.changed.connect(acknowledge)
    if with_jobs:
        desk.results_changed.connect(go_on, Qt.ConnectionType.SingleShotConnection)
    else:
        QTimer.singleShot(0, go_on)
    application.exec()


class Trial:
    def __init__(self, folder, seed):
        self.folder, self.chance, self.tally = folder, random.Random(seed), Counter()
        self.path, self.also_watched = folder / "work.sangam", tuple

    def run(self, *arguments):
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()) as messages:
            assert sangam([str(each) for each in arguments]) == 0, messages.getvalue()

    def corpus(self, name, pairs):
        lines = [it for file in sorted((DATA / "sample").glob("*.tsv")) for it in read_lines(file)]
        rows = (lines[number % len(lines)].split("\t") for number in range(pairs))
        path = self.folder / f"{name}.tsv"
        text = "".join(f"{name} {at} {row[0]}\t{at} {row[1]}\n" for at, row in enumerate(rows))
        path.write_text(text, "utf-8")
        return path

    def project(self, name, pairs):
        path = self.folder / f"{name}.sangam"
        if not path.exists():
            self.run("import", path, self.corpus(name, pairs))
        return path

    def put(self, template):
        for file in (self.path, journal(self.path)):
            file.unlink(missing_ok=True)
        shutil.rmtree(backups_folder(), ignore_errors=True)
        if template:
            shutil.copyfile(template, self.path)

    def left_behind(self, *, too_late=False):
        """A copy, so that the next victim has to recover the file for itself."""
        copy = self.folder / "left.sangam"
        for source, target in ((self.path, copy), (journal(self.path), journal(copy))):
            target.unlink(missing_ok=True)
            if source.exists():
                shutil.copyfile(source, target)
        self.tally["more after the end" if too_late else "kills"] += 1
        self.tally["in a transaction"] += journal(copy).exists()
        assert_sound(copy)
        for cache in cache_folder().glob("*.live"):
            assert_sound(cache.with_suffix(".sqlite"))
        for backup in backups(self.path):
            restore(backup.file, self.folder / "restored.sangam")
            (self.folder / "restored.sangam").unlink()
        for log in data_folder().glob("*.log"):
            assert not log.read_text(), log.read_text()
        return copy

    def strike(self, victim, seconds, has_ended=lambda: False, *, with_workers=False):
        """Kills within about this much more processor time."""
        aimed, spent = (
            self.chance.random() < 0.5,
            partial(victim.seconds, with_workers=with_workers),
        )
        moment = spent() + self.chance.uniform(0, seconds * (0.7 if aimed else 1.05))
        victim.wait(lambda: has_ended() or spent() >= moment, 0.2 if with_workers else 0.005)
        if aimed:
            size = self.written()
            victim.wait(lambda: has_ended() or self.written() != size, 0.0005)
        time.sleep(
            self.chance.choice((0, self.chance.uniform(0, 0.002)))
            if aimed
            else self.chance.uniform(0, 0.01)
        )
        victim.kill()

    def written(self):
        """Changes with each write to the project, its journal, or what else is watched."""
        found = []
        for file in (self.path, journal(self.path), *self.also_watched()):
            with suppress(FileNotFoundError):
                found.append(file.stat().st_mtime_ns)
        return found

    def window(self, kills, *, with_jobs=False):
        """One project through all the kills, each of which leaves its lock behind."""
        self.put(self.project("small", 150))
        for _ in range(kills):
            work = partial(keep_editing, self.path, self.chance.random(), with_jobs)
            victim = Victim(self.folder, work)
            if with_jobs:
                victim.wait(victim.hurry_workers, 0.5)
            victim.wait(victim.has_spoken, 0.02)
            self.strike(victim, 2 if with_jobs else 0.4, with_workers=with_jobs)
            said, left = victim.said(), self.left_behind()
            self.tally["steps shown as saved"] += len(said)
            known, sentence_id, pair, rules = said[-1]
            unseen = [now - then for now, then in zip(steps(left), known, strict=True)]
            # One step may have been saved and not yet shown.
            assert unseen in ([0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 1]), unseen
            with Project(left) as project:
                if any(unseen):
                    (project.history.redo if unseen == [0, 1, 0] else project.history.undo)()
                assert (repr(project.pair(sentence_id)), project.rule_files()) == (pair, rules)

    def command(self, kills, template, *arguments, check=lambda left: None, prepare=lambda: None):
        """All of it or none must be in the project, and all once it has ended."""

        def start():
            self.put(template)
            prepare()
            return Victim(self.folder, lambda say: say(sangam([str(it) for it in arguments])))

        self.put(template)
        before = content(self.path)
        whole = start()
        whole.wait(whole.has_spoken, 0.02)
        seconds = whole.seconds()
        whole.kill()
        assert whole.said() == [0], (self.folder / "stderr").read_text()
        after = content(self.path)
        while kills:
            victim = start()
            self.strike(victim, seconds, victim.has_spoken)
            left = self.left_behind(too_late=victim.has_spoken())
            kills -= not victim.has_spoken()
            check(left)
            assert content(left) in ([after] if victim.said() else [before, after])
        # The work can be done after the last kill, with whatever that left.
        self.run(*arguments)
        assert content(self.path) == after

    def edits(self, kills):
        self.window(kills)

    def edits_during_jobs(self, kills):
        self.window(kills, with_jobs=True)

    def imports(self, kills):
        corpus = self.corpus("more", 2_000)
        self.command(kills // 2, None, "import", self.path, corpus)
        self.command(kills - kills // 2, self.project("small", 150), "import", self.path, corpus)

    def jobs(self, kills):
        template = self.project("tiny", 12)
        self.run("bootstrap", template)

        def empty_cache():
            for file in cache_folder().glob("*.live"):
                file.unlink()

        self.also_watched = partial(cache_folder().glob, "*-wal")
        self.command(kills // 2, template, "bootstrap", self.path, prepare=empty_cache)
        self.also_watched = partial(backups_folder().glob, "*/*")
        self.command(kills - kills // 2, self.project("large", 2_000), "backup", self.path)

    def merges(self, kills):
        template = self.project("small", 150)
        part = shutil.copy(template, self.folder / "part.sangam")
        with Project(part, annotator="Asha") as project:
            for number in range(1, 150, 3):
                made = [(number, Confirm((0,), (0,))), (number + 1, Note("देखें"))]
                project.history.record("Annotate", made)
        self.command(kills, template, "merge", self.path, part)

    def migrations(self, kills):
        def backed_up_first(left):
            assert needs_upgrade(left) or backups(self.path)

        old = format_1(self.folder / "old.sangam")
        self.command(kills, old, "dictionaries", "list", self.path, check=backed_up_first)


def main(plan):
    parser = argparse.ArgumentParser(description="Kills Sangam, and checks that nothing is lost.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("kinds", nargs="*", choices=plan)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SANGAM_HOME=f"{folder}/home", QT_QPA_PLATFORM="offscreen")
        os.environ.pop("SANGAM_ENCODER", None)
        for kind in options.kinds or plan:
            trial = Trial(Path(folder), options.seed)
            getattr(trial, kind)(plan[kind])
            print(
                f"{kind}: {', '.join(f'{n} {what}' for what, n in trial.tally.items())}", flush=True
            )


if __name__ == "__main__":
    main({"edits": 3, "imports": 4, "merges": 3, "migrations": 3, "jobs": 3})
