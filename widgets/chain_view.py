"""A document's Hindi with its chains marked. Only the rows on view are loaded and laid out."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from models.chains.values import Context, Phrase, Reference, Spot, Standing
from models.corpus.pair import Pair
from models.text.scripts import Script
from widgets.cell_text import draw_line
from widgets.chain_rows import SIGN_WIDTH, SentenceLayout, small_font, standing_mark, word_font
from widgets.marks import draw_mark
from widgets.tall_rows import TallRows
from widgets.theme import colours

_PAGE = 16
_ROWS_KEPT = 512
_CHAIN_COLOURS = ("accent", "good", "caution", "special")


class Span(NamedTuple):
    """Some words of a row; none in a row with no Hindi."""

    row: int
    tokens: tuple[int, ...]


class ChainView(TallRows):
    """Signals:
    row_wanted: the linguist moves to this row.
    word_clicked: its row and position.
    activated: the current pair is to be opened.
    unmarked: rows have come on view whose chains are not known.
    """

    row_wanted = Signal(int)
    word_clicked = Signal(int, int)
    activated = Signal()
    unmarked = Signal()

    def __init__(self, load: Callable[[range], list[Pair]]) -> None:
        super().__init__("Chains")
        self._load = load
        self._pairs: dict[int, Pair] = {}
        self._layouts: dict[int, SentenceLayout] = {}
        self._first_number, self._script = 1, Script.DEVANAGARI
        self.contexts: Mapping[int, Context] = {}
        self._turns: dict[Spot, int] = {}
        """For each mention, its chain's turn among the colours."""
        self._chain_at: dict[Spot, int] = {}
        self._mentions: dict[int, list[Phrase]] = {}
        self.here = Span(0, ())
        self.pointer: Span | None = None
        """While an antecedent is being chosen in the text."""

    def show_rows(self, count: int, first_number: int, script: Script) -> None:
        self._count, self._first_number, self._script = count, first_number, script
        self._pairs.clear()
        self._layouts.clear()
        self._top = max(0, min(self._top, count - 1))
        self.here, self.pointer = Span(self._top, ()), None
        self._scroll_by(0)

    def show_chains(
        self, contexts: Mapping[int, Context], chains: Sequence[Sequence[Phrase]]
    ) -> None:
        old, self.contexts = self.contexts, contexts
        self._take_turns(chains)
        self._chain_at = {it.spot: number for number, chain in enumerate(chains) for it in chain}
        self._mentions = {}
        for phrase in (phrase for chain in chains for phrase in chain):
            self._mentions.setdefault(phrase.sentence, []).append(phrase)
        # Labels make rows taller, and the row that is worked on is to stay where it is.
        row = (self.pointer or self.here).row
        before = dict(self._on_view()).get(row)
        for at, pair in self._pairs.items():
            if old.get(pair.id) != contexts.get(pair.id):
                self._layouts.pop(at, None)
        if before is not None:
            self._top, self._hidden = row, 0
        self._scroll_by(-(before or 0))

    def _take_turns(self, chains: Sequence[Sequence[Phrase]]) -> None:
        """A chain keeps its colour while its noun is on view, and new ones take the next."""
        old, self._turns = self._turns, {}
        fresh = itertools.count(max(old.values(), default=-1) + 1)
        for chain in sorted(chains, key=lambda chain: min(each.spot for each in chain)):
            first = min(each.spot for each in chain)
            turn = old[first] if first in old else next(fresh)
            self._turns.update((each.spot, turn) for each in chain)

    def place(self, here: Span, pointer: Span | None = None) -> None:
        moved = (pointer or here) != (self.pointer or self.here)
        self.here, self.pointer = here, pointer
        if moved:
            self._reveal()
        self.viewport().update()

    def pair(self, row: int) -> Pair:
        if row not in self._pairs:
            if len(self._pairs) > _ROWS_KEPT:
                self._pairs.clear()
                self._layouts.clear()
            start = row - row % _PAGE
            page = range(start, min(start + _PAGE, self._count))
            self._pairs.update(zip(page, self._load(page), strict=True))
        return self._pairs[row]

    def rows_on_view(self) -> list[int]:
        return [row for row, _ in self._on_view()]

    def references(self, row: int) -> list[Reference]:
        """But for those that an edit has just outdated."""
        pair = self.pair(row)
        found = self.contexts.get(pair.id, Context()).references
        return [each for each in found if each.phrase.is_in(pair.hindi.forms)]

    def reference_at(self, span: Span) -> Reference | None:
        return next(
            (it for it in self.references(span.row) if it.phrase.tokens == span.tokens), None
        )

    def span_at(self, row: int, token: int) -> Span:
        """The pronoun or the known noun phrase that holds the word, or else the word alone."""
        pair = self.pair(row)
        offered = (
            option.antecedent
            for context in self.contexts.values()
            for reference in context.references
            for option in reference.options
        )
        for phrases in (
            [each.phrase for each in self.references(row)],
            self._mentions.get(pair.id, []),
            (each for each in offered if each and each.sentence == pair.id),
        ):
            holding = [it for it in phrases if token in it.tokens and it.is_in(pair.hindi.forms)]
            if holding:
                return Span(row, min((each.tokens for each in holding), key=len))
        return Span(row, (token,))

    def _origin(self, top: float) -> QPointF:
        digits = len(f"{self._first_number + self._count:,}")
        return QPointF((1.6 + 0.6 * digits) * self._em(), top + 0.4 * self._em())

    def _layout(self, row: int) -> SentenceLayout:
        if row not in self._layouts:
            em = self._em()
            width = max(self.viewport().width() - self._origin(0).x() - em, em)
            self._layouts[row] = SentenceLayout(
                self.pair(row), self.references(row), self._script, self.font(), em, width
            )
        return self._layouts[row]

    def _height(self, row: int) -> float:
        return round(self._layout(row).height + 0.8 * self._em())

    def _reveal(self) -> None:
        """Low on the page, since antecedents come before."""
        row, tokens = self.pointer or self.here
        boxes = self._layout(row).runs(tokens)
        self._bring_on_view(row, 3 / 4, boxes[0].bottom() if boxes else None)

    def _lay_out_again(self) -> None:
        self._layouts.clear()
        if self._count:
            self._reveal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self._row_after((self.pointer or self.here).row, Qt.Key(event.key()))
        if row is None:
            super().keyPressEvent(event)
        else:
            self.row_wanted.emit(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._row_at(event.position().y()):
            row, top = found
            token = self._layout(row).token_near(event.position() - self._origin(top))
            if token is None:
                self.row_wanted.emit(row)
            else:
                self.word_clicked.emit(row, token)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.activated.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_background(painter)
            for row, top in self._on_view():
                self._paint_row(painter, row, top)
        if any(self.pair(row).id not in self.contexts for row in self.rows_on_view()):
            self.unmarked.emit()

    def _paint_row(self, painter: QPainter, row: int, top: float) -> None:
        theme, layout, em, origin = colours(), self._layout(row), self._em(), self._origin(top)
        if row == self.here.row:
            whole = QRectF(0, top, self.viewport().width(), self._height(row))
            painter.fillRect(whole, theme.tint(theme.accent, 0.07))
        painter.save()
        painter.translate(origin)
        self._paint_mentions(painter, row)
        painter.setFont(word_font(self.font()))
        painter.setPen(theme.text)
        for word, box in zip(layout.words, layout.boxes, strict=True):
            if -box.height() < origin.y() + box.top() < self.viewport().height():
                draw_line(painter, box.adjusted(1, 0, em, 0), word)
        painter.setFont(small_font(self.font()))
        for reference, text, box in layout.labels:
            sign = QPointF(box.left() + 0.4 * em, box.center().y())
            draw_mark(painter, sign, 0.6 * em, *standing_mark(reference.standing, theme))
            painter.setPen(self._colour(reference.phrase))
            draw_line(painter, box.adjusted(SIGN_WIDTH * em, 0, 0, 0), text)
        painter.setPen(theme.muted)
        painter.drawText(layout.english_box, Qt.TextFlag.TextWordWrap, layout.english)
        first_line = layout.boxes[0].top() if layout.boxes else 0
        margin = QRectF(0.6 * em - origin.x(), first_line, origin.x(), 1.9 * em)
        draw_line(painter, margin, f"{self._first_number + row:,}")
        painter.restore()

    def _colour(self, phrase: Phrase) -> QColor:
        turn = self._turns.get(phrase.spot)
        name = "muted" if turn is None else _CHAIN_COLOURS[turn % len(_CHAIN_COLOURS)]
        colour: QColor = getattr(colours(), name)
        return colour

    def _paint_mentions(self, painter: QPainter, row: int) -> None:
        """Every mention is underlined, and those of the current chain are boxed."""
        theme, layout, id_ = colours(), self._layout(row), self.pair(row).id
        current = self.reference_at(self.here)
        antecedent = current.antecedent.spot if current and current.antecedent else None
        chain = self._current_chain()
        standings = {each.phrase.spot: each.standing for each in self.references(row)}
        for phrase in self._mentions.get(id_, ()):
            colour, unsure = self._colour(phrase), standings.get(phrase.spot) is Standing.SUGGESTED
            pen = QPen(colour, 1.4, Qt.PenStyle.DashLine if unsure else Qt.PenStyle.SolidLine)
            for box in layout.runs(phrase.tokens):
                painter.setPen(pen)
                if self._chain_at[phrase.spot] != chain:
                    painter.drawLine(box.bottomLeft(), box.bottomRight())
                    continue
                chosen = phrase.spot == antecedent
                painter.setPen(QPen(colour, 2.2) if chosen else pen)
                painter.setBrush(theme.tint(colour, 0.26 if chosen else 0.08))
                painter.drawRoundedRect(box.adjusted(-1.5, 0, 1.5, 0), 7, 7)
        for span, colour in ((self.here, theme.text), (self.pointer, theme.bad)):
            if span and span.row == row:
                painter.setPen(QPen(colour if self.hasFocus() else theme.muted, 2))
                painter.setBrush(theme.tint(theme.accent, 0.2))
                for box in layout.runs(span.tokens):
                    painter.drawRect(box.adjusted(-1.5, 0, 1.5, 0))

    def _current_chain(self) -> int | None:
        row, tokens = self.here
        mentions = self._mentions.get(self.pair(row).id, ())
        return next((self._chain_at[it.spot] for it in mentions if it.head in tokens), None)
