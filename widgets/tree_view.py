"""An analysed sentence: words with their lemmas and tags, under labelled arcs or in groups."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QToolTip

from widgets.empty import draw_advice
from widgets.labels import tooltip
from widgets.theme import Colours, colours, scaled
from widgets.tree_layout import Arc, Diagram, PlacedArc, TreeLayout

_FORM_SCALE, _DETAIL_SCALE = 1.1, 0.85
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class TreeView(QAbstractScrollArea):
    """Left and Right move among the words, Up to a word's arc and on to its head, Down back.

    Signals:
        word_chosen: its position.
        activated: Enter or a double click, on the chosen word or arc.
        head_drawn: a word's position, and that of the word it was dragged onto.
    """

    word_chosen = Signal(int)
    activated = Signal()
    head_drawn = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Analysed words")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.diagram = Diagram()
        self.arc: Arc | None = None
        """The chosen arc, of which the chosen word is one end."""
        self._when_empty = ""
        self._word: int | None = None
        self._drag: tuple[int, QPointF] | None = None
        self._lay_out()

    def show_diagram(self, diagram: Diagram, when_empty: str) -> None:
        self._when_empty = when_empty
        if diagram != self.diagram:
            self.diagram, self.arc, self._word, self._drag = diagram, None, None, None
            self._lay_out()
        self.viewport().update()

    def show_word(self, position: int | None) -> None:
        if position == self._word:
            return
        self._word = position if self.diagram.columns else None
        if self.arc and position not in self.arc.ends:
            self.arc = None
        if self._word is not None:
            self.setAccessibleDescription(self.diagram.columns[self._word].description)
        self._bring_into_view()

    def centre_of_word(self, position: int) -> QPointF:
        """In the viewport."""
        return self._layout.boxes[position].center() + self._origin()

    def centre_of_label(self, dependent: int) -> QPointF:
        """In the viewport."""
        placed = next(each for each in self._layout.arcs if each.arc.dependent == dependent)
        return placed.label.center() + self._origin()

    def _fonts(self) -> tuple[QFont, QFont]:
        return scaled(self.font(), _FORM_SCALE), scaled(self.font(), _DETAIL_SCALE)

    def _origin(self) -> QPointF:
        layout = self._layout
        spare = max(0, self.viewport().height() - layout.rise - layout.depth)
        top = layout.rise + spare / 2 - self.verticalScrollBar().value()
        return QPointF(-self.horizontalScrollBar().value(), top)

    def _lay_out(self) -> None:
        large, small = map(QFontMetricsF, self._fonts())
        room = self.viewport().size()
        self._layout = layout = TreeLayout(self.diagram, large, small, room.height())
        for bar, needed, available in (
            (self.horizontalScrollBar(), layout.width, room.width()),
            (self.verticalScrollBar(), layout.rise + layout.depth, room.height()),
        ):
            bar.setRange(0, max(0, int(needed) - available))
            bar.setPageStep(available)
            bar.setSingleStep(int(layout.unit * 2))
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        # Scrolling between the two halves of a double click would move the word away.
        if self._word is not None and QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            box, margin = self._layout.boxes[self._word], self._layout.unit * 8
            bar, width = self.horizontalScrollBar(), self.viewport().width()
            bar.setValue(
                int(min(max(bar.value(), box.right() + margin - width), box.left() - margin))
            )
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()
        super().changeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            at = self._layout.word_at(QPointF(event.pos()) - self._origin())
            text = "" if at is None else self.diagram.columns[at].description
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.verticalScrollBar().maximum():
            super().wheelEvent(event)
        else:
            QApplication.sendEvent(self.horizontalScrollBar(), event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._word is None:
            super().keyPressEvent(event)
            return
        last = len(self.diagram.columns) - 1
        match event.key():
            case Qt.Key.Key_Left:
                self._choose(max(self._word - 1, 0))
            case Qt.Key.Key_Right:
                self._choose(min(self._word + 1, last))
            case Qt.Key.Key_Home:
                self._choose(0)
            case Qt.Key.Key_End:
                self._choose(last)
            case Qt.Key.Key_Up if self.arc and self.arc.dependent == self._word:
                self._choose(self._word if self.arc.head is None else self.arc.head, self.arc)
            case Qt.Key.Key_Up if self.diagram.arcs:
                self._choose(self._word, self.diagram.arcs[self._word])
            case Qt.Key.Key_Down:
                self._choose(self._word)
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self.activated.emit()
            case _:
                super().keyPressEvent(event)

    def _choose(self, position: int, arc: Arc | None = None) -> None:
        self.arc = arc
        self.word_chosen.emit(position)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() - self._origin()
        if (word := self._layout.word_at(point)) is not None:
            self._choose(word)
            if self.diagram.arcs and event.button() == Qt.MouseButton.LeftButton:
                self._drag = word, point
        elif arc := self._layout.arc_at(point):
            end = arc.dependent if self._word == arc.dependent or arc.head is None else arc.head
            self._choose(end, arc)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = self._drag[0], event.position() - self._origin()
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.viewport().update()
        head = self._layout.word_at(event.position() - self._origin())
        if drag and head not in (None, drag[0]):
            self.head_drawn.emit(drag[0], head)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self._drag, point = None, event.position() - self._origin()
        if self._layout.word_at(point) is not None or self._layout.arc_at(point):
            self.activated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.viewport().rect())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, theme.base)
            painter.setPen(theme.border)
            painter.drawRect(area.adjusted(0, 0, -1, -1))
            if not self.diagram.columns:
                draw_advice(painter, area, self._when_empty)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._origin())
            area.translate(-self._origin())
            self._paint_groups(painter, theme)
            self._paint_arcs(painter, area, theme)
            for position, box in enumerate(self._layout.boxes):
                if box.intersects(area):
                    self._paint_word(painter, position, box, theme)
            if self._drag and not (box := self._layout.boxes[self._drag[0]]).contains(
                self._drag[1]
            ):
                painter.setPen(QPen(theme.accent, 2, Qt.PenStyle.DotLine))
                painter.drawLine(box.center(), self._drag[1])

    def _detail_font(self, corrected: bool) -> QFont:
        font = self._fonts()[1]
        font.setUnderline(corrected)
        return font

    def _paint_groups(self, painter: QPainter, theme: Colours) -> None:
        boxes, unit = self._layout.boxes, self._layout.unit
        painter.setFont(self._detail_font(False))
        for group in self.diagram.groups:
            box = boxes[group.first].united(boxes[group.last]).adjusted(-1, -unit * 1.3, 1, 2)
            painter.setPen(theme.border)
            painter.setBrush(theme.tint(theme.muted, 0.06))
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(theme.muted)
            box.setHeight(unit * 1.3)
            painter.drawText(box, _CENTRED, group.name)

    def _is_lit(self, arc: Arc) -> bool:
        return arc == self.arc if self.arc else self._word in arc.ends

    def _arc_colour(self, arc: Arc, theme: Colours) -> QColor:
        return theme.good if arc.corrected else theme.accent if self._is_lit(arc) else theme.muted

    def _paint_arcs(self, painter: QPainter, area: QRectF, theme: Colours) -> None:
        size = self._layout.unit / 5
        seen = [
            it for it in self._layout.arcs if area.intersects(it.line.boundingRect() | it.label)
        ]
        for placed in seen:
            colour, lit = self._arc_colour(placed.arc, theme), self._is_lit(placed.arc)
            painter.strokePath(placed.line, QPen(colour, 1.8 if lit else 0.8))
            tip = placed.line.currentPosition()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon([tip, *(tip + QPointF(x, -2 * size) for x in (-size, size))])
        for placed in seen:
            self._paint_label(painter, placed, theme)

    def _paint_label(self, painter: QPainter, placed: PlacedArc, theme: Colours) -> None:
        colour, chosen = self._arc_colour(placed.arc, theme), placed.arc == self.arc
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour if chosen else theme.base)
        painter.drawRoundedRect(placed.label, 3, 3)
        painter.setPen(theme.base if chosen else colour)
        painter.setFont(self._detail_font(placed.arc.corrected))
        painter.drawText(placed.label, _CENTRED, placed.arc.relation)

    def _paint_word(self, painter: QPainter, position: int, box: QRectF, theme: Colours) -> None:
        column, layout = self.diagram.columns[position], self._layout
        if position == self._word:
            painter.setPen(QPen(theme.accent, 1.5) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(theme.tint(theme.accent))
            painter.drawRoundedRect(box, 4, 4)
        line = QRectF(box.left(), box.top(), box.width(), layout.form_height)
        painter.setPen(theme.text)
        painter.setFont(self._fonts()[0])
        painter.drawText(line, _CENTRED, column.form)
        for text, corrected in zip(column.details, column.corrected, strict=True):
            line = QRectF(line.left(), line.bottom(), line.width(), layout.unit)
            painter.setPen(theme.good if corrected else theme.muted)
            painter.setFont(self._detail_font(corrected))
            painter.drawText(line, _CENTRED, text)
