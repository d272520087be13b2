"""A figure as pixels."""

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SCALE, _SCREEN_DOTS_PER_METRE = 4.0, 96 / 0.0254
# Keeps the picture of a very long pair quick to make, and small enough for other programs.
_LONGEST_SIDE = 8_000


def png_of(svg: str) -> bytes:
    """At 384 dots to the inch."""
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    size = renderer.defaultSize()
    scale = min(_SCALE, _LONGEST_SIDE / max(size.width(), size.height()))
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        renderer.render(painter)
    image.setDotsPerMeterX(round(_SCREEN_DOTS_PER_METRE * scale))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
