"""The list of sentences with its search and filters."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QProgressBar,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from models.corpus.pair import Language
from models.corpus.status import status_of
from widgets.cell_text import draw_line
from widgets.empty import NO_SENTENCE
from widgets.labels import label
from widgets.marks import Mark, draw_mark, status_mark
from widgets.sentence_rows import SentenceRows, sentence_text
from widgets.tables import Index, Table
from widgets.theme import colours, scaled

_LONGEST_PREVIEW = 160


class Wanted(Enum):
    ALL = "Any status"
    TO_DO = "To do"
    STARTED = "In progress"
    FLAGGED = "Check again"
    DISPUTED = "In dispute"
    ACCEPTED = "Accepted unseen"
    DONE = "Done"
    BAD = "Bad pairs"
    NOTED = "With a note"
    DOUBTFUL = "Doubtful pairs"


class Order(Enum):
    CORPUS = "Corpus order"
    TEACHING = "Teaches most first"
    DOUBT = "Least certain first"


@dataclass(frozen=True)
class SentenceFilter:
    text: str = ""
    wanted: Wanted = Wanted.ALL
    document_id: int | None = None
    order: Order = Order.CORPUS


class _RowDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rows = index.model()
        assert isinstance(rows, SentenceRows)
        shown, theme, box = rows.shown(index.row()), colours(), QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.tint(theme.accent, 0.2))
        size = option.fontMetrics.capHeight()
        gutter = max(size * 3.2, size * 0.75 * len(str(rows.number(index.row()))) + size)
        line = (box.height() - 4) / 2
        upper = QRectF(box.left(), box.top() + 2, gutter, line)
        draw_mark(painter, upper.center(), size, *status_mark(status_of(shown.pair), theme))
        painter.setPen(theme.muted)
        painter.setFont(scaled(option.font, 0.8))
        number = str(rows.number(index.row()))
        painter.drawText(upper.translated(0, line), Qt.AlignmentFlag.AlignCenter, number)
        place = QRectF(upper.right(), upper.top(), box.width() - gutter - 4, line)
        if shown.pair.annotation.note:
            centre = QPointF(place.right() - size, upper.center().y())
            draw_mark(painter, centre, size, Mark.NOTE, theme.caution)
            place.adjust(0, 0, -2 * size, 0)
        painter.setFont(option.font)
        for language, ink in zip(Language, (theme.text, theme.muted), strict=True):
            text = sentence_text(shown, language)[:_LONGEST_PREVIEW] or "(empty)"
            painter.setPen(ink)
            draw_line(painter, place, text)
            place.translate(0, line)


class SentenceList(QWidget):
    """Signals:
    filter_changed: the search or a filter was changed.
    """

    filter_changed = Signal()

    def __init__(self, rows: SentenceRows) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText="Search English or Hindi", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the sentences")
        self.search.textChanged.connect(lambda: self.filter_changed.emit())
        self.documents = self._choice("Document")
        self.wanted = self._choice("Status", *(each.value for each in Wanted))
        self.order = self._choice("Order", *(each.value for each in Order))
        self.table = Table("Sentences", lines=2, when_empty=NO_SENTENCE)
        self.table.setModel(rows)
        self.table.setItemDelegate(_RowDelegate(self.table))
        self.table.horizontalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        rows.modelReset.connect(self._show_one_column)
        self._show_one_column()
        self.summary = label(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Sentences finished")
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 0, 0, 2)
        grid.setSpacing(4)
        grid.addWidget(self.search, 0, 0, 1, 2)
        grid.addWidget(self.documents, 1, 0, 1, 2)
        grid.addWidget(self.wanted, 2, 0)
        grid.addWidget(self.order, 2, 1)
        for row, widget in enumerate((self.table, self._bar, self.summary), 3):
            grid.addWidget(widget, row, 0, 1, 2)
        self.setFocusProxy(self.table)

    def _choice(self, name: str, *items: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems(items)
        box.activated.connect(lambda: self.filter_changed.emit())
        return box

    def _show_one_column(self) -> None:
        # The English column is the one kept, as that is what a screen reader should say.
        for column in range(self.table.model().columnCount()):
            self.table.setColumnHidden(column, column != 2)

    def sentence_filter(self) -> SentenceFilter:
        return SentenceFilter(
            self.search.text().strip(),
            Wanted(self.wanted.currentText()),
            self.documents.currentData(),
            Order(self.order.currentText()),
        )

    def clear_filter(self) -> None:
        self.blockSignals(True)
        self.search.clear()
        self.blockSignals(False)
        for box in (self.documents, self.wanted, self.order):
            box.setCurrentIndex(0)

    def show_documents(self, names: Mapping[int, str]) -> None:
        self.documents.clear()
        self.documents.addItem("All documents")
        for document_id, name in names.items():
            self.documents.addItem(name, document_id)

    def show_counts(self, finished: int, listed: int, total: int) -> None:
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(finished)
        filtered = "" if listed == total else f" · {listed:,} listed"
        self.summary.setText(f"{finished:,} of {total:,} finished{filtered}")
