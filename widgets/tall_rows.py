"""Scrolling through rows of unequal height, of which only those on view are ever laid out."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from widgets.empty import NO_SENTENCE, draw_advice
from widgets.theme import colours

_WHEEL_NOTCH = 120


class TallRows(QAbstractScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._count = 0
        self._top, self._hidden = 0, 0.0
        """The first row on view, and how much of it is scrolled away."""

    def _height(self, row: int) -> float:
        raise NotImplementedError

    def _lay_out_again(self) -> None:
        """For a new width or font."""
        raise NotImplementedError

    def _em(self) -> float:
        return self.fontMetrics().capHeight() * 1.4

    def _on_view(self) -> Iterator[tuple[int, float]]:
        """Each row with its top."""
        row, top = self._top, -self._hidden
        while row < self._count and top < self.viewport().height():
            yield row, top
            row, top = row + 1, top + self._height(row)

    def _paint_background(self, painter: QPainter) -> None:
        painter.fillRect(self.viewport().rect(), colours().base)
        if not self._count:
            draw_advice(painter, self.viewport().rect(), NO_SENTENCE)

    def _row_at(self, y: float) -> tuple[int, float] | None:
        """With its top."""
        return max(((row, top) for row, top in self._on_view() if top <= y), default=None)

    def _row_after(self, row: int, key: Qt.Key) -> int | None:
        """Where the key leads from this row, if it is one that moves among rows."""
        page = max(1, len(list(self._on_view())) - 1)
        steps = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_Home: -self._count,
            Qt.Key.Key_End: self._count,
        }
        if not self._count or key not in steps:
            return None
        return max(0, min(row + steps[key], self._count - 1))

    def _scroll_by(self, pixels: float) -> None:
        self._move(pixels)
        bottom = max((top + self._height(row) for row, top in self._on_view()), default=0)
        self._move(min(0, bottom - self.viewport().height()))
        bar = self.verticalScrollBar()
        bar.blockSignals(True)
        bar.setRange(0, max(self._count - 1, 0))
        bar.setValue(self._top)
        bar.blockSignals(False)
        self.viewport().update()

    def _move(self, pixels: float) -> None:
        self._hidden += round(pixels)
        while self._hidden < 0 and self._top:
            self._top -= 1
            self._hidden += self._height(self._top)
        while self._top < self._count - 1 and self._hidden >= self._height(self._top):
            self._hidden -= self._height(self._top)
            self._top += 1
        last = self._height(self._top) - 1 if self._count else 0
        self._hidden = max(0, min(self._hidden, last))

    def _bring_on_view(self, row: int, share_above: float, spot: float | None = None) -> None:
        """With its neighbours. Of a row too tall for that, the spot so far below its top."""
        room, height = self.viewport().height(), self._height(row)
        top = dict(self._on_view()).get(row)
        if top is None:
            self._top, self._hidden, top = row, 0, 0
            wanted = max(0, (room - height) * share_above)
        else:
            margin = max(0, min(room / 4, (room - height) / 2))
            wanted = max(margin, min(top, room - margin - height))
        if height > room and spot is not None:
            wanted = min(0, room / 2 - spot)
        self._scroll_by(top - wanted)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._top, self._hidden = self.verticalScrollBar().value(), 0
        self._move(0)
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / _WHEEL_NOTCH
        self._scroll_by(-(event.pixelDelta().y() or notches * 6 * self._em()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out_again()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out_again()
