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
            start = position + token.start - end
            position = start + qt_length(token.text)
            span = max(start, 0), position - max(start, 0)
            if token.kind in by_kind:
                self.setFormat(*span, by_kind[token.kind])
            elif token.text in _KEYWORDS:
                self.setFormat(*span, theme.special)
            elif previous == "(":
                self.setFormat(*span, theme.accent)
            elif previous in CONSTRUCTS:
                bold = QTextCharFormat()
                bold.setFontWeight(QFont.Weight.Bold)
                self.setFormat(*span, bold)
            previous, end = token.text, token.end
            if token.kind is Kind.OPEN_STRING:
                self.setCurrentBlockState(_IN_STRING)
