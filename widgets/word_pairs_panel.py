"""The word pairs extracted from the links."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from models.lexicon.extraction import WordPair
from models.phrasing import counted
from models.text.scripts import Script, show
from widgets.labels import label
from widgets.tables import RowsModel, Table


class WordPairsPanel(QWidget):
    """Signals:
    query_changed: the search or the sorting was changed.
    """

    query_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self.search = QLineEdit(placeholderText="Search the word pairs", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the word pairs")
        self.search.textChanged.connect(lambda: self.query_changed.emit())
        self.summary = label(role="muted")
        self.pairs: RowsModel[WordPair] = RowsModel(
            {
                "English": lambda pair: pair.english,
                "Hindi": lambda pair: show(pair.hindi, self.script),
                "Count": lambda pair: f"{pair.count:,}",
                "Confirmed": lambda pair: f"{pair.confirmed:,}",
                "P(Hindi | English)": lambda pair: f"{pair.hindi_given_english:.2f}",
                "P(English | Hindi)": lambda pair: f"{pair.english_given_hindi:.2f}",
            }
        )
        self.table = Table(
            "Extracted word pairs", when_empty="Choose Extract to count the linked word pairs."
        )
        self.table.setModel(self.pairs)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(2, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(lambda: self.query_changed.emit())
        self.search.returnPressed.connect(self.table.setFocus)
        self._tools, column = QHBoxLayout(), QVBoxLayout(self)
        self._tools.addWidget(self.search, 1)
        self._tools.addWidget(self.summary, 1)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(4)
        column.addLayout(self._tools)
        column.addWidget(self.table)
        self.setFocusProxy(self.search)

    def add_buttons(self, actions: Sequence[QAction]) -> None:
        for action in actions:
            button = QToolButton()
            button.setDefaultAction(action)
            self._tools.addWidget(button)

    def current(self) -> WordPair | None:
        return self.pairs.at(self.table.currentIndex())

    def sorting(self) -> tuple[str, bool]:
        """The field of a word pair to sort by, and whether downwards."""
        header = self.table.horizontalHeader()
        field = WordPair.__struct_fields__[header.sortIndicatorSection()]
        return field, header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

    def show_pairs(self, pairs: Sequence[WordPair], total: int) -> None:
        self.pairs.show_rows(pairs)
        part = f"The first {len(pairs):,} of " if len(pairs) < total else ""
        self.summary.setText(part + counted(total, "word pair"))
