"""Shows what an import has understood, before anything is stored."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from models.formats.draft import Columns
from models.formats.request import Offer, Preview
from widgets.labels import label
from widgets.tables import RowsModel, Table

_NOTE_LINES = 4


class ImportPreview(QWidget):
    """Signals:
    columns_chosen: other columns are to be read, English and Hindi.
    offer_taken: the text is to be aligned by its content, with the Pairing offered.
    """

    columns_chosen = Signal(object)
    offer_taken = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.understood = label(wrap=True)
        self.pairs = RowsModel[tuple[int, str, str]](
            {
                "Pair": lambda row: f"{row[0]:,}",
                "English": lambda row: row[1],
                "Hindi": lambda row: row[2],
            }
        )
        self._table = Table("The pairs as they are understood", lines=2)
        self._table.setWordWrap(True)
        self._table.setModel(self.pairs)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._table.setMinimumHeight(self._table.em() * 8)
        self.english, self.hindi = QComboBox(), QComboBox()
        self._columns, self._chosen = self._column_choice(), (0, 1)
        self.cause, self.align = label(wrap=True), QPushButton("&Align by content")
        self._banner = self._offer_banner()
        self._offer: Offer | None = None
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName("Notes on the import")
        self.as_new = QCheckBox("Add it as a &new document all the same")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        for widget in (self.understood, self._banner, self._columns):
            column.addWidget(widget)
        column.addWidget(self._table, 1)
        column.addWidget(self.notes)
        column.addWidget(self.as_new)

    def _column_choice(self) -> QWidget:
        widget = QWidget()
        row = QHBoxLayout(widget)
        row.setContentsMargins(0, 0, 0, 0)
        for name, choice in (("English column", self.english), ("Hindi column", self.hindi)):
            choice.setAccessibleName(name)
            choice.activated.connect(self._choose_columns)
            row.addWidget(label(name))
            row.addWidget(choice, 1)
        return widget

    def _offer_banner(self) -> QFrame:
        banner = QFrame()
        banner.setProperty("role", "banner")
        self.align.setAutoDefault(False)
        self.align.clicked.connect(self._take_offer)
        row = QHBoxLayout(banner)
        row.addWidget(self.cause, 1)
        row.addWidget(self.align, alignment=Qt.AlignmentFlag.AlignVCenter)
        return banner

    def show_nothing(self, reason: str, *, keep_columns: bool = False) -> None:
        self._table.when_empty = reason
        self._show_text(Preview())
        if not keep_columns:
            self._columns.hide()

    def show_stage(self, stage: str, done: int, total: int) -> None:
        self._table.when_empty = f"{stage}… {done / total:.0%}" if total else f"{stage}…"
        self._table.viewport().update()

    def show_preview(self, preview: Preview) -> None:
        self._table.when_empty = "These files cannot be paired line by line."
        self._show_text(preview)
        self._columns.setVisible(preview.columns is not None)
        if preview.columns:
            self._show_columns(preview.columns)

    def _show_text(self, preview: Preview) -> None:
        self.understood.setText(" ".join(preview.understood))
        self.understood.setVisible(bool(preview.understood))
        numbered = enumerate(preview.pairs, preview.first + 1)
        self.pairs.show_rows([(number, *pair) for number, pair in numbered])
        self._offer = preview.offer
        self.cause.setText(preview.offer.cause if preview.offer else "")
        self._banner.setVisible(preview.offer is not None)
        notes = [*preview.warnings, *preview.known]
        self.notes.setPlainText("\n".join(notes))
        lines = min(len(notes), _NOTE_LINES) + 1
        self.notes.setFixedHeight(self.notes.fontMetrics().lineSpacing() * lines)
        self.notes.setVisible(bool(notes))
        self.as_new.setChecked(False)
        self.as_new.setVisible(bool(preview.known))

    def _show_columns(self, columns: Columns) -> None:
        self._chosen = columns.english, columns.hindi
        for choice, index in zip((self.english, self.hindi), self._chosen, strict=True):
            choice.clear()
            choice.addItems(columns.titles)
            choice.setCurrentIndex(index)

    def _choose_columns(self) -> None:
        """Taking the other language's column swaps the two."""
        chosen = self.english.currentIndex(), self.hindi.currentIndex()
        self._chosen = self._chosen[::-1] if chosen[0] == chosen[1] else chosen
        self.english.setCurrentIndex(self._chosen[0])
        self.hindi.setCurrentIndex(self._chosen[1])
        self.columns_chosen.emit(self._chosen)

    def _take_offer(self) -> None:
        if self._offer:
            self.offer_taken.emit(self._offer.pairing)
