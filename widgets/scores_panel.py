"""Each resource's precision, recall and coverage, as bars."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from models.alignment.resource_scores import ResourceScore
from models.phrasing import counted
from widgets.labels import label
from widgets.tables import Index, RowsModel, Table
from widgets.theme import colours

_MEASURES: dict[str, Callable[[ResourceScore], float | None]] = {
    "Precision": lambda score: score.links.precision if score.links.predicted else None,
    "Recall": lambda score: score.links.recall,
    "Coverage": lambda score: score.coverage,
}


def _percent(measure: Callable[[ResourceScore], float | None]) -> Callable[[ResourceScore], str]:
    return lambda score: "" if (share := measure(score)) is None else f"{share:.0%}"


class _BarDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model = index.model()
        if index.column() and isinstance(model, RowsModel):
            share = list(_MEASURES.values())[index.column() - 1](model.rows[index.row()])
            theme, box = colours(), QRectF(option.rect)
            box.adjust(option.fontMetrics.horizontalAdvance("100%") + 14, 5, -8, -5)
            box.setWidth(box.width() * (share or 0))
            colour = (theme.good, theme.accent, theme.muted)[index.column() - 1]
            painter.fillRect(box, theme.tint(colour, 0.7))


class ScoresPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: RowsModel[ResourceScore] = RowsModel(
            {
                "Resource": lambda score: score.title,
                **{name: _percent(measure) for name, measure in _MEASURES.items()},
            }
        )
        self.summary = label(role="muted")
        table = Table(
            "Resource scores", when_empty="Confirm some links to see how each resource does."
        )
        table.setModel(self.rows)
        table.setItemDelegate(_BarDelegate(table))
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(3)
        column.addWidget(table)
        column.addWidget(self.summary)
        self.setFocusProxy(table)

    def show_scores(self, scores: list[ResourceScore]) -> None:
        self.rows.show_rows(sorted(scores, key=lambda score: score.links.error_rate))
        self.summary.setText(
            f"Against {counted(scores[0].words, 'word')} that you checked. "
            "Resources that learn from your decisions look better here than on new text."
            if scores
            else ""
        )
