"""How a concordance is drawn: keywords in context, and the bars of the chart."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from models.lexicon.concordance.lines import Line, Standing, Stress
from models.lexicon.concordance.tally import ALL, Bar
from widgets.marks import Mark, draw_mark
from widgets.tables import Drawn, Index, Role, rows_of
from widgets.theme import colours

Piece = tuple[str, Stress | None]

PIECES = Role.UserRole

_MARGIN = 6
_PADDING = 2
_SHARE_BEFORE = 0.42
_CHARACTERS_DRAWN = 200
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip


class StandingDelegate(Drawn):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        lines: Sequence[Line] = rows_of(index)
        theme = colours()
        mark = {
            Standing.SUGGESTED: (Mark.RING, theme.muted),
            Standing.CONFIRMED: (Mark.TICK, theme.good),
            Standing.ACCEPTED: (Mark.DOT, theme.special),
            Standing.FLAGGED: (Mark.ALERT, theme.caution),
            Standing.DISPUTED: (Mark.UNEQUAL, theme.bad),
            Standing.NO_COUNTERPART: (Mark.DASH, theme.good),
            Standing.REJECTED: (Mark.CROSS, theme.bad),
            Standing.WRONG_REFERENCE: (Mark.ALERT, theme.bad),
            Standing.BAD_PAIR: (Mark.ALERT, theme.bad),
        }.get(lines[index.row()].standing)
        if mark:
            draw_mark(painter, QPointF(option.rect.center()), option.fontMetrics.capHeight(), *mark)


def _font(plain: QFont, stress: Stress | None) -> QFont:
    font = QFont(plain)
    font.setBold(stress is Stress.KEYWORD)
    font.setStrikeOut(stress is Stress.REJECTED)
    font.setUnderline(stress is Stress.COUNTERPART)
    return font


def _padding(stress: Stress | None) -> float:
    return _PADDING if stress is Stress.LINKED else 0


def _width(piece: Piece, plain: QFont) -> float:
    text, stress = piece
    return QFontMetricsF(_font(plain, stress)).horizontalAdvance(text) + 2 * _padding(stress)


class ContextDelegate(Drawn):
    """The marked words start at one place in every row, and the context is cut to fit."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box, theme = QRectF(option.rect.adjusted(_MARGIN, 0, -_MARGIN, 0)), colours()
        x, pieces = _fitted(index.data(PIECES), option.font, box.width())
        x += box.left()
        painter.save()
        painter.setClipRect(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pens = {Stress.KEYWORD: theme.accent, Stress.REJECTED: theme.bad}
        baseline = box.center().y() + option.fontMetrics.capHeight() * 0.55
        for text, stress in pieces:
            painter.setFont(_font(option.font, stress))
            width, padding = _width((text, stress), option.font), _padding(stress)
            if stress is Stress.LINKED:
                painter.setPen(theme.tint(theme.caution, 0.6))
                painter.setBrush(theme.tint(theme.caution, 0.2))
                frame = QRectF(x, box.top() + 1.5, width, box.height() - 3)
                painter.drawRoundedRect(frame, 3, 3)
            painter.setPen(pens.get(stress, theme.text) if stress else theme.text)
            painter.drawText(QPointF(x + padding, baseline), text)
            x += width
        painter.restore()


def _fitted(pieces: list[Piece], font: QFont, room: float) -> tuple[float, list[Piece]]:
    """Where to start, and what to draw. Every mark is in sight if there is room for them all."""
    metrics, elide = QFontMetricsF(font), Qt.TextElideMode

    def width(some: Sequence[Piece]) -> float:
        return sum(_width(piece, font) for piece in some)

    after = pieces[-1][0][:_CHARACTERS_DRAWN]
    if len(pieces) == 1:
        return 0, [(metrics.elidedText(after, elide.ElideRight, room), None)]
    middle = pieces[1:-1]
    if width(middle) > room:
        gap = (room - width(middle[::2])) / max(len(middle) // 2, 1)
        middle = [
            (text if stress else metrics.elidedText(text, elide.ElideMiddle, gap) or " ", stress)
            for text, stress in middle
        ]
    keyword = next((at for at, (_, stress) in enumerate(middle) if stress is Stress.KEYWORD), 0)
    spare = room - width(middle)
    start = max(min(room * _SHARE_BEFORE - width(middle[:keyword]), spare), 0)
    before = metrics.elidedText(pieces[0][0][-_CHARACTERS_DRAWN:], elide.ElideLeft, start)
    after = metrics.elidedText(after, elide.ElideRight, spare - start)
    return start - metrics.horizontalAdvance(before), [(before, None), *middle, (after, None)]


class BarDelegate(Drawn):
    """A bar behind the translation and its count, with the confirmed part in green."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bars: Sequence[Bar] = rows_of(index)
        bar, theme, metrics = bars[index.row()], colours(), option.fontMetrics
        box = QRectF(option.rect.adjusted(_MARGIN, 0, -_MARGIN, 0))
        label = QRectF(box.left(), box.top(), box.width() * 0.54, box.height())
        numbers = metrics.horizontalAdvance(f" {bars[0].count:,}")
        unit = (box.width() - label.width() - numbers - _MARGIN) / max(bars[0].count, 1)
        painter.save()
        if bar.heading != ALL:
            for count, colour in ((bar.count, theme.accent), (bar.confirmed, theme.good)):
                height = box.height() * 0.45
                top, length = box.center().y() - height / 2, max(count * unit, 1) if count else 0
                painter.fillRect(QRectF(label.right() + _MARGIN, top, length, height), colour)
        painter.setPen(theme.text if bar.translation or bar.heading == ALL else theme.muted)
        text = metrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, int(label.width()))
        painter.drawText(label, _ONE_LINE, text)
        painter.setPen(theme.muted)
        painter.drawText(box, _ONE_LINE | Qt.AlignmentFlag.AlignRight, f"{bar.count:,}")
        painter.restore()
