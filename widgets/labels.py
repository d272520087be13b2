"""Labels and tooltips in which users' text is never taken for markup."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel


def label(text: str = "", *, role: str = "", wrap: bool = False) -> QLabel:
    """`role` picks a style of the theme: muted or error."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def teach_key(action: QAction, word: str) -> None:
    """Captions the action's buttons with a word and its key."""
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setIconText(f"{word} ({key})")
