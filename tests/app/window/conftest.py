import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from app.window.main import Window
from app.window.resources import ALIGNING
from widgets.command_list import commands

PATIENCE_MS = 120_000


class Linguist:
    """Works the real window by its keys and menus."""

    def __init__(self, qtbot, path):
        self.qtbot = qtbot
        self.window = Window()
        self.frame, self.desk = self.window.frame, self.window.desk
        self.page = self.window.browsing.page
        self.frame.show()
        self.window.projects.open_first(path)
        self.activate(self.frame)

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            widget = QApplication.focusWidget()
            QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())

    def choose(self, path):
        """Runs a menu's command, such as `View › Theme › Dark`."""
        found = dict(each for menu in self.frame.main_menus for each in commands(menu))
        found[path].trigger()

    def dialog(self):
        (dialog,) = [each for each in self.frame.findChildren(QDialog) if each.isVisible()]
        return dialog

    def answer(self, **fields):
        """Fills in the open form, by its fields' names, and presses Enter."""
        form = self.dialog()
        self.activate(form)
        for name, text in fields.items():
            field = next(
                each
                for each in form.findChildren(form.focusWidget().__class__)
                if each.accessibleName() == name.replace("_", " ")
            )
            field.selectAll()
            (getattr(field, "insertPlainText", None) or field.insert)(text)
        self.press("Return")
        if not form.isVisible():
            self.activate(self.frame)

    def complaint(self):
        box = self.dialog()
        assert isinstance(box, QMessageBox)
        text = box.text()
        box.close()
        self.activate(self.frame)
        return text

    def wait(self, condition=None):
        """For a condition, or else until no job or question is left."""
        self.qtbot.waitUntil(
            lambda: bool((condition or self.desk.jobs.idle)()), timeout=PATIENCE_MS
        )

    def cell(self, word, column):
        return self.page.grid.cell(self.desk.shown.pair.english.forms.index(word), column)

    def quit(self):
        self.frame.close()
        self.frame.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def start(qtbot):
    """Starts the window on a project, as often as a test likes."""
    started = []

    def start(path):
        if started:
            started.pop().quit()
        started.append(Linguist(qtbot, path))
        return started[0]

    yield start
    for each in started:
        each.quit()


@pytest.fixture
def linguist(start, project_path, sangam):
    """The window on a small project whose columns are already filled."""
    assert sangam("bootstrap", project_path)[0] == 0
    linguist = start(project_path)
    linguist.desk.jobs.cancel(ALIGNING)
    return linguist
