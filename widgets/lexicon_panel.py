"""The word pairs extracted from the links, and the linguist's own entries."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QToolButton,
    QWidget,
)

from models.lexicon.entries import Entry
from models.lexicon.extraction import WordPair
from models.text.scripts import Script, show
from widgets.labels import counted, label
from widgets.tables import RowsModel, Table


class LexiconPanel(QWidget):
    """Signals:
    query_changed: the search or the sorting was changed.
    """

    query_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self.search = QLineEdit(placeholderText="Search the lexicon", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the lexicon")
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
        self.entries: RowsModel[Entry] = RowsModel(
            {
                "My entries": lambda entry: entry.english,
                "Hindi": lambda entry: show(entry.hindi, self.script),
            }
        )
        self.pair_table = Table(
            "Extracted word pairs", when_empty="Choose Extract to count the linked word pairs."
        )
        self.entry_table = Table(
            "My entries", when_empty="Your own entries come first in the Dictionary column."
        )
        for table, model in ((self.pair_table, self.pairs), (self.entry_table, self.entries)):
            table.setModel(model)
            table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header = self.pair_table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(2, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(lambda: self.query_changed.emit())
        self._pair_tools, self._entry_tools = QHBoxLayout(), QHBoxLayout()
        self._pair_tools.addWidget(self.search)
        self._pair_tools.addWidget(self.summary, 1)
        self._entry_tools.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 0, 6, 0)
        grid.setSpacing(4)
        grid.addLayout(self._pair_tools, 0, 0)
        grid.addLayout(self._entry_tools, 0, 1)
        grid.addWidget(self.pair_table, 1, 0)
        grid.addWidget(self.entry_table, 1, 1)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 1)
        self.setFocusProxy(self.search)

    def add_buttons(self, for_pairs: Sequence[QAction], for_entries: Sequence[QAction]) -> None:
        for tools, actions in ((self._pair_tools, for_pairs), (self._entry_tools, for_entries)):
            for action in actions:
                button = QToolButton()
                button.setDefaultAction(action)
                tools.addWidget(button)

    def sorting(self) -> tuple[str, bool]:
        """The field of a word pair to sort by, and whether downwards."""
        header = self.pair_table.horizontalHeader()
        field = WordPair.__struct_fields__[header.sortIndicatorSection()]
        return field, header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

    def show_pairs(self, pairs: Sequence[WordPair], total: int) -> None:
        self.pairs.show_rows(pairs)
        part = f"The first {len(pairs):,} of " if len(pairs) < total else ""
        self.summary.setText(part + counted(total, "word pair"))
