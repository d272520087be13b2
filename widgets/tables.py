"""What Sangam's tables have in common."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from widgets.empty import draw_advice
from widgets.labels import tooltip

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole


class Table(QTableView):
    """Rows of one height, with room for Devanagari, so that a million cost nothing to lay out."""

    def __init__(self, name: str, *, lines: float = 1, when_empty: str = "") -> None:
        super().__init__()
        self._lines = lines
        self._ems: Sequence[float] = ()
        self.when_empty = when_empty
        self.setAccessibleName(name)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit_rows()

    def em(self) -> int:
        return round(self.fontMetrics().capHeight() * 1.4)

    def set_widths(self, ems: Sequence[float]) -> None:
        """Of the first columns, in a unit that follows the text size. No heading is cut."""
        self._ems, header = ems, self.horizontalHeader()
        for column, width in enumerate(ems):
            has_heading = (model := self.model()) and model.headerData(column, header.orientation())
            least = header.sectionSizeHint(column) if has_heading else 0
            self.setColumnWidth(column, max(round(width * self.em()), least))

    def show_model(
        self, model: QAbstractTableModel, ems: Sequence[float] = (), *, wrap: bool = False
    ) -> None:
        """With the widths of the first columns; the last takes what room is left."""
        self.setModel(model)
        self.set_widths(ems)
        self.setWordWrap(wrap)
        self.horizontalHeader().setStretchLastSection(True)

    def _fit_rows(self) -> None:
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(int(self.em() * (0.3 + 1.65 * self._lines)))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._fit_rows()
            self.set_widths(self._ems)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.when_empty and not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                draw_advice(painter, self.viewport().rect(), self.when_empty)


class RowsModel[Row](QAbstractTableModel):
    """A list of values, with a heading and a function from value to text for each column."""

    def __init__(self, columns: dict[str, Callable[[Row], str]]) -> None:
        super().__init__()
        self._headings, self._texts = list(columns), list(columns.values())
        self.rows: Sequence[Row] = ()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def at(self, index: Index) -> Row | None:
        return self.rows[index.row()] if index.isValid() else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self._headings[section] if wanted else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        text = self._texts[index.column()](self.rows[index.row()])
        return text if role == Role.DisplayRole else tooltip(text)


class Drawn(QStyledItemDelegate):
    """Paints no text. That stays in the model, for tooltips and screen readers."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""


def rows_of[Row](index: Index) -> Sequence[Row]:
    model = index.model()
    assert isinstance(model, RowsModel)
    return model.rows
