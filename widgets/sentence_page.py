"""The page on which one pair is worked: its heading, the pair, the keys and the grid."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QHBoxLayout,
    QSizePolicy,
    QSplitter,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.corpus.status import status_of
from widgets.labels import label, teach_key, tooltip
from widgets.marks import STATUS_NAMES
from widgets.pair_view import PairView
from widgets.resource_grid import ResourceGrid
from widgets.shown import Selection, Shown


class SentencePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.note = label(), label(role="muted")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.pair_view, self.grid, self._keys = PairView(), ResourceGrid(), QToolBar()
        self._keys.setAccessibleName("Decisions")
        for view in (self.pair_view, self.grid):
            view.hovered.connect(self.pair_view.show_hover)
            view.hovered.connect(self.grid.show_hover)
        line = QHBoxLayout()
        line.setContentsMargins(2, 0, 2, 0)
        line.addWidget(self.heading)
        line.addSpacing(12)
        line.addWidget(self.note, 1)
        upper = QWidget()
        column = QVBoxLayout(upper)
        column.setContentsMargins(0, 4, 0, 0)
        column.setSpacing(3)
        column.addLayout(line)
        column.addWidget(self.pair_view, 1)
        column.addWidget(self._keys)
        self.splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.splitter.addWidget(upper)
        self.splitter.addWidget(self.grid)
        self.splitter.setSizes([470, 530])
        self._page = QVBoxLayout(self)
        self._page.setContentsMargins(0, 0, 0, 0)
        self._page.setSpacing(0)
        self._page.addWidget(self.splitter, 1)
        self.setFocusProxy(self.pair_view)

    def add_banner(self, banner: QWidget) -> None:
        self._page.insertWidget(0, banner)

    def add_key(self, action: QAction, word: str) -> None:
        teach_key(action, word)
        self._keys.addAction(action)

    def show_pair(self, shown: Shown | None, place: str) -> None:
        self.heading.setText(f"{place} · {STATUS_NAMES[status_of(shown.pair)]}" if shown else "")
        note = shown.pair.annotation.note if shown else ""
        self.note.setText(f"Note: {' '.join(note.split())}" if note else "")
        self.note.setToolTip(tooltip(note))
        self.pair_view.show_pair(shown)
        self.grid.show_pair(shown)

    def show_selection(self, selection: Selection) -> None:
        self.pair_view.show_selection(selection)
        self.grid.show_selection(selection)
