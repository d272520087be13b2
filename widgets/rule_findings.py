"""The laboratory's lists: each row a mark, a line of text and a quieter line below it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from widgets.empty import draw_advice
from widgets.marks import Mark, draw_mark
from widgets.tables import Index, RowsModel
from widgets.theme import colours

Tone = Literal["good", "bad", "caution", "muted", "accent"]

_PADDING = 3
_TALLEST = 400
_ROWS_AT_ONCE = 2_000


@dataclass(frozen=True)
class Finding:
    mark: Mark
    tone: Tone
    title: str
    detail: str = ""
    go: Callable[[], object] = lambda: None
    """What a click does."""

    @property
    def colour(self) -> QColor:
        colour: QColor = getattr(colours(), self.tone)
        return colour


class FindingList(QListView):
    """With `wrap`, all of a row's text shows; without, a list may be of any length."""

    def __init__(self, name: str, *, wrap: bool = True, when_empty: str = "") -> None:
        super().__init__()
        self.when_empty = self._usual_advice = when_empty
        self.findings: RowsModel[Finding] = RowsModel(
            {name: lambda it: f"{it.title}\n{it.detail}".strip()}
        )
        self.setAccessibleName(name)
        self.setModel(self.findings)
        self.setItemDelegate(_Delegate(self))
        self.setWordWrap(wrap)
        self.setUniformItemSizes(not wrap)
        self.setLayoutMode(self.LayoutMode.Batched)
        self.setBatchSize(_ROWS_AT_ONCE)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._go)

    def show_findings(self, findings: Sequence[Finding], when_empty: str = "") -> None:
        """Stays at the same row: the list is renewed while the linguist works through it."""
        row, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.when_empty = when_empty or self._usual_advice
        self.findings.show_rows(findings)
        self.setCurrentIndex(self.findings.index(row, 0))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _go(self, index: Index) -> None:
        if finding := self.findings.at(index):
            finding.go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._go(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.findings.rows:
            with QPainter(self.viewport()) as painter:
                draw_advice(painter, self.viewport().rect(), self.when_empty)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: FindingList) -> None:
        super().__init__(view)
        self._view = view

    def _boxes(self, finding: Finding, top: int) -> list[tuple[str, QRect]]:
        view, metrics = self._view, self._view.fontMetrics()
        left = metrics.height() + 2 * _PADDING
        width = view.viewport().width() - left - _PADDING
        boxes = []
        for text in filter(None, (finding.title, finding.detail)):
            # Devanagari is taller than the Latin font that the metrics describe.
            height = metrics.height() + _PADDING
            if view.wordWrap():
                room = QRect(0, 0, width, _TALLEST)
                needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
                height = min(max(height, needed), _TALLEST)
            else:
                text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
            boxes.append((text, QRect(left, top + _PADDING, width, height)))
            top += height
        return boxes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        boxes = self._boxes(self._view.findings.rows[index.row()], 0)
        return QSize(1, boxes[-1][1].bottom() + _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        finding, theme = self._view.findings.rows[index.row()], colours()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.tint(theme.accent, 0.2))
        line = self._view.fontMetrics().height()
        centre = QPointF(_PADDING + line / 2, option.rect.top() + 1.5 * _PADDING + line / 2)
        draw_mark(painter, centre, line * 0.55, finding.mark, finding.colour)
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        if self._view.wordWrap():
            flags |= Qt.TextFlag.TextWordWrap
        title = theme.accent if finding.tone == "accent" else theme.text
        boxes = self._boxes(finding, option.rect.top())
        for (text, box), colour in zip(boxes, (title, theme.muted), strict=False):
            painter.setPen(colour)
            painter.drawText(box, flags, text)
