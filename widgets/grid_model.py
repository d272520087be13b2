"""The grid's cells as a Qt model, either way round, and their painting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from widgets.cell_text import draw_line
from widgets.grid_cells import Cell, Look
from widgets.labels import tooltip
from widgets.marks import draw_mark
from widgets.tables import ROOT, Index, Role
from widgets.theme import colours

_WASHED = (Look.AGREES, Look.PARTLY, Look.DIFFERS, Look.CONFIRMED, Look.FLAGGED, Look.WRONG)
_FAINT = (Look.QUIET, Look.ABSENT, Look.FAILED)


@dataclass(frozen=True)
class Track:
    """One resource's cells: a column or, when the grid is transposed, a row."""

    title: str
    description: str
    cells: Sequence[Cell]


class GridModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.tracks: Sequence[Track] = ()
        self.word_ids: Sequence[int | None] = ()
        self.transposed = False
        self.selected: tuple[int, ...] = ()
        self.hovered: tuple[int, ...] = ()
        self.current: tuple[int, int] | None = None

    def show_tracks(
        self, tracks: Sequence[Track], word_ids: Sequence[int | None], transposed: bool
    ) -> None:
        self.beginResetModel()
        self.tracks, self.word_ids, self.transposed = tracks, word_ids, transposed
        self.endResetModel()

    def place(self, index: Index) -> tuple[int, int]:
        """The word and the track."""
        return (index.column(), index.row()) if self.transposed else (index.row(), index.column())

    def index_of(self, word: int, track: int) -> QModelIndex:
        return self.index(track, word) if self.transposed else self.index(word, track)

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.tracks if self.transposed else self.word_ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.word_ids if self.transposed else self.tracks)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        of_words = (orientation == Qt.Orientation.Horizontal) == self.transposed
        if role == Role.DisplayRole:
            return str(self.word_ids[section] or "") if of_words else self.tracks[section].title
        if role == Role.ToolTipRole and not of_words:
            return tooltip(self.tracks[section].description)
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        word, track = self.place(index)
        cell = self.tracks[track].cells[word]
        if role == Role.DisplayRole:
            return cell.text
        if role == Role.ToolTipRole:
            lines = [cell.text, cell.look.value[2], cell.detail]
            return tooltip("\n".join(filter(None, lines)))
        return None


class CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, GridModel)
        word, track = model.place(index)
        cell, theme, box = model.tracks[track].cells[word], colours(), QRectF(option.rect)
        mark, colour_name, _ = cell.look.value
        colour = getattr(theme, colour_name)
        if word in model.selected or word in model.hovered:
            painter.fillRect(box, theme.tint(theme.accent, 0.2 if word in model.selected else 0.08))
        elif cell.look in _WASHED:
            painter.fillRect(box, theme.tint(colour, 0.08))
        size = option.fontMetrics.capHeight() * 0.9
        text_box = box.adjusted(7, 0, -3, 0)
        if mark:
            draw_mark(
                painter, QPointF(box.left() + 7 + size / 2, box.center().y()), size, mark, colour
            )
            text_box.adjust(size + 6, 0, 0, 0)
        painter.setPen(colour if cell.look in _FAINT else theme.text)
        painter.setFont(option.font)
        draw_line(painter, text_box, cell.text)
        if model.current == (word, track):
            painter.setPen(QPen(theme.accent, 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
