"""What the tabs of the Translation page share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTabWidget, QToolBar, QWidget

from app.translation.systems import shelf_of
from app.window.desk import Desk
from app.window.paths import ask_where_to_save
from models.translation.shelf import Shelf, Slot, Training
from widgets.labels import teach_key

MENU = "Translation"
LANE = "translation"
"""Of their own, for loading a system takes seconds that the sentence on view must not wait."""


class TranslationPage(QObject):
    """Signals:
    looked_at: a tab has come into view, or gone out of it.
    slots_read: the shelf has been read again.
    systems_changed: other systems or checkpoints are in use.
    """

    looked_at = Signal()
    slots_read = Signal()
    systems_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.frame)
        self.desk, frame = desk, desk.frame
        self.slots: list[Slot] = []
        self.in_use: list[Training] = []
        self._shelf: Shelf | None = None
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Translation")
        self.tabs.tabBar().setDrawBase(False)
        frame.add_page("Translation", self.tabs, "Ctrl+6")
        frame.add_submenu("Resources", MENU)
        for tabs in (frame.pages, self.tabs):
            tabs.currentChanged.connect(self._turned)
        desk.opened.connect(self._opened)

    @property
    def shelf(self) -> Shelf:
        assert self._shelf
        return self._shelf

    def add_tab(self, title: str, panel: QWidget, command: str, key: str) -> None:
        self.tabs.addTab(panel, title)
        self.desk.frame.menus[MENU].addSeparator()
        self.desk.frame.add_action(MENU, command, lambda: self.show(panel), key)

    def add_tool(
        self, tools: QToolBar, text: str, run: Callable[[], object], key: str, *within: QWidget
    ) -> None:
        action = self.desk.frame.add_action(MENU, text, run, key, within=within)
        teach_key(action, text.split()[0].removesuffix("…"))
        tools.addAction(action)

    def export(self, name: str, file: str, function: Callable[..., None], *first: str) -> None:
        """Asks for a path, which the function gets after `first`."""
        desk = self.desk

        def start(path: Path) -> None:
            desk.jobs.start(
                f"Exporting the {name}",
                function,
                *first,
                path,
                done=lambda _: desk.frame.say(f"Exported the {name} to {path}."),
            )

        ask_where_to_save(desk, f"Export the {name}", file, start)

    def show(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(panel)
        self.desk.frame.show_page(self.tabs)

    def is_on_view(self, panel: QWidget) -> bool:
        on_page = self.desk.is_open and self.desk.frame.pages.currentWidget() is self.tabs
        return on_page and self.tabs.currentWidget() is panel

    def read_shelf(self) -> None:
        self.slots = self._shelf.slots() if self._shelf else []
        before, self.in_use = self.in_use, [slot.in_use for slot in self.slots if slot.in_use]
        self.slots_read.emit()
        if [each.version for each in before] != [each.version for each in self.in_use]:
            self.systems_changed.emit()

    def _opened(self) -> None:
        self._shelf = shelf_of(self.desk.project.path) if self.desk.is_open else None
        self.read_shelf()
        self.looked_at.emit()

    def _turned(self) -> None:
        self.tabs.setFocusProxy(self.tabs.currentWidget())
        # A command may have trained a system meanwhile.
        self.read_shelf()
        self.looked_at.emit()
