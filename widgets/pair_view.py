"""The pair with its links drawn."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from models.alignment.standing import LinkState, StandingLink
from models.corpus.pair import Language, Link
from widgets.empty import NO_SENTENCE, draw_advice
from widgets.pair_layout import PairLayout, shortest_height
from widgets.shown import Selection, Shown, Token
from widgets.theme import Colours, colours, scaled

_WORD_SCALES, _NUMBER_SCALE = (1.2, 1.1, 1.0), 0.72
_CENTRED = Qt.AlignmentFlag.AlignCenter


def link_colour(state: LinkState, theme: Colours) -> QColor:
    return {
        LinkState.CONFIRMED: theme.good,
        LinkState.ACCEPTED: theme.special,
        LinkState.WRONG_REFERENCE: theme.bad,
        LinkState.FLAGGED: theme.caution,
        LinkState.DISPUTED: theme.bad,
        LinkState.SUGGESTED: theme.muted,
    }[state]


class PairView(QAbstractScrollArea):
    """Decided links are solid and filled; the others are dashed.

    Signals:
        token_clicked: the token, and whether it is to be marked for a group.
        link_drawn: a link made by dragging, or by a double click on a Hindi word.
        hovered: the English positions under the mouse or linked to what is.
    """

    token_clicked = Signal(object, bool)
    link_drawn = Signal(object)
    hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Sentence pair")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(self.Shape.NoFrame)
        self.viewport().setMouseTracking(True)
        self._shown: Shown | None = None
        self._layout: PairLayout | None = None
        self._scale = _WORD_SCALES[0]
        self._selection = Selection()
        self._hover: tuple[int, ...] = ()
        self._drag: tuple[Token, QPointF] | None = None

    def show_pair(self, shown: Shown | None) -> None:
        self._shown = shown
        self._lay_out()

    def show_selection(self, selection: Selection) -> None:
        self._selection = selection
        position = selection.cursor(selection.language)
        if self._layout and position is not None:
            box, room = self._layout.chips[selection.language, position].box, self._layout.unit * 2
            bar, height = self.verticalScrollBar(), self.viewport().height()
            bar.setValue(int(min(max(bar.value(), box.bottom() + room - height), box.top() - room)))
        self.viewport().update()

    def show_hover(self, english: tuple[int, ...]) -> None:
        if english != self._hover:
            self._hover = english
            self.viewport().update()

    def centre_of(self, token: Token) -> QPointF:
        """In the viewport."""
        assert self._layout
        return self._layout.chips[token].box.center() - self._scrolled()

    def _word_font(self) -> QFont:
        return scaled(self.font(), self._scale)

    def _scrolled(self) -> QPointF:
        return QPointF(0, self.verticalScrollBar().value())

    def _lay_out(self) -> None:
        # Room for the scroll bar is always left, or its coming and going would rewrap the text.
        width, height = self.width() - self.verticalScrollBar().sizeHint().width(), self.height()
        # Smaller words are better than a Hindi sentence out of sight.
        for scale in _WORD_SCALES:
            self._scale = scale
            metrics = QFontMetricsF(self._word_font())
            self._layout = PairLayout(self._shown, metrics, width, height) if self._shown else None
            needed = int(self._layout.least_height) if self._layout else 0
            if needed <= height:
                break
        self.verticalScrollBar().setRange(0, max(0, needed - height))
        self.verticalScrollBar().setPageStep(height)
        self.verticalScrollBar().setSingleStep(int(metrics.height()))
        self.viewport().update()

    def minimumSizeHint(self) -> QSize:
        """A line of each language, unless that would push the window off the screen."""
        height = min(shortest_height(QFontMetricsF(self.font())), self.screen().size().height() / 5)
        return QSize(super().minimumSizeHint().width(), int(height) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self.viewport()) as painter:
            painter.setPen(theme.border)
            painter.setBrush(theme.base)
            painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))
            if self._shown and self._layout:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-self._scrolled())
                self._paint_pair(painter, self._shown, self._layout, theme)
            else:
                draw_advice(painter, self.viewport().rect(), NO_SENTENCE)

    def _paint_pair(self, painter: QPainter, shown: Shown, at: PairLayout, theme: Colours) -> None:
        lit = [
            shown.link_at(Language.ENGLISH, position)
            for position in (self._selection.english, *self._hover)
        ]
        for each in shown.links:
            if each not in lit:
                self._paint_lines(painter, each, at, theme, lit=False)
        for each in shown.links:
            self._paint_group(painter, each, at, theme, lit=each in lit)
        self._paint_words(painter, shown, at, theme)
        # Last, so that they can be followed across the rows of a wrapped sentence.
        for each in set(filter(None, lit)):
            self._paint_lines(painter, each, at, theme, lit=True)
        if self._drag and (chip := at.chips.get(self._drag[0])):
            painter.setPen(QPen(theme.accent, 2, Qt.PenStyle.DotLine))
            if not chip.box.contains(self._drag[1]):
                painter.drawLine(chip.box.center(), self._drag[1])

    def _paint_lines(
        self, painter: QPainter, each: StandingLink, at: PairLayout, theme: Colours, *, lit: bool
    ) -> None:
        colour = link_colour(each.state, theme)
        if lit and each.state is LinkState.SUGGESTED:
            colour = theme.accent
        pen = QPen(colour if lit else theme.tint(colour, 0.5), 2.2 if lit else 1.2)
        if not each.state.decided:
            pen.setDashPattern([3, 2.5])
        path = QPainterPath()
        for upper in at.runs(Language.ENGLISH, each.link.english):
            for lower in at.runs(Language.HINDI, each.link.hindi):
                start = QPointF(upper.center().x(), upper.bottom())
                end = QPointF(lower.center().x(), lower.top())
                bend = QPointF(0, (end.y() - start.y()) * 0.45)
                path.moveTo(start)
                path.cubicTo(start + bend, end - bend, end)
        painter.strokePath(path, pen)

    def _paint_group(
        self, painter: QPainter, each: StandingLink, at: PairLayout, theme: Colours, *, lit: bool
    ) -> None:
        suggested, linked = each.state is LinkState.SUGGESTED, each.link.english and each.link.hindi
        colour = theme.accent if lit and suggested else link_colour(each.state, theme)
        if each.state is LinkState.CONFIRMED and not linked:
            colour = theme.muted
        pen = QPen(theme.tint(colour, 0.9 if lit else 0.55), 1)
        if not each.state.decided:
            pen.setDashPattern([3, 2])
        painter.setPen(pen)
        painter.setBrush(theme.tint(colour, 0.22 if lit else 0 if suggested else 0.13))
        for language in Language:
            for box in at.runs(language, each.link.side(language)):
                painter.drawRoundedRect(box, 4, 4)

    def _paint_words(self, painter: QPainter, shown: Shown, at: PairLayout, theme: Colours) -> None:
        selection = self._selection
        words, numbers = self._word_font(), scaled(self.font(), _NUMBER_SCALE)
        struck = QFont(words)
        struck.setStrikeOut(True)
        visible = QRectF(self.viewport().rect()).translated(self._scrolled())
        for token, chip in at.chips.items():
            if not chip.box.intersects(visible):
                continue
            language, position = token
            link, ink = shown.link_at(language, position), theme.text
            alone = link and link.state.decided and not (link.link.english and link.link.hindi)
            if token in selection.marked or link is None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.accent if token in selection.marked else theme.base)
                painter.drawRoundedRect(chip.box, 4, 4)
            if token in selection.marked:
                ink = theme.base
            elif alone or shown.pair.annotation.bad_pair:
                ink = theme.muted
            painter.setPen(ink)
            painter.setFont(struck if alone else words)
            painter.drawText(chip.box, _CENTRED, chip.text)
            if chip.number:
                above = language is Language.ENGLISH
                top = chip.box.top() - at.unit if above else chip.box.bottom() + 1
                painter.setPen(theme.muted)
                painter.setFont(numbers)
                place = QRectF(chip.box.left(), top, chip.box.width(), at.unit)
                painter.drawText(place, _CENTRED, str(chip.number))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for language in Language:
            active = language is selection.language
            cursor = selection.cursor(language)
            if cursor is not None and (language, cursor) in at.chips:
                painter.setPen(QPen(theme.accent, 2.4 if active else 1.2))
                painter.drawRoundedRect(at.chips[language, cursor].box.adjusted(-1, -1, 1, 1), 5, 5)

    def _token_under(self, event: QMouseEvent) -> Token | None:
        return self._layout.token_at(event.position() + self._scrolled()) if self._layout else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if token := self._token_under(event):
            adding = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
            if event.button() == Qt.MouseButton.LeftButton:
                self._drag = token, event.position() + self._scrolled()
            self.token_clicked.emit(token, bool(event.modifiers() & adding))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = self._drag[0], event.position() + self._scrolled()
            self.viewport().update()
        token = self._token_under(event)
        link = self._shown.link_at(*token) if self._shown and token else None
        own = (token[1],) if token and token[0] is Language.ENGLISH else ()
        self.hovered.emit(link.link.english if link else own)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, end = self._drag and self._drag[0], self._token_under(event)
        self._drag = None
        self.viewport().update()
        if start and end and start[0] is not end[0]:
            ends = dict([start, end])
            self.link_drawn.emit(Link((ends[Language.ENGLISH],), (ends[Language.HINDI],)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        token = self._token_under(event)
        if token and token[0] is Language.HINDI and self._selection.english is not None:
            self.link_drawn.emit(self._selection.link())

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(())
