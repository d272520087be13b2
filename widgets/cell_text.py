"""A line of text in a cell of a view."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QStaticText, QTransform


def draw_line(painter: QPainter, box: QRectF, text: str) -> None:
    """In the painter's font and pen, cut short to fit."""
    if text:
        shaped = _shaped(text, painter.font(), int(box.width()))
        top = round(box.center().y() - shaped.size().height() / 2)
        painter.drawStaticText(QPointF(box.left(), top), shaped)


@lru_cache(maxsize=2_000)
def _shaped(text: str, font: QFont, width: int) -> QStaticText:
    """Kept, because shaping Devanagari takes far longer than painting it."""
    line = QFontMetrics(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
    shaped = QStaticText(line)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.prepare(QTransform(), font)
    return shaped
