"""A plot of lines or of bars, in the theme's colours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from widgets.empty import draw_advice
from widgets.theme import colours, scaled

_Align = Qt.AlignmentFlag
# Lines differ in their dashes too, so that colour is never the only sign.
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)
_MOST_DOTS = 40


@dataclass(frozen=True)
class Line:
    name: str
    points: Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    margin: float = 0
    """Half of its confidence interval."""


def ticks(low: float, high: float, most: int, least_step: float = 0) -> list[float]:
    """Round numbers, evenly spaced, that take in both ends."""
    if high <= low:
        high = low + 1
    rough = max((high - low) / max(most, 1), least_step)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    return [at * step for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _number(value: float) -> str:
    return f"{value:,.10g}"


class Plot(QWidget):
    def __init__(self, name: str, *, when_empty: str = "") -> None:
        """The name is drawn as its title."""
        super().__init__()
        self.setAccessibleName(name)
        self.when_empty = when_empty
        self.lines: Sequence[Line] = ()
        self.bars: Sequence[Bar] = ()
        self._across = ""
        self._marked: float | None = None

    def minimumSizeHint(self) -> QSize:
        return QSize(self._em() * 16, self._em() * 9)

    def show_lines(self, lines: Sequence[Line], across: str, marked: float | None = None) -> None:
        """`across` names the horizontal axis, on which a rule is drawn at `marked`."""
        finite = (Line(it.name, [p for p in it.points if math.isfinite(p[1])]) for it in lines)
        self.lines, self.bars = [line for line in finite if line.points], ()
        self._across, self._marked = across, marked
        self._describe([(line.name, line.points[-1][1]) for line in self.lines])

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.lines, self.bars = (), bars
        self._describe([(bar.name, bar.value) for bar in bars])

    def _describe(self, values: Sequence[tuple[str, float]]) -> None:
        told = ", ".join(f"{name} {_number(round(value, 2))}" for name, value in values)
        self.setAccessibleDescription(told or self.when_empty)
        self.update()

    def _em(self) -> int:
        return round(self.fontMetrics().capHeight() * 1.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = colours(), self._em()
        inside = QRectF(self.rect()).adjusted(em * 0.7, em * 0.3, -em * 1.3, -em * 0.3)
        with QPainter(self) as painter:
            painter.setPen(theme.border)
            painter.setBrush(theme.base)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setPen(theme.muted)
            if not (self.lines or self.bars):
                draw_advice(painter, inside, self.when_empty)
                return
            painter.drawText(inside, _Align.AlignLeft | _Align.AlignTop, self.accessibleName())
            painter.setFont(scaled(self.font(), 0.9))
            area = inside.adjusted(0, em * 2.6, 0, -em * 1.7)
            if self.lines:
                self._draw_lines(painter, area, inside.topRight())
            else:
                self._draw_bars(painter, area)

    def _draw_scale(
        self, painter: QPainter, area: QRectF, values: Sequence[float]
    ) -> tuple[float, float]:
        """Takes the room for its numbers from the area, and returns the values at its ends."""
        em, whole = self._em(), all(float(value).is_integer() for value in values)
        marks = ticks(min(values), max(values), int(area.height() / em / 2.5), int(whole))
        width = max(painter.fontMetrics().horizontalAdvance(_number(mark)) for mark in marks)
        area.setLeft(area.left() + width + em / 2)
        for at, mark in enumerate(marks):
            y = round(area.bottom() - area.height() * at / (len(marks) - 1))
            painter.setPen(colours().tint(colours().border, 0.55))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            self._write(painter, QPointF(area.left() - (width + em) / 2, y), _number(mark))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return marks[0], marks[-1]

    def _write(self, painter: QPainter, centre: QPointF, text: str) -> None:
        painter.setPen(colours().muted)
        flags = _Align.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(QRectF(centre, centre).adjusted(-1, -1, 1, 1), flags, text)

    def _draw_lines(self, painter: QPainter, area: QRectF, corner: QPointF) -> None:
        theme, em = colours(), self._em()
        xs, ys = zip(*(point for line in self.lines for point in line.points), strict=True)
        area.setBottom(area.bottom() - em * 1.3)
        low, high = self._draw_scale(painter, area, ys)
        marks = ticks(min(xs), max(xs), int(area.width() / em / 5), int(max(xs) >= 1))

        def place(x: float, y: float) -> QPointF:
            across = (x - marks[0]) / (marks[-1] - marks[0]) * area.width()
            return area.bottomLeft() + QPointF(across, (low - y) / (high - low) * area.height())

        for mark in marks:
            self._write(painter, place(mark, low) + QPointF(0, em), _number(mark))
        self._write(painter, QPointF(area.center().x(), area.bottom() + em * 2.3), self._across)
        if self._marked is not None:
            painter.setPen(QPen(theme.good, 1.5))
            painter.drawLine(place(self._marked, low), place(self._marked, high))
        hues = cycle((theme.accent, theme.caution, theme.good, theme.special, theme.bad))
        key = corner + QPointF(0, em)
        for line, hue, dashes in reversed(list(zip(self.lines, hues, cycle(_DASHES)))):
            points = [place(*point) for point in line.points]
            width = painter.fontMetrics().horizontalAdvance(line.name)
            self._write(painter, key - QPointF(width / 2, 0), line.name)
            key -= QPointF(width + em * 3.4, 0)
            painter.setPen(QPen(hue, 1.8, dashes))
            painter.drawLine(key + QPointF(em, 0), key + QPointF(em * 3, 0))
            painter.drawPolyline(points)
            if len(points) <= _MOST_DOTS:
                painter.setPen(QPen(hue, 6, c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints(points)

    def _draw_bars(self, painter: QPainter, area: QRectF) -> None:
        theme, em, metrics = colours(), self._em(), painter.fontMetrics()
        _, high = self._draw_scale(painter, area, [0, *(b.value + b.margin for b in self.bars)])
        room, rise = area.width() / len(self.bars), area.height() / high
        widest = max(metrics.horizontalAdvance(bar.name) for bar in self.bars)
        # Among many bars, as for days, only some are named.
        every = math.ceil(min(widest + em, em * 5) / room)
        for at, bar in enumerate(self.bars):
            foot = QPointF(area.left() + room * (at + 0.5), area.bottom())
            top, half = foot - QPointF(0, bar.value * rise), min(room * 0.35, em * 2)
            box = QRectF(top - QPointF(half, 0), foot + QPointF(half, 0))
            painter.fillRect(box, theme.tint(theme.accent, 0.7))
            reach = QPointF(0, bar.margin * rise)
            if bar.margin:
                painter.setPen(QPen(theme.text, 1.5))
                painter.drawLine(top - reach, top + QPointF(0, min(reach.y(), box.height())))
            if metrics.horizontalAdvance(value := _number(round(bar.value, 1))) < room:
                self._write(painter, top - reach - QPointF(0, em * 0.7), value)
            if at % every == 0:
                name = metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, int(room * every))
                self._write(painter, foot + QPointF(0, em), name)
