"""What a view says while it has nothing to show."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from widgets.theme import colours

NO_SENTENCE = "No sentence to show. Clear the search and filters, or import text with Ctrl+I."


def draw_advice(painter: QPainter, area: QRect | QRectF, text: str) -> None:
    painter.setPen(colours().muted)
    room = QRectF(area).adjusted(12, 0, -12, 0)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    # Where it does not fit, its beginning is what shows.
    room.setHeight(max(room.height(), painter.boundingRect(room, flags, text).height()))
    painter.drawText(room, flags, text)
