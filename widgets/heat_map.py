"""A network's attention: a row for each Hindi word, a column for each English one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from models.translation.protocol import Weights
from widgets.cell_text import draw_line
from widgets.labels import tooltip
from widgets.tables import ROOT, Index, Role, Table
from widgets.theme import colours

_LONGEST_HEADING = 14


@dataclass(frozen=True, eq=False)
class Heat:
    english: Sequence[str] = ()
    hindi: Sequence[str] = ()
    weights: Weights = field(default_factory=lambda: np.zeros((0, 0), np.float32))
    linked: Collection[tuple[int, int]] = ()
    """The English and Hindi positions to be ringed."""


class _HeatModel(QAbstractTableModel):
    heat = Heat()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.heat.hindi)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.heat.english)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        words = self.heat.english if orientation == Qt.Orientation.Horizontal else self.heat.hindi
        return words[section] if role == Role.DisplayRole and section < len(words) else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        heat, row, column = self.heat, index.row(), index.column()
        text = (
            f"{heat.hindi[row]} attends to {heat.english[column]}: {heat.weights[row, column]:.0%}"
        )
        return text if role == Role.DisplayRole else tooltip(text)


class _Upright(QHeaderView):
    """Its words run upwards, so that the cells can be square."""

    def sectionSizeFromContents(self, section: int) -> QSize:
        word = self.model().headerData(section, self.orientation(), Role.DisplayRole) or ""
        return QSize(1, self.fontMetrics().horizontalAdvance(word[:_LONGEST_HEADING]) + 14)

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        painter.save()
        painter.translate(box.bottomLeft())
        painter.rotate(-90)
        painter.setPen(colours().text)
        word = self.model().headerData(section, self.orientation(), Role.DisplayRole)
        draw_line(painter, QRectF(5, 0, box.height() - 7, box.width()), word)
        painter.restore()


class _HeatDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, HeatMap)
        theme, box = colours(), QRectF(option.rect)
        weight = float(view.heat.weights[index.row(), index.column()])
        painter.save()
        # The root keeps small weights in sight.
        shade = min(weight, 1) ** 0.7
        painter.fillRect(box, theme.tint(theme.accent, shade))
        if view.hasFocus() and view.currentIndex() == index:
            painter.setPen(QPen(theme.text, 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        if (index.column(), index.row()) in view.heat.linked:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.base if shade > 0.5 else theme.text, 1.4))
            painter.drawEllipse(box.center(), box.height() / 5, box.height() / 5)
        painter.restore()


class HeatMap(Table):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._model = _HeatModel(self)
        self.setHorizontalHeader(_Upright(Qt.Orientation.Horizontal))
        self.setModel(self._model)
        self.setItemDelegate(_HeatDelegate(self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setMinimumSectionSize(1)
        rows = self.verticalHeader()
        rows.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        rows.sectionResized.connect(self._square)
        rows.show()

    @property
    def heat(self) -> Heat:
        return self._model.heat

    def show_heat(self, heat: Heat, when_empty: str = "") -> None:
        self.when_empty = when_empty
        self._model.beginResetModel()
        self._model.heat = heat
        self._model.endResetModel()
        self._square()

    def _square(self) -> None:
        self.horizontalHeader().setDefaultSectionSize(self.verticalHeader().defaultSectionSize())
