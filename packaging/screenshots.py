"""Retakes the manual's screenshots, by doing the tutorial on a fresh sample.

python packaging/screenshots.py [FOLDER]
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QWidget

from app.teams import parts
from app.window.main import Window, launch
from models.progress import silent
from widgets.command_list import commands

_SIZE = 1366, 768
_PATIENCE_SECONDS = 600
_QUIET_MS = 700
"""Longer than any pause after which the window starts work of its own."""
_LINKED, _WRONG_SENSE = 12, 78


class Tour:
    def __init__(self, window: Window, folder: Path) -> None:
        self._window, self._frame, self._desk = window, window.frame, window.desk
        self._folder = folder
        self._frame.showNormal()
        self._frame.resize(*_SIZE)
        self._frame.banner.hide()
        self._desk.project.history.annotator = "Asha"
        self._wait()
        self._choose("View › Reset layout")

    def _wait(self) -> None:
        deadline, was_idle = time.monotonic() + _PATIENCE_SECONDS, False
        while not (was_idle and self._desk.jobs.idle()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"still running: {self._desk.jobs.running()}")
            was_idle = self._desk.jobs.idle()
            QTest.qWait(_QUIET_MS)

    def _press(self, *keys: str) -> None:
        self._frame.activateWindow()
        QTest.qWaitForWindowActive(self._frame)
        for key in keys:
            stroke = QKeySequence(key)[0]  # type: ignore[index]
            QTest.keyClick(self._frame.focusWidget(), stroke.key(), stroke.keyboardModifiers())
        self._wait()

    def _choose(self, command: str) -> None:
        dict(each for menu in self._frame.main_menus for each in commands(menu))[command].trigger()
        self._accept_dialogs()

    def _accept_dialogs(self) -> None:
        self._wait()
        for dialog in self._frame.findChildren(QDialog):
            if dialog.isVisible():
                dialog.accept()
                self._wait()

    def _go(self, number: int, word: str) -> None:
        self._window.browsing.go_to(int(self._desk.project.sentence_ids()[number - 1]))
        self._frame.show_page(self._window.browsing.page)
        self._wait()
        assert self._desk.shown
        self._desk.select_word(self._desk.shown.pair.english.forms.index(word))

    def _save(self, name: str, view: QWidget) -> None:
        self._frame.statusBar().clearMessage()
        self._wait()
        picture = view.grab().toImage()
        if not picture.convertToFormat(QImage.Format.Format_RGB888).save(str(self._folder / name)):
            raise OSError(f"{self._folder / name} could not be written")

    def links(self) -> None:
        self._go(1, "Our")
        self._press("Space", "Space")
        self._go(1, "bank")
        self._save("window.png", self._frame)
        self._go(_LINKED, "Children")
        self._press("Space", "Space", "Space")
        upper = self._window.browsing.page.splitter.widget(0)
        assert upper
        self._save("tutorial-links.png", upper)

    def rule(self) -> None:
        self._go(_WRONG_SENSE, "program")
        self._press("R")
        self._press("Alt+2")
        self._save("tutorial-rule.png", self._window.rule_lab.dock)

    def terms(self) -> None:
        self._choose("Lexicon › Find terms…")
        self._save("tutorial-terms.png", self._window.lexicon.page)
        self._window.concordance.dock.hide()

    def dispute(self, part: Path) -> None:
        desk, project = self._desk, self._desk.project.path
        parts.split(project, parts.Request(part, pairs=f"1-{_LINKED}", blind=True), silent)
        desk.settings.setValue("annotator", "Ravi")
        desk.open(part)
        self._go(_LINKED, "play")
        self._press("6", "Space")
        desk.open(project)
        self._window.team.parts.merge(part)
        self._accept_dialogs()
        self._save("tutorial-dispute.png", self._window.team.page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs")
    folder = parser.parse_args().folder
    with tempfile.TemporaryDirectory() as home:
        # No screen, encoder or settings of this computer's, so that none of them shows.
        os.environ.update(SANGAM_HOME=home, QT_QPA_PLATFORM="offscreen")
        os.environ.pop("SANGAM_ENCODER", None)
        _, window = launch(None)
        try:
            tour = Tour(window, folder)
            tour.links()
            tour.rule()
            tour.terms()
            tour.dispute(Path(home) / "part.sangam")
        finally:
            window.frame.close()


if __name__ == "__main__":
    main()
