"""Small signs that say by shape what colour says too. Drawn, so that no font need have them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from models.corpus.status import Status
from widgets.signs import STATUS_NAMES, Mark
from widgets.theme import Colours

__all__ = ["STATUS_NAMES", "Mark", "draw_mark", "status_mark"]

_STROKES: dict[Mark, list[list[tuple[float, float]]]] = {
    Mark.TICK: [[(0.05, 0.55), (0.38, 0.85), (0.95, 0.15)]],
    Mark.NEAR: [[(0.05, y), (0.33, y - 0.18), (0.67, y), (0.95, y - 0.18)] for y in (0.4, 0.8)],
    Mark.CROSS: [[(0.15, 0.15), (0.85, 0.85)], [(0.85, 0.15), (0.15, 0.85)]],
    Mark.ALERT: [[(0.5, 0.0), (0.5, 0.6)], [(0.5, 0.95), (0.5, 1.0)]],
    Mark.UNEQUAL: [
        [(0.05, 0.33), (0.95, 0.33)],
        [(0.05, 0.67), (0.95, 0.67)],
        [(0.7, 0), (0.3, 1)],
    ],
    Mark.DASH: [[(0.1, 0.5), (0.9, 0.5)]],
    Mark.NOTE: [[(0.05, y), (x, y)] for x, y in ((0.95, 0.15), (0.95, 0.5), (0.55, 0.85))],
}


def status_mark(status: Status, theme: Colours) -> tuple[Mark, QColor]:
    return {
        Status.NEW: (Mark.RING, theme.muted),
        Status.STARTED: (Mark.HALF, theme.accent),
        Status.FLAGGED: (Mark.ALERT, theme.caution),
        Status.DISPUTED: (Mark.UNEQUAL, theme.bad),
        Status.ACCEPTED: (Mark.DOT, theme.special),
        Status.DONE: (Mark.TICK, theme.good),
        Status.BAD: (Mark.CROSS, theme.bad),
    }[status]


def draw_mark(painter: QPainter, centre: QPointF, size: float, mark: Mark, colour: QColor) -> None:
    box = QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, size / 6, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark in _STROKES:
        for stroke in _STROKES[mark]:
            painter.drawPolyline([box.topLeft() + QPointF(x, y) * size for x, y in stroke])
    else:
        painter.drawEllipse(box)
        if mark is not Mark.RING:
            painter.setBrush(colour)
            painter.drawChord(box, 90 * 16, (180 if mark is Mark.HALF else 360) * 16)
    painter.restore()
