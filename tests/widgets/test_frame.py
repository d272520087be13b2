from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTabBar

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
