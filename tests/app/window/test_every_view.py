"""Every page, dock, tab and dialog of the real window, on a screen of 1366 by 768."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDockWidget, QMenu

from app.window.help_topics import FIRST_PAGE, topic_of
from app.window.resources import ALIGNING
from tests.app.window import walking
from widgets.command_list import matching

ROOM = QSize(1366, 728)
"""What the screen leaves below a title bar."""


def _faults(linguist):
    frame = linguist.frame
    frame.resize(ROOM)
    QApplication.processEvents()
    linguist.choose("View › Reset layout")
    for name, view in _each_view(linguist):
        window = view.window()
        if window.size().expandedTo(ROOM) != ROOM:
            yield name, f"needs {window.width()} by {window.height()} pixels"
        if topic_of(frame) == FIRST_PAGE:
            yield name, "has no page in the manual"
        yield from ((name, fault) for fault in walking.faults(frame, view))


def _each_view(linguist):
    yield from walking.views(linguist.frame)
    if linguist.desk.shown:
        yield from walking.dialogs(linguist)


def test_each_is_named_reached_by_keys_never_blank_and_fits(start, project_path):
    linguist = start(project_path)
    frame = linguist.frame
    assert linguist.desk.shown, linguist.complaint()
    linguist.desk.jobs.cancel(ALIGNING)
    frame.setWindowState(Qt.WindowState.WindowNoState)
    frame.banner.dismissed.emit()
    linguist.desk.settings.setValue("points", 13)
    linguist.choose("View › Larger text")
    linguist.window.rule_lab.panel.corpus.summary.setText(
        "bank_of_a_named_river fires in 1,200 of 15,000 sentences: fixes 300, breaks 10."
    )
    found = list(_faults(linguist))

    bar = frame.pages.tabBar()
    assert bar.rect().contains(bar.tabRect(0).united(bar.tabRect(bar.count() - 1)))
    assert frame.menuBar().sizeHint().width() <= ROOM.width()
    for menu in frame.findChildren(QMenu):
        assert menu.sizeHint().height() <= ROOM.height(), menu.title()

    listed = walking.menu_commands(frame)
    for command in listed:
        assert matching(listed, command[0])[0] == command
    actions = {action for _, action in listed} | {
        each.menuAction() for each in frame.findChildren(QMenu)
    }
    assert not [
        action.text()
        for action in frame.findChildren(QAction)
        if action.text() and action not in actions and not isinstance(action.parent(), QDockWidget)
    ]

    linguist.choose("View › Normal text size")
    linguist.window.editing.undo.trigger()
    linguist.wait(lambda: not linguist.desk.shown)
    found += [(f"empty {name}", fault) for name, fault in _faults(linguist)]
    linguist.choose("File › Close project")
    found += [("Welcome", fault) for fault in walking.faults(frame, frame.welcome)]
    assert not found, "\n".join(map(": ".join, found))
