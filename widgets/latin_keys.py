"""Shortcuts under a Hindi keyboard layout: each key counts as the one in its place in English."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

_Modifier = Qt.KeyboardModifier
_DEVANAGARI = range(0x900, 0x980)
_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))

_XKB_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"}
_XKB_KEYS = {first + at: key for first, row in _XKB_ROWS.items() for at, key in enumerate(row)}
"""By key code, which X11 and Wayland share."""
_WINDOWS_ROWS = {
    0x30: "0123456789",
    0x41: "abcdefghijklmnopqrstuvwxyz",
    0xBA: ";=,-./`",
    0xDB: "[\\]'",
}
_WINDOWS_KEYS = {
    first + at: key for first, row in _WINDOWS_ROWS.items() for at, key in enumerate(row)
}
"""By virtual key."""


def in_english(event: QKeyEvent) -> QKeyEvent | None:
    """What the press of a key that gives a Devanagari letter would be on an English keyboard."""
    if sys.platform == "win32":
        letter = _WINDOWS_KEYS.get(event.nativeVirtualKey())
    else:
        letter = _XKB_KEYS.get(event.nativeScanCode())
    if letter is None or event.key() not in _DEVANAGARI:
        return None
    modifiers = event.modifiers()
    if modifiers & _Modifier.ShiftModifier and letter in _SHIFTED:
        # A shortcut is written +, not Shift++.
        letter, modifiers = _SHIFTED[letter], modifiers & ~_Modifier.ShiftModifier
    text = "" if modifiers & _Modifier.ControlModifier else letter
    return QKeyEvent(event.type(), ord(letter.upper()), modifiers, text, event.isAutoRepeat())


def _is_typing(event: QKeyEvent, focus: QWidget) -> bool:
    takes_text = focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    control, alt = (
        bool(event.modifiers() & each)
        for each in (_Modifier.ControlModifier, _Modifier.AltModifier)
    )
    # Windows reports AltGr, which types the rarer letters, as Ctrl with Alt.
    return (takes_text or isinstance(focus, QComboBox)) and control == alt


class LatinKeys(QObject):
    """Sends a press that matched no shortcut again in English, unless it is typing in a field.

    Qt does that itself only for some shortcuts, and only if an English layout is installed too.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # A filter on the application would take every event of every widget through Python.
        application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            focus = QApplication.focusWidget() or QApplication.activeWindow()
            if focus and not _is_typing(event, focus) and (press := in_english(event)):
                QApplication.sendEvent(QApplication.activePopupWidget() or focus, press)
                return True
        return False
