"""Words as outlines in the bundled font, so that a figure looks the same in every program."""

from functools import cache
from typing import Any, NamedTuple

import regex

from models.bundled import DATA
from models.formats.export.markup import xml_text

FONT = DATA / "fonts" / "NotoSansDevanagari.ttf"

_MISSING_GLYPH = 0


class Lettered(NamedTuple):
    width: float
    svg: str
    """With the start of its baseline at the origin."""


class _Pen:
    """What HarfBuzz draws a glyph with. A font's y rises; SVG's falls."""

    def __init__(self, scale: float) -> None:
        self.steps: list[str] = []
        self.x = self.y = 0.0
        self._scale = scale

    def _step(self, command: str, *points: tuple[float, float]) -> None:
        scale = self._scale
        places = (f"{(self.x + x) * scale:.2f} {-(self.y + y) * scale:.2f}" for x, y in points)
        self.steps.append(command + " ".join(places))

    def moveTo(self, point: tuple[float, float]) -> None:
        self._step("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._step("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._step("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._step("C", *points)

    def closePath(self) -> None:
        self._step("Z")


@cache
def _font() -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(FONT.read_bytes()))


def letter(text: str, size: float) -> Lettered:

    import uharfbuzz

    font = _font()
    scale = size / font.face.upem
    pen, advance = _Pen(scale), 0.0
    # A run is shaped by the rules of one script, and a token such as CEOओं has two.
    for run in regex.findall(r"[\u0900-\u097f\u200c\u200d]+|[^\u0900-\u097f]+", text):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(regex.sub(r"[\s\p{Cc}]", " ", run))
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if glyph.codepoint == _MISSING_GLYPH:
                return _left_to_the_viewer(text, size)
            pen.x, pen.y = advance + place.x_offset, place.y_offset
            font.draw_glyph_with_pen(glyph.codepoint, pen)
            advance += place.x_advance
    return Lettered(advance * scale, f'<path d="{"".join(pen.steps)}"/>')


def _left_to_the_viewer(text: str, size: float) -> Lettered:
    """For what the font lacks, such as a Greek letter."""
    width = size * (0.3 + 0.65 * len(text))
    return Lettered(
        width,
        f'<text x="{width / 2:.1f}" text-anchor="middle" font-family="sans-serif" '
        f'font-size="{size}">{xml_text(text)}</text>',
    )
