"""Where the words of an analysed sentence go, with their arcs or groups."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPainterPathStroker

_TIGHTEST_LEVEL, _LOOSEST_LEVEL = 0.9, 1.4


@dataclass(frozen=True)
class Column:
    """A word as it is shown: its form, and under it lines such as lemma and tag."""

    form: str
    details: tuple[str, ...]
    corrected: tuple[bool, ...]
    """For each of the details."""
    description: str


@dataclass(frozen=True)
class Arc:
    dependent: int
    head: int | None
    relation: str
    corrected: bool = False

    @property
    def ends(self) -> tuple[int, int]:
        """Left, then right."""
        head = self.dependent if self.head is None else self.head
        return min(head, self.dependent), max(head, self.dependent)


@dataclass(frozen=True)
class Group:
    first: int
    last: int
    name: str


@dataclass(frozen=True)
class Diagram:
    columns: Sequence[Column] = ()
    arcs: Sequence[Arc] = ()
    groups: Sequence[Group] = ()


@dataclass(frozen=True)
class PlacedArc:
    arc: Arc
    line: QPainterPath
    label: QRectF


class TreeLayout:
    """The words stand on y = 0 and go down from it; arcs rise above, at negative y."""

    def __init__(
        self, diagram: Diagram, large: QFontMetricsF, small: QFontMetricsF, height: float
    ) -> None:
        # The fonts' own line heights are those of the tall Devanagari fallback.
        self.unit = small.capHeight() * 1.9
        self.form_height = large.capHeight() * 2.2
        lines = max((len(column.details) for column in diagram.columns), default=0)
        self.depth = self.form_height + self.unit * (lines + 0.3)
        self._small = small
        self.boxes = self._boxes(diagram, large)
        self.width = self.boxes[-1].right() + self.unit if self.boxes else 0.0
        levels = _levels(diagram.arcs, len(self.boxes))
        count = max(levels.values(), default=1) + 0.8
        roomy = (height - self.depth) / count / self.unit
        step = self.unit * min(max(roomy, _TIGHTEST_LEVEL), _LOOSEST_LEVEL)
        self.rise = step * count
        self.arcs = [self._place(arc, (level + 0.2) * step) for arc, level in levels.items()]

    def word_at(self, point: QPointF) -> int | None:
        at = bisect_right(self.boxes, point.x(), key=QRectF.left) - 1
        return at if at >= 0 and self.boxes[at].contains(point) else None

    def arc_at(self, point: QPointF) -> Arc | None:
        stroker = QPainterPathStroker()
        stroker.setWidth(self.unit / 2)
        labelled = (each for each in self.arcs if each.label.contains(point))
        touched = (each for each in self.arcs if stroker.createStroke(each.line).contains(point))
        found = next(labelled, None) or next(touched, None)
        return found.arc if found else None

    def _label_width(self, text: str) -> float:
        return self._small.horizontalAdvance(text) + self.unit * 0.4

    def _boxes(self, diagram: Diagram, large: QFontMetricsF) -> list[QRectF]:
        """Neighbours stand far enough apart for the label of an arc between them."""
        apart = {
            arc.ends[1]: self._label_width(arc.relation) + self.unit * 1.1
            for arc in diagram.arcs
            if arc.ends[1] - arc.ends[0] == 1
        }
        boxes: list[QRectF] = []
        for at, column in enumerate(diagram.columns):
            details = map(self._small.horizontalAdvance, column.details)
            width = max([large.horizontalAdvance(column.form), *details]) + self.unit * 0.7
            left = self.unit / 2
            if boxes:
                centre = boxes[-1].center().x() + apart.get(at, 0)
                left = max(boxes[-1].right() + self.unit / 4, centre - width / 2)
            boxes.append(QRectF(left, 0, width, self.depth - 2))
        return boxes

    def _place(self, arc: Arc, height: float) -> PlacedArc:
        end = self.boxes[arc.dependent].center().x()
        if arc.head is None:
            start, line = end, QPainterPath(QPointF(end, -height))
        else:
            side = 1 if arc.dependent > arc.head else -1
            start = self.boxes[arc.head].center().x() + side * self.unit * 0.4
            bend = min(self.unit * 0.5, abs(end - start) / 2)
            line = QPainterPath(QPointF(start, 0))
            line.lineTo(start, bend - height)
            line.quadTo(start, -height, start + side * bend, -height)
            line.lineTo(end - side * bend, -height)
            line.quadTo(end, -height, end, bend - height)
        line.lineTo(end, 0)
        width, tall = self._label_width(arc.relation), self.unit * _TIGHTEST_LEVEL
        # A long arc's label stays by its dependent, where it is in view with the word.
        reach = min(abs(start - end) / 2, width / 2 + self.unit * 3)
        centre = end + (reach if start > end else -reach)
        return PlacedArc(arc, line, QRectF(centre - width / 2, -height - tall / 2, width, tall))


def _levels(arcs: Sequence[Arc], words: int) -> dict[Arc, int]:
    """Each arc rises just above the shorter ones under it, and the root's above its own word's."""
    over_gap = [0] * (words + 1)
    levels = {}
    for arc in sorted(arcs, key=lambda arc: (arc.head is None, arc.ends[1] - arc.ends[0])):
        left, right = arc.ends
        if left == right:
            levels[arc] = max(over_gap[left : left + 2]) + 1
        else:
            levels[arc] = level = max(over_gap[left + 1 : right + 1]) + 1
            over_gap[left + 1 : right + 1] = [level] * (right - left)
    return levels
