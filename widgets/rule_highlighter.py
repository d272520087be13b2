"""Colours for CLIPS text."""

from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat

from rules.syntax import CONSTRUCTS, Kind, tokens
from widgets.theme import colours

_KEYWORDS = CONSTRUCTS | {"=>", "<-", "declare", "salience", "assert", "retract", "test"}
_KEYWORDS |= {"if", "then", "else", "not", "or", "and", "exists", "forall"}
_IN_STRING = 1


def qt_length(text: str) -> int:
    """Qt counts UTF-16 units where Python counts characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class RuleHighlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        theme = colours()
        by_kind = {
            Kind.COMMENT: theme.muted,
            Kind.OPEN: theme.muted,
            Kind.CLOSE: theme.muted,
            Kind.STRING: theme.good,
            Kind.OPEN_STRING: theme.good,
            Kind.VARIABLE: theme.caution,
            Kind.CONNECTIVE: theme.special,
        }
        opening = '"' if self.previousBlockState() == _IN_STRING else ""
        text = opening + text
        previous, position, end = "", -len(opening), 0
        self.setCurrentBlockState(0)
        for token in tokens(text):
            style = QTextCharFormat()
            if token.kind in by_kind:
                style.setForeground(by_kind[token.kind])
            elif token.text in _KEYWORDS:
                style.setForeground(theme.special)
            elif previous == "(":
                style.setForeground(theme.accent)
            elif previous in CONSTRUCTS:
                style.setFontWeight(QFont.Weight.Bold)
            start = position + token.start - end
            position, end, previous = start + qt_length(token.text), token.end, token.text
            self.setFormat(max(start, 0), position - max(start, 0), style)
            if token.kind is Kind.OPEN_STRING:
                self.setCurrentBlockState(_IN_STRING)
