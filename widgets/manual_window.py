"""The manual: its contents or what a search finds, beside the page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QLineEdit,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from models.manual import HOME, Manual
from widgets.labels import teach_key
from widgets.manual_text import ManualText
from widgets.marks import Mark
from widgets.rule_findings import Finding, FindingList
from widgets.rule_panel import Notice
from widgets.tables import Role

_PAUSE_MS = 150
_SCREEN_SHARE = 0.85


class ManualWindow(QWidget):
    """A window with no parent, so that it can be read while a form is open."""

    def __init__(self, manual: Manual) -> None:
        super().__init__()
        self._manual = manual
        self.text, self.notice = ManualText(manual), Notice()
        self.search = QLineEdit(placeholderText="Search the manual (Ctrl+F)")
        self.search.setAccessibleName("Search the manual")
        self.contents = QTreeWidget()
        self.contents.setHeaderHidden(True)
        self.contents.setAccessibleName("Contents")
        self._entries: dict[str, QTreeWidgetItem] = {}
        self._list_contents()
        self.hits = FindingList("Sections found")
        self._lists, self._tools = QStackedWidget(), QToolBar()
        self._lists.addWidget(self.contents)
        self._lists.addWidget(self.hits)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(_column(self.search, self._lists))
        splitter.addWidget(_column(self._tools, self.notice, self.text))
        splitter.setSizes([2_700, 7_300])
        QVBoxLayout(self).addWidget(splitter)
        self.resize(self.screen().availableSize() * _SCREEN_SHARE)
        self._add_actions()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._find)
        self.search.textEdited.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._to_list)
        self.contents.currentItemChanged.connect(self._entry_chosen)
        self.contents.itemClicked.connect(self._entry_chosen)
        self.hits.selectionModel().currentRowChanged.connect(self.hits.clicked)
        self.text.sourceChanged.connect(self._turned)
        self.text.led_outside.connect(self._offer_address)

    def _list_contents(self) -> None:
        for page in self._manual.pages.values():
            above = [self.contents.invisibleRootItem()]
            for section in page.sections:
                del above[section.level :]
                above.append(entry := QTreeWidgetItem(above[-1], [section.heading]))
                entry.setData(0, Role.UserRole, section.address)
                self._entries[section.address] = entry

    def _add_actions(self) -> None:
        def add(word: str, run: Callable[[], object], *keys: str) -> QAction:
            action = QAction(word, self)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(lambda: run())
            teach_key(action, word)
            self.addAction(action)
            return action

        back = add("Back", self.text.backward, "Alt+Left", "Back")
        forward = add("Forward", self.text.forward, "Alt+Right", "Forward")
        home = add("First page", partial(self.text.go, HOME), "Alt+Home")
        self._next = add("Next match", self.text.next_mark, "F3")
        self._tools.addActions([back, forward, home, self._next])
        for action in (back, forward, self._next):
            action.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.text.forwardAvailable.connect(forward.setEnabled)
        add("Search", self._to_search, "Ctrl+F")
        add("Between the list and the page", self._switch, "F6")
        add("Close", self.close, "Ctrl+W")

    def open_at(self, address: str) -> None:
        self._come_up("")
        self.text.go(address)
        self.text.setFocus()

    def look_up(self, query: str) -> None:
        self._come_up(query)
        if not self.text.address:
            self.text.go(HOME)
        self._to_list()

    def _come_up(self, query: str) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.search.setText(query)
        self._find()

    def _find(self) -> None:
        self._pause.stop()
        words = self.search.text().split()
        self.hits.selectionModel().clear()
        self.hits.show_findings(
            [
                Finding(Mark.NOTE, "accent", it.title, it.excerpt, partial(self._read, it.address))
                for it in self._manual.search(self.search.text())
            ],
            "No section has all these words. Try fewer, or Esc for the contents.",
        )
        self.hits.scrollToTop()
        self._lists.setCurrentWidget(self.hits if words else self.contents)
        self._next.setEnabled(bool(words))
        self.text.mark(words)

    def _read(self, address: str) -> None:
        self.text.go(address)
        self.text.next_mark()

    def _to_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _to_list(self) -> None:
        if self._pause.isActive():
            self._find()
        if not self.hits.currentIndex().isValid():
            self.hits.setCurrentIndex(self.hits.findings.index(0, 0))
        if shown := self._lists.currentWidget():
            shown.setFocus()

    def _switch(self) -> None:
        (self._to_list if self.text.hasFocus() else self.text.setFocus)()

    def _entry_chosen(self, entry: QTreeWidgetItem) -> None:
        if (address := entry.data(0, Role.UserRole)) != self.text.address:
            self.text.go(address)

    def _turned(self) -> None:
        address = self.text.address
        self.setWindowTitle(
            f"{self._manual.pages[address.partition('#')[0]].title} — Sangam manual"
        )
        self.notice.say("")
        if entry := self._entries.get(address):
            self.contents.setCurrentItem(entry)

    def _offer_address(self, address: str) -> None:
        QGuiApplication.clipboard().setText(address)
        self.notice.say(f"{address} is outside the manual. The address is on the clipboard.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self._to_list()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self._come_up("")
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)


def _column(*widgets: QWidget) -> QWidget:
    """The last takes the room."""
    box = QWidget()
    column = QVBoxLayout(box)
    column.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        column.addWidget(widget, widget is widgets[-1])
    return box
