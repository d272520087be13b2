"""A pair with its links, drawn as SVG for a paper: on white, and legible in grey."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle

from models.alignment.standing import LinkState
from models.corpus.pair import Language
from models.formats.export.entry import Entry
from models.formats.export.lettering import Lettered, letter
from models.formats.export.markup import xml_text
from models.formats.resource_table import runs

_SIZE, _BASELINE = 18, 20
_HEIGHT, _PADDING, _GAP, _MARGIN = 28, 5, 5, 10
_LEAST_BETWEEN = 90
# English and Hindi links cross heavily, and a colour lets the eye follow each.
_INKS = ("#1f4fb5", "#b3440e", "#12744a", "#7c3aad", "#8a6a00", "#b02463", "#0b7285")
# Wider than this, two rows would be too small to read at the width of a page.
_WIDEST_ROW = 1_000

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


class _Layout:
    """English above Hindi or, for a long pair, English to the left of it."""

    def __init__(self, words: dict[Language, list[Lettered]]) -> None:
        widths = {side: [word.width + 2 * _PADDING for word in words[side]] for side in Language}
        self.in_rows = max(sum(each) + _GAP * len(each) for each in widths.values()) <= _WIDEST_ROW
        lengths = widths if self.in_rows else {s: [_HEIGHT] * len(widths[s]) for s in Language}
        starts = {s: [0, *accumulate(n + _GAP for n in lengths[s])] for s in Language}
        length = max(_GAP, *(each[-1] for each in starts.values()))
        depths = [_HEIGHT if self.in_rows else max(widths[s], default=0) for s in Language]
        near = _MARGIN + depths[0]
        far = near + max(_LEAST_BETWEEN, length * (0.17 if self.in_rows else 0.4))
        size = length - _GAP + 2 * _MARGIN, far + depths[1] + _MARGIN
        self.size: tuple[float, float] = size if self.in_rows else (size[1], size[0])
        self.boxes: dict[Language, list[Box]] = {side: [] for side in Language}
        for side in Language:
            indent = _MARGIN + (length - starts[side][-1]) / 2
            for start, width in zip(starts[side], widths[side], strict=False):
                along, depth = indent + start, _HEIGHT if self.in_rows else width
                across = near - depth if side is Language.ENGLISH else far
                left, top = (along, across) if self.in_rows else (across, along)
                self.boxes[side].append((left, top, left + width, top + _HEIGHT))

    def groups(self, side: Language, positions: Sequence[int]) -> list[Box]:
        """A box around each stretch of adjacent tokens."""
        boxes = []
        for run in runs(positions):
            lefts, tops, rights, bottoms = zip(*(self.boxes[side][at] for at in run), strict=True)
            boxes.append((min(lefts), min(tops), max(rights), max(bottoms)))
        return boxes

    def curve(self, english: Box, hindi: Box) -> str:
        if self.in_rows:
            x0, y0 = (english[0] + english[2]) / 2, english[3]
            x1, y1 = (hindi[0] + hindi[2]) / 2, hindi[1]
            dx, dy = 0.0, (y1 - y0) * 0.35
        else:
            x0, y0 = english[2], (english[1] + english[3]) / 2
            x1, y1 = hindi[0], (hindi[1] + hindi[3]) / 2
            dx, dy = (x1 - x0) * 0.35, 0.0
        bends = f"{x0 + dx:.1f} {y0 + dy:.1f} {x1 - dx:.1f} {y1 - dy:.1f}"
        return f"M{x0:.1f} {y0:.1f}C{bends} {x1:.1f} {y1:.1f}"


def figure_svg(entry: Entry) -> str:
    """Decided links are solid, the others dashed."""
    words = {side: [letter(form, _SIZE) for form in entry.forms(side)] for side in Language}
    layout = _Layout(words)
    width, height = map(round, layout.size)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>{xml_text(' / '.join(map(entry.text, Language)))}</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        *_links(entry, layout),
        *(
            f'<g transform="translate({box[0] + _PADDING:.1f} {box[1] + _BASELINE:.1f})">'
            f"{word.svg}</g>"
            for side in Language
            for word, box in zip(words[side], layout.boxes[side], strict=True)
        ),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _links(entry: Entry, layout: _Layout) -> Iterator[str]:
    drawn = [
        each
        for each in sorted(entry.links(), key=lambda each: each.link)
        if each.link.english and each.link.hindi and each.state is not LinkState.WRONG_REFERENCE
    ]
    for each, ink in zip(drawn, cycle(_INKS)):
        english, hindi = (layout.groups(side, each.link.side(side)) for side in Language)
        for left, top, right, bottom in (*english, *hindi):
            yield (
                f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
                f'height="{bottom - top:.1f}" rx="4" fill="{ink}" fill-opacity=".08" '
                f'stroke="{ink}" stroke-opacity=".6"/>'
            )
        curves = "".join(layout.curve(start, end) for start in english for end in hindi)
        dashes = "" if each.state.decided else ' stroke-dasharray="6 3"'
        yield f'<path d="{curves}" fill="none" stroke="{ink}" stroke-width="1.4"{dashes}/>'
