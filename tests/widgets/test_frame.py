from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTabBar, QTabWidget

from widgets.frame import Frame


def test_a_dock_among_others_is_titled_and_closed_by_its_tab(qtbot):
    frame = Frame()
    qtbot.addWidget(frame)
    area = Qt.DockWidgetArea.BottomDockWidgetArea
    first, second = (frame.add_dock(title, QLabel(), area, "") for title in ("Facts", "Scores"))
    frame.show()
    frame.show_dock(first)
    frame.show_dock(second)
    qtbot.waitUntil(lambda: second.titleBarWidget() is not None)
    bar = next(bar for bar in frame.findChildren(QTabBar) if bar.tabText(0) == "Facts")
    bar.tabCloseRequested.emit(0)
    assert (first.isHidden(), second.isHidden()) == (True, False)
    qtbot.waitUntil(lambda: second.titleBarWidget() is None)


def test_the_dock_in_front_is_in_front_again_after_the_welcome(qtbot):
    frame = Frame()
    qtbot.addWidget(frame)
    frame.add_page("Sentence", QLabel(), "")
    area = Qt.DockWidgetArea.RightDockWidgetArea
    docks = [frame.add_dock(title, QLabel(), area, "") for title in ("Rules", "Facts", "Scores")]
    frame.show()
    for front in docks:
        frame.show_dock(front)
        frame.show_project(None)
        assert all(dock.isHidden() for dock in docks)
        frame.show_project("Sample")
        qtbot.wait(10)
        assert [dock for dock in docks if not dock.visibleRegion().isEmpty()] == [front]


def test_an_action_first_brings_up_the_view_that_it_acts_on(qtbot):
    frame, done = Frame(), []
    qtbot.addWidget(frame)
    frame.add_page("Sentence", QLabel(), "")
    frame.add_page("Lexicon", page := QLabel(), "")
    tabs, area = QTabWidget(), Qt.DockWidgetArea.RightDockWidgetArea
    tabs.addTab(QLabel(), "Corpus")
    tabs.addTab(pins := QLabel(), "Pins")
    frame.add_dock("Rules", tabs, area, "")
    other = frame.add_dock("Facts", QLabel(), area, "")
    frame.show_project("Sample")
    frame.show()

    def add(text, view, **options):
        return frame.add_action("Edit", text, lambda: done.append(text), within=[view], **options)

    for view in (page, pins, pins):
        frame.show_dock(other)
        done.clear()
        add("Next", view, only_moves=True).trigger()
        assert not frame.is_in_sight(view)
        remove = add("Remove", view)
        remove.trigger()
        assert (frame.is_in_sight(view), done) == (True, ["Next"])
        remove.trigger()
        assert done == ["Next", "Remove"]
    other.hide()
    add("Edit…", other.widget()).trigger()
    assert (other.isVisible(), done[-1]) == (True, "Edit…")


def test_restoring_a_layout_leaves_only_its_own_tabs(qtbot):
    frame = Frame()
    qtbot.addWidget(frame)
    area = Qt.DockWidgetArea.BottomDockWidgetArea
    docks = [frame.add_dock(title, QLabel(), area, "") for title in ("Facts", "Scores")]
    frame.show()
    hidden = frame.saveState()
    for dock in docks:
        frame.show_dock(dock)
    for state, count in ((frame.saveState(), 1), (hidden, 0)):
        frame.restore_docks(state)
        qtbot.wait(10)
        bars = frame.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
        assert sum(not bar.visibleRegion().isEmpty() for bar in bars) == count
