"""Two texts side by side, a row for each pair. Only the rows on view are loaded and laid out."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from models.corpus.pair import Language
from models.corpus.status import Status, status_of
from models.text.scripts import Script
from widgets.bead_rows import BeadRow, Cell
from widgets.marks import STATUS_NAMES, Mark, draw_mark, status_mark
from widgets.tall_rows import TallRows
from widgets.theme import colours, scaled

_PAGE = 16
_ROWS_KEPT = 512
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class BeadView(TallRows):
    """Signals:
    row_wanted: the linguist moves to this row.
    activated: the current pair is to be opened.
    """

    row_wanted = Signal(int)
    activated = Signal()

    def __init__(self, load: Callable[[range], list[BeadRow]]) -> None:
        super().__init__("Sentence alignment")
        self._load = load
        self._rows: dict[int, BeadRow] = {}
        self._cells: dict[int, dict[Language, Cell]] = {}
        self._first_number, self._script = 1, Script.DEVANAGARI
        self.row, self.language = 0, Language.HINDI
        self.cuts: dict[Language, int] = {}
        """Those that the linguist has placed in the current pair."""

    def show_rows(self, count: int, first_number: int, script: Script) -> None:
        self._count, self._first_number, self._script = count, first_number, script
        self._rows.clear()
        self._cells.clear()
        self.cuts = {}
        self._top, self.row = (max(0, min(each, count - 1)) for each in (self._top, self.row))
        self._scroll_by(0)

    def set_row(self, row: int) -> None:
        if row != self.row:
            self.row, self.cuts = row, {}
        bead = self.bead(row)
        sides = bead.pair.english.text, bead.pair.hindi.text
        self.setAccessibleDescription("\n".join((self._standing(bead)[0], *sides)))
        self._reveal()

    def bead(self, row: int) -> BeadRow:
        if row not in self._rows:
            if len(self._rows) > _ROWS_KEPT:
                self._rows.clear()
                self._cells.clear()
            start = row - row % _PAGE
            page = range(start, min(start + _PAGE, self._count))
            self._rows.update(zip(page, self._load(page), strict=True))
        return self._rows[row]

    def _column(self, language: Language) -> tuple[float, float]:
        """Its left edge and its width."""
        margin = 7.5 * self._em()
        width = (self.viewport().width() - margin) / 2
        return margin + width * (language is Language.HINDI), width

    def _text_origin(self, language: Language, top: float) -> QPointF:
        return QPointF(self._column(language)[0] + 0.8 * self._em(), top + 0.45 * self._em())

    def _laid_out(self, row: int) -> dict[Language, Cell]:
        if row not in self._cells:
            pair, font = self.bead(row).pair, scaled(self.font(), 1.1)
            width = max(self._column(Language.HINDI)[1] - 1.6 * self._em(), self._em())
            self._cells[row] = {it: Cell(pair, it, self._script, font, width) for it in Language}
        return self._cells[row]

    def _height(self, row: int) -> float:
        text = max(cell.height for cell in self._laid_out(row).values())
        return round(max(text, 2.6 * self._em()) + 0.9 * self._em())

    def _reveal(self) -> None:
        """Keeps the current pair on view with its neighbours, since it is judged against them."""
        cell, cut = self._laid_out(self.row)[self.language], self.cuts.get(self.language)
        self._bring_on_view(self.row, 1 / 3, None if cut is None else cell.caret(cut).bottom())

    def _lay_out_again(self) -> None:
        self._cells.clear()
        if self._count:
            self._reveal()

    def switch_side(self) -> None:
        self.language = next(each for each in Language if each is not self.language)
        self.viewport().update()

    def _step_cut(self, forward: bool, *, by_sentence: bool) -> None:
        cell = self._laid_out(self.row)[self.language]
        stops = [0, *cell.sentence_cuts, cell.cuts[-1]] if by_sentence else cell.cuts
        now = self.cuts.get(self.language, 0 if forward else stops[-1])
        self.cuts[self.language] = (
            min((it for it in stops if it > now), default=stops[-1])
            if forward
            else max((it for it in stops if it < now), default=0)
        )
        self._reveal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if (row := self._row_after(self.row, key)) is not None:
            self.row_wanted.emit(row)
        elif self._count and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self._step_cut(key == Qt.Key.Key_Right, by_sentence=bool(control))
        elif key == Qt.Key.Key_Escape:
            self.cuts = {}
            self.viewport().update()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The first click chooses a pair and a side; another places the cut."""
        point = event.position()
        if not (found := self._row_at(point.y())):
            return
        row, top = found
        hindi = point.x() >= self._column(Language.HINDI)[0]
        self.language = Language.HINDI if hindi else Language.ENGLISH
        if row != self.row:
            self.row_wanted.emit(row)
        elif point.x() >= self._column(Language.ENGLISH)[0]:
            cell = self._laid_out(row)[self.language]
            self.cuts[self.language] = cell.cut_near(point - self._text_origin(self.language, top))
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.activated.emit()

    def _standing(self, bead: BeadRow) -> tuple[str, Mark | None, QColor]:
        theme, status = colours(), status_of(bead.pair)
        if bead.doubtful:
            return "Doubtful", Mark.ALERT, theme.caution
        if status in (Status.BAD, Status.FLAGGED):
            return STATUS_NAMES[status], *status_mark(status, theme)
        if bead.confirmed:
            return "Confirmed", Mark.TICK, theme.good
        return (
            ("", None, theme.muted) if status is Status.NEW else ("Linked", Mark.DOT, theme.muted)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self._paint_background(painter)
            for row, top in self._on_view():
                self._paint_row(
                    painter, row, QRectF(0, top, self.viewport().width(), self._height(row))
                )

    def _paint_row(self, painter: QPainter, row: int, box: QRectF) -> None:
        theme, bead, em = colours(), self.bead(row), self._em()
        if bead.doubtful:
            painter.fillRect(box, theme.tint(theme.caution, 0.1))
        if row == self.row:
            left = self._column(Language.ENGLISH)[0]
            painter.fillRect(box.adjusted(left, 0, 0, 0), theme.tint(theme.accent, 0.12))
        painter.setFont(scaled(self.font(), 0.9))
        painter.setPen(theme.muted)
        line = QRectF(0.6 * em, box.top() + 0.45 * em, 7 * em, 1.3 * em)
        painter.drawText(line, _LEFT, f"{self._first_number + row:,}")
        words, mark, colour = self._standing(bead)
        if mark:
            line.translate(0, 1.3 * em)
            draw_mark(painter, QPointF(em, line.center().y()), 0.7 * em, mark, colour)
            painter.setPen(colour)
            painter.drawText(line.adjusted(1.1 * em, 0, 0, 0), _LEFT, words)
        painter.setPen(theme.tint(theme.border, 0.7))
        painter.drawLine(QPointF(0, box.bottom() - 1), QPointF(box.right(), box.bottom() - 1))
        for language in Language:
            self._paint_cell(painter, row, language, box)

    def _paint_cell(self, painter: QPainter, row: int, language: Language, box: QRectF) -> None:
        theme, cell = colours(), self._laid_out(row)[language]
        (left, width), origin = self._column(language), self._text_origin(language, box.top())
        painter.setPen(theme.tint(theme.border, 0.7))
        painter.drawLine(QPointF(left, box.top()), QPointF(left, box.bottom() - 1))
        if len(cell.cuts) > 1:
            painter.setPen(theme.text)
            cell.layout.draw(painter, origin)
        else:
            painter.setPen(theme.muted)
            place = QRectF(origin.x(), origin.y(), width, cell.height)
            painter.drawText(place, _LEFT, f"No {language.title()}")
        if row != self.row:
            return
        if language in self.cuts:
            painter.fillRect(cell.caret(self.cuts[language]).translated(origin), theme.bad)
        if language is self.language:
            painter.setPen(QPen(theme.accent if self.hasFocus() else theme.muted, 2))
            painter.drawRect(QRectF(left, box.top(), width, box.height()).adjusted(1, 1, -1, -2))
