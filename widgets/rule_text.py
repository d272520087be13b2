"""The text area of the rule editor: line numbers, brackets, indentation and underlines."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit, QWidget

from rules.completion import hindi_meanings
from rules.drafting import INDENT, stretch
from rules.syntax import matching_bracket, open_forms
from widgets.marks import draw_mark
from widgets.rule_findings import Finding
from widgets.rule_highlighter import RuleHighlighter, qt_length
from widgets.theme import colours, scaled, with_devanagari

Underline = tuple[int, int, Finding]
"""Offsets in the text, and what was found there."""

_FONT_SHARE = 0.95
_GAP = 4


def code_font() -> QFont:
    """Proportional, since fact names are long and the dock is narrow; wide spaces show indents."""
    font = with_devanagari(scaled(QApplication.font(), _FONT_SHARE))
    font.setWordSpacing(font.pointSizeF() / 5)
    return font


class RuleText(QPlainTextEdit):
    """Offsets are Python's, into `text`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = ""
        self._underlines: list[tuple[QTextCursor, Finding]] = []
        self._marks: Mapping[int, Finding] = {}
        self._gutter = _Gutter(self)
        self._highlighter = RuleHighlighter(self.document())
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.textChanged.connect(self._take_text)
        # Qt wipes only the first line of the placeholder when typing starts.
        self.textChanged.connect(self.viewport().update)
        self.blockCountChanged.connect(self._fit_gutter)
        self.updateRequest.connect(lambda: self._gutter.update())
        self.cursorPositionChanged.connect(self._decorate)
        self._restyle()

    @property
    def offset(self) -> int:
        units = self.text.encode("utf-16-le", "surrogatepass")[: 2 * self.textCursor().position()]
        return len(units.decode("utf-16-le", "surrogatepass"))

    @property
    def composing(self) -> bool:
        """Whether an input method has a syllable under way, which is not in the text yet."""
        return bool(self.textCursor().block().layout().preeditAreaText())

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self._cursor(start, end))
        self.ensureCursorVisible()

    def go_to_line(self, line: int) -> None:
        block = self.document().findBlockByNumber(min(line, self.blockCount()) - 1)
        self.setTextCursor(QTextCursor(block))
        self.centerCursor()

    def change_to(self, text: str) -> None:
        """Replaces only what differs, which keeps the cursor, the scrolling and undo."""
        start = _shared_start(self.text, text)
        kept = _shared_start(self.text[start:][::-1], text[start:][::-1])
        self._cursor(start, len(self.text) - kept).insertText(text[start : len(text) - kept])

    def annotate(self, underlines: Sequence[Underline], marks: Mapping[int, Finding]) -> None:
        """`marks` go in the margin, by line number."""
        self._underlines = [(self._cursor(start, end), it) for start, end, it in underlines]
        self._marks = marks
        self._decorate()
        self._gutter.update()

    def toggle_comment(self) -> None:
        cursor = self.textCursor()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        cursor.setPosition(self.document().findBlock(start).position())
        cursor.setPosition(max(end - 1, start), QTextCursor.MoveMode.KeepAnchor)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        lines = cursor.selectedText().split("\u2029")
        commented = all(line.lstrip().startswith(";") for line in lines)
        if not self.isReadOnly():
            cursor.insertText(
                "\n".join(line.replace(";", "", 1) if commented else f";{line}" for line in lines)
            )

    def _take_text(self) -> None:
        # toPlainText() would turn a no-break space into a plain one.
        self.text = self.document().toRawText().replace("\u2029", "\n")

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_length(self.text[:start]))
        cursor.setPosition(qt_length(self.text[:end]), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _decorate(self) -> None:
        self._take_text()
        theme, selections = colours(), []

        def add(cursor: QTextCursor, wash: QColor, underline: QColor | None = None) -> None:
            selection, style = QTextEdit.ExtraSelection(), QTextCharFormat()
            style.setBackground(wash)
            if underline:
                style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                style.setUnderlineColor(underline)
            selection.cursor, selection.format = cursor, style
            selections.append(selection)

        for cursor, finding in self._underlines:
            wave = None if finding.tone == "muted" else finding.colour
            add(cursor, theme.tint(finding.colour, 0.12), wave)
        for offset in self._brackets():
            add(self._cursor(offset, offset + 1), theme.tint(theme.accent, 0.35))
        self.setExtraSelections(selections)

    def _brackets(self) -> tuple[int, ...]:
        """The bracket beside the cursor and its partner."""
        offset = self.offset
        start, end = stretch(self.text, offset)
        for at in (offset - 1, offset):
            if at >= start and self.text[at : at + 1] in ("(", ")"):
                partner = matching_bracket(self.text[start:end], at - start)
                if partner is not None:
                    return at, start + partner
        return ()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isReadOnly():
            offset = self.offset
            start, _ = stretch(self.text, offset)
            depth = len(open_forms(self.text[start:offset], offset - start))
            self.insertPlainText("\n" + INDENT * depth)
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._restyle()

    def _restyle(self) -> None:
        self.setFont(code_font())
        self.viewport().setFont(code_font())
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(INDENT * 2))
        self._highlighter.rehighlight()
        self._decorate()
        self._fit_gutter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()
        if self.hasFocus():
            self.ensureCursorVisible()

    def _fit_gutter(self) -> None:
        digits = max(2, len(str(self.blockCount())))
        width = self.fontMetrics().horizontalAdvance("0" * digits) + _GAP
        self.setViewportMargins(width, 0, 0, 0)
        inside = self.contentsRect()
        self._gutter.setGeometry(inside.left(), inside.top(), width, inside.height())

    def _visible_blocks(self) -> list[tuple[QTextBlock, QRectF]]:
        visible, block = [], self.firstVisibleBlock()
        while block.isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() > self.viewport().height():
                break
            visible.append((block, box))
            block = block.next()
        return visible

    def paintEvent(self, event: QPaintEvent) -> None:
        """Writes a WX meaning in Devanagari after its line, where there is room."""
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setPen(colours().good)
            for block, box in self._visible_blocks():
                hindi = ", ".join(hindi for _, hindi in hindi_meanings(block.text()))
                if hindi and (count := block.layout().lineCount()):
                    line = block.layout().lineAt(count - 1)
                    left = box.left() + line.naturalTextRect().right() + _GAP
                    if left + painter.fontMetrics().horizontalAdvance(hindi) < box.right():
                        painter.drawText(QPointF(left, box.top() + line.y() + line.ascent()), hindi)

    def paint_gutter(self, painter: QPainter) -> None:
        theme, height = colours(), self.fontMetrics().height()
        painter.fillRect(self._gutter.rect(), theme.tint(theme.muted, 0.07))
        painter.setFont(self.font())
        for block, box in self._visible_blocks():
            place = QRectF(0, box.top(), self._gutter.width() - _GAP / 2, height)
            number = block.blockNumber() + 1
            if finding := self._marks.get(number):
                draw_mark(painter, place.center(), height * 0.6, finding.mark, finding.colour)
            else:
                painter.setPen(theme.text if block == self.textCursor().block() else theme.muted)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, str(number))


def _shared_start(first: str, second: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


class _Gutter(QWidget):
    def __init__(self, text: RuleText) -> None:
        super().__init__(text)
        self._text = text

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._text.paint_gutter(painter)
