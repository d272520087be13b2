"""Draws an SVG as a Windows icon in every size. Qt's own writer holds only one.

python icon.py SVG ICO
"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader

_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_HEADER, _ENTRY = struct.Struct("<3H"), struct.Struct("<4B2H2I")


def _png(svg: str, size: int) -> bytes:
    reader, buffer = QImageReader(svg), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(buffer, "PNG"):
        sys.exit(f"{svg}: {reader.errorString()}")
    return buffer.data().data()


def icon(svg: str) -> bytes:
    pictures = [_png(svg, size) for size in _SIZES]
    entries, offset = [], _HEADER.size + _ENTRY.size * len(_SIZES)
    for size, picture in zip(_SIZES, pictures, strict=True):
        entries.append(_ENTRY.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset))
        offset += len(picture)
    return b"".join([_HEADER.pack(0, 1, len(_SIZES)), *entries, *pictures])


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(icon(sys.argv[1]))
