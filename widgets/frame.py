"""The main window's shell, which the features fill with menus, pages and docks."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import (
    QDockWidget,
    QMainWindow,
    QMenu,
    QMessageBox,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from models.errors import SangamError
from widgets.page_tabs import PageTabs
from widgets.welcome import Banner, WelcomePage

_MENUS = (
    "&File",
    "&Edit",
    "&Go",
    "&Annotate",
    "&Resources",
    "&Lexicon",
    "R&ules",
    "&View",
    "&Help",
)
_MESSAGE_MS = 6_000
_COMPLAINT_SECONDS = 60


def lineage(widget: QWidget | None) -> Iterator[QWidget]:
    """The widget and all that it lies in, innermost first."""
    while widget is not None:
        yield widget
        widget = widget.parentWidget()


class Frame(QMainWindow):
    """Signals:
    files_dropped: their paths.
    closing: the window is about to close.
    """

    files_dropped = Signal(object)
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.menus = {title.replace("&", ""): self.menuBar().addMenu(title) for title in _MENUS}
        self.main_menus = list(self.menus.values())
        # With the pages in it too, the View menu would be taller than a laptop's screen.
        self.add_submenu("View", "Page")
        self.menus["View"].addSeparator()
        self.welcome, self.banner, self.pages = WelcomePage(), Banner(), PageTabs()
        self._work = QWidget()
        column = QVBoxLayout(self._work)
        column.setContentsMargins(2, 4, 2, 0)
        column.setSpacing(2)
        column.addWidget(self.pages, 1)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self._work)
        self.setCentralWidget(self._stack)
        self.setCorner(Qt.Corner.BottomLeftCorner, Qt.DockWidgetArea.LeftDockWidgetArea)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.statusBar().setSizeGripEnabled(False)
        self.docks: list[QDockWidget] = []
        self._put_away: QByteArray | None = None
        self._project_actions: list[QAction] = []
        self._complaints: dict[str, float] = {}
        self._retitling = QTimer(self, singleShot=True)
        self._retitling.timeout.connect(self._retitle_docks)

    def add_action(
        self,
        menu: str | QMenu,
        text: str,
        run: Callable[[], object],
        keys: str | Sequence[str] = (),
        *,
        within: Sequence[QWidget] = (),
        only_moves: bool = False,
        needs_project: bool = True,
    ) -> QAction:
        """Puts an action in a menu. With `within`, its keys work only in those widgets.

        Nothing is decided out of sight: while the first of them cannot be seen, the action only
        brings it up. One that ends in … asks before it acts, so it goes on to ask. One that
        `only_moves` the cursor or the focus runs wherever the linguist is.
        """
        action = QAction(text, self)
        action.setShortcuts(
            [QKeySequence(key) for key in ([keys] if isinstance(keys, str) else keys) if key]
        )

        def act() -> None:
            if within and not only_moves and not self.is_in_sight(within[0]):
                self.bring_up(within[0])
                if not text.endswith("…"):
                    self.say(f"“{text}” acts on what you now see. Choose it again to go ahead.")
                    return
            self.attempt(run)

        action.triggered.connect(act)
        for widget in within:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            widget.addAction(action)
        (self.menus[menu] if isinstance(menu, str) else menu).addAction(action)
        if needs_project:
            self._project_actions.append(action)
        return action

    def add_submenu(self, menu: str, title: str) -> None:
        """One that other features may add to, by its title."""
        self.menus[title] = self.menus[menu].addMenu(title)

    def add_page(self, title: str, page: QWidget, key: str) -> None:
        self.pages.addTab(page, title)
        self.add_action("Page", title, lambda: self.show_page(page), key)

    def show_page(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        page.setFocus()

    def add_dock(
        self, title: str, content: QWidget, area: Qt.DockWidgetArea, key: str
    ) -> QDockWidget:
        """Its key brings it up and moves into it, or puts it away from within."""
        dock = QDockWidget(title, self)
        dock.setObjectName(title)
        dock.setWidget(content)
        dock.setFeatures(
            dock.DockWidgetFeature.DockWidgetClosable | dock.DockWidgetFeature.DockWidgetMovable
        )
        beside = [other for other in self.docks if self.dockWidgetArea(other) == area]
        self.addDockWidget(area, dock)
        if beside:
            self.tabifyDockWidget(beside[-1], dock)
        self.docks.append(dock)
        dock.visibilityChanged.connect(lambda: self._retitling.start())
        dock.dockLocationChanged.connect(lambda: self._retitling.start())
        # At 768 pixels of height there is no room for the lower docks until they are wanted.
        dock.setHidden(area == Qt.DockWidgetArea.BottomDockWidgetArea)
        self.add_action("View", title, lambda: self._toggle(dock), key)
        return dock

    def show_dock(self, dock: QDockWidget) -> None:
        dock.show()
        dock.raise_()
        if content := dock.widget():
            content.setFocus()

    def is_in_sight(self, view: QWidget) -> bool:
        """A dock behind another's tab counts as visible to Qt, which parks it off the window."""
        around = (dock for dock in self.docks if dock.isAncestorOf(view))
        return view.isVisible() and all(self.rect().intersects(it.geometry()) for it in around)

    def bring_up(self, view: QWidget) -> None:
        """With the page, the dock and the tabs that it is in."""
        for each in lineage(view):
            if isinstance(each, QDockWidget):
                self.show_dock(each)
            elif isinstance(each, QTabWidget):
                for at in range(each.count()):
                    if each.widget(at) in list(lineage(view)):
                        each.setCurrentIndex(at)
        view.setFocus()

    def _toggle(self, dock: QDockWidget) -> None:
        if dock.isVisible() and dock.isAncestorOf(self.focusWidget()):
            dock.hide()
            self.pages.currentWidget().setFocus()
        else:
            self.show_dock(dock)

    def _retitle_docks(self) -> None:
        """A dock among others has its title and its close button on its tab, to save a line."""
        for dock in self.docks:
            tabbed = any(not other.isHidden() for other in self.tabifiedDockWidgets(dock))
            blank = dock.titleBarWidget()
            if tabbed and not blank:
                dock.setTitleBarWidget(QWidget())
            elif blank and not tabbed:
                dock.setTitleBarWidget(None)  # type: ignore[arg-type]
                blank.deleteLater()
        for bar in self._dock_tabs():
            if not bar.tabsClosable():
                bar.setTabsClosable(True)
                bar.setDrawBase(False)
                bar.tabCloseRequested.connect(partial(self._close_tab, bar))

    def _dock_tabs(self) -> list[QTabBar]:
        return list(self.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly))

    def restore_docks(self, state: QByteArray) -> bool:
        # WORKAROUND: Qt leaves the tabs of the layout before on show, over the new one.
        for bar in self._dock_tabs():
            bar.hide()
        return self.restoreState(state)

    def _close_tab(self, bar: QTabBar, index: int) -> None:
        next(dock for dock in self.docks if dock.windowTitle() == bar.tabText(index)).hide()

    def show_project(self, name: str | None) -> None:
        """With no project there is only the welcome."""
        self.setWindowTitle("Sangam" if name is None else f"{name.replace('[*]', '')} — Sangam")
        self._stack.setCurrentWidget(self.welcome if name is None else self._work)
        for action in self._project_actions:
            action.setEnabled(name is not None)
        self.bring_back_docks()
        if name is None:
            self._put_away = self.saveState()
            for dock in self.docks:
                dock.hide()
        (self.welcome if name is None else self.pages.currentWidget()).setFocus()

    def bring_back_docks(self) -> None:
        """With their sizes, and the same tabs in front."""
        if self._put_away is not None:
            self.restore_docks(self._put_away)
            self._put_away = None

    def attempt(self, run: Callable[[], object]) -> None:
        try:
            run()
        except SangamError as error:
            self.complain(str(error))

    def say(self, message: str) -> None:
        self.statusBar().showMessage(message, _MESSAGE_MS)

    def complain(self, message: str) -> None:
        self._message_box(QMessageBox.Icon.Warning, message).open()

    def complain_once(self, message: str) -> None:
        """For a fault that may recur at every repaint or keystroke: then only the status bar."""
        now = time.monotonic()
        last, self._complaints[message] = self._complaints.get(message), now
        (self.say if last and now - last < _COMPLAINT_SECONDS else self.complain)(message)

    def inform(self, message: str) -> None:
        self._message_box(QMessageBox.Icon.Information, message).open()

    def _message_box(self, icon: QMessageBox.Icon, message: str) -> QMessageBox:
        box = QMessageBox(icon, "Sangam", message, QMessageBox.StandardButton.Ok, self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return box

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.files_dropped.emit([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
