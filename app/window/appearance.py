"""Theme, text size, the script of Hindi and the layout, all remembered."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QApplication, QSplitter

from app.window.desk import Desk
from app.window.settings import Settings
from models.text.scripts import Script
from widgets.theme import DARK, LIGHT, apply_theme

_THEMES = ("As the system", "Light", "Dark")
_POINTS, _LEAST_POINTS, _MOST_POINTS = 10, 8, 24
_DOCK_SHARES = {
    Qt.DockWidgetArea.LeftDockWidgetArea: 0.19,
    Qt.DockWidgetArea.RightDockWidgetArea: 0.25,
}
_LOWER_DOCK_SHARE = 0.28


def apply_appearance(settings: Settings) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    theme = settings.text("theme", _THEMES[0])
    system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = theme == "Dark" or (theme != "Light" and system_dark)
    apply_theme(application, DARK if dark else LIGHT, _points(settings))


def _points(settings: Settings) -> int:
    return int(settings.text("points", str(_POINTS)))


class Appearance:
    def __init__(self, desk: Desk, splitter: QSplitter) -> None:
        self._desk, self._splitter, frame = desk, splitter, desk.frame
        view = frame.menus["View"]
        view.addSeparator()
        names = [script.value for script in Script]
        self._add_choice(
            "Hindi script", names, desk.script.value, lambda n: desk.set_script(Script(n))
        )
        self._add_choice(
            "Theme", _THEMES, desk.settings.text("theme", _THEMES[0]), partial(self._set, "theme")
        )
        add = partial(frame.add_action, "View", needs_project=False)
        self.text_sizes = [
            add("Larger text", lambda: self._zoom(1), ("Ctrl++", "Ctrl+=")),
            add("Smaller text", lambda: self._zoom(-1), "Ctrl+-"),
            add("Normal text size", lambda: self._set("points", _POINTS), "Ctrl+0"),
        ]
        view.addSeparator()
        frame.resize(frame.screen().availableSize() * 0.94)
        self._standard_layout = frame.saveState()
        frame.add_action("View", "Reset layout", self._reset_layout)
        frame.banner.setVisible(desk.settings.text("welcomed") != "yes")
        frame.banner.dismissed.connect(self._dismiss_banner)
        if not frame.restoreGeometry(desk.settings.state("layout/geometry")):
            frame.setWindowState(Qt.WindowState.WindowMaximized)
        splitter.restoreState(desk.settings.state("layout/splitter"))
        if not frame.restore_docks(desk.settings.state("layout/docks")):
            self._size_docks()

    def save_layout(self) -> None:
        frame, settings = self._desk.frame, self._desk.settings
        frame.bring_back_docks()
        settings.setValue("layout/geometry", frame.saveGeometry())
        settings.setValue("layout/docks", frame.saveState())
        settings.setValue("layout/splitter", self._splitter.saveState())

    def _reset_layout(self) -> None:
        self._desk.frame.restore_docks(self._standard_layout)
        self._size_docks()

    def _size_docks(self) -> None:
        frame = self._desk.frame
        for dock in frame.docks:
            if share := _DOCK_SHARES.get(frame.dockWidgetArea(dock)):
                frame.resizeDocks([dock], [int(frame.width() * share)], Qt.Orientation.Horizontal)
            else:
                height = int(frame.height() * _LOWER_DOCK_SHARE)
                frame.resizeDocks([dock], [height], Qt.Orientation.Vertical)

    def _add_choice(
        self, title: str, names: Iterable[str], current: str, choose: Callable[[str], object]
    ) -> None:
        frame = self._desk.frame
        menu, group = frame.menus["View"].addMenu(title), QActionGroup(frame)
        for name in names:
            action = frame.add_action(menu, name, partial(choose, name), needs_project=False)
            action.setCheckable(True)
            action.setChecked(name == current)
            group.addAction(action)

    def _set(self, key: str, value: str | int) -> None:
        self._desk.settings.setValue(key, value)
        apply_appearance(self._desk.settings)

    def _zoom(self, step: int) -> None:
        self._set(
            "points", min(max(_points(self._desk.settings) + step, _LEAST_POINTS), _MOST_POINTS)
        )

    def _dismiss_banner(self) -> None:
        self._desk.settings.setValue("welcomed", "yes")
        self._desk.frame.banner.hide()
        self._desk.frame.pages.currentWidget().setFocus()
