"""The clustered words as points, like ones near each other, with an outline round each sense."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from widgets.empty import draw_advice
from widgets.theme import DARK, colours, scaled

_WHEN_EMPTY = "Cluster a word to see how near its translations lie to each other."

# The golden angle keeps neighbouring numbers far apart in hue.
_FIRST_HUE, _HUE_STEP = 220, 137.5


def sense_colour(sense: int | None) -> QColor:
    if sense is None:
        return colours().muted
    hue = (_FIRST_HUE + sense * _HUE_STEP) % 360 / 360
    return QColor.fromHslF(hue, 0.65, 0.68 if colours() is DARK else 0.36)


def draw_badge(painter: QPainter, centre: QPointF, radius: float, sense: int | None) -> None:
    """A sense's number on its colour, so that colour is never the only sign."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    colour, box = sense_colour(sense), QRectF(-radius, -radius, 2 * radius, 2 * radius)
    painter.setPen(colour)
    painter.setBrush(colours().base if sense is None else colour)
    painter.drawEllipse(box.translated(centre))
    if sense is not None:
        painter.setPen(colours().base)
        painter.setFont(scaled(painter.font(), 0.75, bold=True))
        centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(box.translated(centre), centred, str(sense + 1))
    painter.restore()


@dataclass(frozen=True)
class Point:
    key: str
    text: str
    place: tuple[float, float]
    senses: tuple[int, ...]


class SensePlot(QWidget):
    """Signals:
    picked: the word with this key was clicked.
    """

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Plot of the senses")
        self.setAccessibleDescription("Words in like contexts lie close. The table says the same.")
        self.points: Sequence[Point] = ()
        self._current = ""

    def minimumSizeHint(self) -> QSize:
        return QSize(self._radius() * 20, self._radius() * 10)

    def show_points(self, points: Sequence[Point], current: str) -> None:
        self.points, self._current = points, current
        self.update()

    def _radius(self) -> int:
        return round(self.fontMetrics().capHeight() * 0.85)

    def centre(self, point: Point) -> QPointF:
        across, down = 5 * self._radius(), 2.5 * self._radius()
        area = QRectF(self.rect()).adjusted(across, down, -across, -down)
        x, y = point.place
        return area.topLeft() + QPointF(x * area.width(), y * area.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.points:
            nearest = min(
                self.points, key=lambda it: QLineF(self.centre(it), event.position()).length()
            )
            self.picked.emit(nearest.key)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = colours(), self._radius()
        with QPainter(self) as painter:
            painter.setPen(theme.border)
            painter.setBrush(theme.base)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            if not self.points:
                draw_advice(painter, self.rect(), _WHEN_EMPTY)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for sense in sorted({sense for point in self.points for sense in point.senses}):
                self._draw_outline(painter, sense)
            ordered = sorted(self.points, key=lambda point: point.key != self._current)
            taken = [self._badges(point) for point in ordered]
            for point in reversed(ordered):
                if point.key == self._current:
                    painter.setPen(QPen(theme.text, 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    ring = self._badges(point).adjusted(-3, -3, 3, 3)
                    painter.drawRoundedRect(ring, radius + 3, radius + 3)
                first = self._badges(point).topLeft() + QPointF(radius, radius)
                for at, badge in enumerate(point.senses or [None]):
                    draw_badge(painter, first + QPointF(2 * radius * at, 0), radius, badge)
            for point in ordered:
                self._draw_label(painter, point, taken)

    def _badges(self, point: Point) -> QRectF:
        box = QRectF(0, 0, 2 * self._radius() * max(len(point.senses), 1), 2 * self._radius())
        box.moveCenter(self.centre(point))
        return box

    def _draw_outline(self, painter: QPainter, sense: int) -> None:
        """A band along the shortest tree through its words, which takes in no others."""
        first, *others = (self.centre(point) for point in self.points if sense in point.senses)
        wash = colours().tint(sense_colour(sense), 0.18)
        painter.setPen(QPen(wash, 3.4 * self._radius(), c=Qt.PenCapStyle.RoundCap))
        ways = [QLineF(first, other) for other in others]
        while ways:
            painter.drawLine(shortest := min(ways, key=QLineF.length))
            ways = [
                min(way, QLineF(shortest.p2(), way.p2()), key=QLineF.length)
                for way in ways
                if way is not shortest
            ]

    def _draw_label(self, painter: QPainter, point: Point, taken: list[QRectF]) -> None:
        """On the first side that is free. In a crowd only the current word is sure of a label."""
        is_current, beside = point.key == self._current, self._badges(point)
        painter.setFont(scaled(self.font(), 1, bold=is_current))
        width = QFontMetricsF(painter.font()).horizontalAdvance(point.text)
        height, gap = 2.2 * self._radius(), 5
        across, down = (beside.width() + width) / 2 + gap, (beside.height() + height) / 2 + 2
        box = QRectF(0, 0, width, height)
        box.moveCenter(beside.center())
        steps = ((across, 0), (-across, 0), (0, down), (0, -down))
        sides = [box.translated(*step) for step in steps]
        inside = [side for side in sides if QRectF(self.rect()).contains(side)]
        free = [side for side in inside if not any(map(side.intersects, taken))]
        for side in (free or (inside if is_current else []))[:1]:
            taken.append(side)
            painter.setPen(colours().text)
            painter.drawText(
                side, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, point.text
            )
