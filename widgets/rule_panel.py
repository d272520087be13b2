"""The Rules dock: a chooser of files, the editor, and what the rules do."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QMenu,
    QSizePolicy,
    QSplitter,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from widgets.labels import label
from widgets.marks import Mark, draw_mark
from widgets.rule_editor import RuleEditor
from widgets.rule_findings import FindingList
from widgets.theme import colours

_NO_RULE = "Write a rule to see every sentence where it fires, and what it fixes."
_NO_VERSIONS = "Every version of a rule is kept here, to go back to."
_NO_PINS = (
    "Press P on a word to pin the meaning that it must get. "
    "Pins are checked again whenever you change a rule."
)


def button(action: QAction) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setAccessibleName(action.text())
    return made


class Notice(QFrame):
    """A line to read, with what can be done about it. Hidden while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._buttons: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(6, 3, 3, 3)
        self._row.setSpacing(3)
        self._row.addWidget(self.message, 1)
        self.setProperty("role", "banner")
        self.hide()

    def say(self, message: str, actions: Sequence[QAction] = ()) -> None:
        self.message.setText(message)
        if list(actions) != [each.defaultAction() for each in self._buttons]:
            for old in self._buttons:
                old.hide()
                old.deleteLater()
            self._buttons = list(map(button, actions))
            for each in self._buttons:
                self._row.addWidget(each)
        self.setVisible(bool(message))


class ListPage(QWidget):
    """A list below a line that sums it up, with room for controls beside that."""

    def __init__(self, name: str, when_empty: str, *, wrap: bool = True) -> None:
        super().__init__()
        self.summary = label(role="muted", wrap=True)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.list = FindingList(name, wrap=wrap, when_empty=when_empty)
        # The list can be scrolled and the summary cannot, so the list gives way.
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.tools = QHBoxLayout()
        self.tools.addWidget(self.summary, 1)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 3, 0, 0)
        column.setSpacing(3)
        column.addLayout(self.tools)
        column.addWidget(self.list, 1)
        self.setFocusProxy(self.list)

    def widen_summary(self) -> None:
        """Gives it a line of its own: beside two controls, large text leaves it no room."""
        self._column.insertWidget(0, self.summary)
        self.tools.insertStretch(0)


class RulePage(ListPage):
    """About the rule at the cursor, or about its whole file."""

    def __init__(self, name: str, when_empty: str, *, wrap: bool = True) -> None:
        super().__init__(name, when_empty, wrap=wrap)
        self.whole_file = QCheckBox("Whole file")
        self.whole_file.setToolTip("Not only the rule at the cursor")
        self.tools.addWidget(self.whole_file)


class RulePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.files = QComboBox()
        self.files.setAccessibleName("Rule file")
        self.files.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.folder_notice, self.system_notice = Notice(), Notice()
        self.editor = RuleEditor("Rules")
        self.sentence = FindingList(
            "Rules in this sentence", when_empty="Press R on a word to start a rule for it."
        )
        self.corpus = RulePage("Where the rule fires", _NO_RULE, wrap=False)
        self.corpus.widen_summary()
        self.pins = ListPage("Pinned cases", _NO_PINS, wrap=False)
        self.history = RulePage("Versions of the rule", _NO_VERSIONS)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("What the rules do")
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setIconSize(QSize(10, 10))
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding: 5px 6px; }")
        self.tabs.addTab(self.sentence, "Sentence")
        self.tabs.addTab(self.corpus, "Corpus")
        self.tabs.addTab(self.pins, "Pins")
        self.tabs.addTab(self.history, "History")
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.editor)
        splitter.addWidget(self.tabs)
        splitter.setSizes([6_000, 4_000])
        self._tools = QHBoxLayout()
        self._tools.addWidget(self.files, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(3)
        column.addLayout(self._tools)
        column.addWidget(self.folder_notice)
        column.addWidget(self.system_notice)
        column.addWidget(splitter, 1)
        self.setFocusProxy(self.editor)

    def add_tools(self, actions: Sequence[QAction], file_menu: QMenu) -> None:
        more = QToolButton()
        more.setText("File")
        more.setAccessibleName(file_menu.title())
        more.setMenu(file_menu)
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        previous: QWidget = self.files
        for each in (*map(button, actions), more):
            self._tools.addWidget(each)
            self.setTabOrder(previous, each)
            previous = each

    def show_files(self, names: Sequence[str], current: str) -> None:
        """The current one need not exist yet."""
        listed = sorted({*names, current} - {""}, key=str.casefold)
        if listed != [self.files.itemText(at) for at in range(self.files.count())]:
            self.files.clear()
            self.files.addItems(listed)
        self.files.setCurrentIndex(listed.index(current) if current else -1)

    def name_tab(self, page: QWidget, title: str, *, alarmed: bool = False) -> None:
        index = self.tabs.indexOf(page)
        self.tabs.setTabText(index, title)
        self.tabs.setTabIcon(index, _alarm() if alarmed else QIcon())


def _alarm() -> QIcon:
    picture = QPixmap(32, 32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_mark(painter, QPointF(16, 16), 26, Mark.CROSS, colours().bad)
    return QIcon(picture)
