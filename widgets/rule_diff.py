"""Two versions of a rule or of a file, line against line."""

from collections.abc import Iterator
from difflib import unified_diff

from PySide6.QtGui import QSyntaxHighlighter
from PySide6.QtWidgets import QPlainTextEdit

from models.text.files import split_lines
from widgets.rule_text import code_font
from widgets.theme import colours

_GAP = "⋯"


def differences(old: str, new: str, context: int) -> Iterator[str]:
    """Lines of the old text begin with -, and lines of the new one with +."""
    lines = list(unified_diff(split_lines(old), split_lines(new), n=context))[3:]
    return (_GAP if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines)


class DiffView(QPlainTextEdit):
    def __init__(self, old: str, new: str, context: int) -> None:
        super().__init__("\n".join(differences(old, new, context)))
        self._highlighter = _Highlighter(self.document())
        self.setAccessibleName("Differences")
        self.setPlaceholderText("No line differs.")
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFont(code_font())
        self.setMinimumHeight(self.fontMetrics().height() * 18)


class _Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        theme = colours()
        colour = {"-": theme.bad, "+": theme.good}.get(text[:1], theme.muted)
        self.setFormat(0, self.currentBlock().length(), colour)
