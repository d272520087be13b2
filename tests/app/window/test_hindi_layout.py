"""The keys as InScript sends them: a Devanagari letter, with the code of the key's place."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QInputMethodEvent, QKeyEvent, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from app.window.resources import ALIGNING
from tests.app.window import walking
from widgets.latin_keys import in_english

NONE, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
CODES = {
    "क": (45, 0x4B),
    "ो": (38, 0x41),
    "व": (56, 0x42),
    "ॆ": (52, 0x5A),
    "ं": (53, 0x58),
    "े": (39, 0x53),
    "ळ": (57, 0x4E),
    "२": (11, 0x32),
    "ऋ": (21, 0xBB),
    "य": (61, 0xBF),
}
"""X11's key code and Windows' virtual key."""


def event(letter, modifiers=NONE):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, *CODES[letter], 0, letter)


def press(letter, modifiers=NONE):
    QApplication.sendEvent(QApplication.focusWindow(), event(letter, modifiers))


@pytest.mark.parametrize("platform", ["linux", "win32"])
@pytest.mark.parametrize(
    ("letter", "modifiers", "key", "kept"),
    [
        ("क", CTRL, "K", CTRL),
        ("ळ", SHIFT, "N", SHIFT),
        ("२", ALT, "2", ALT),
        ("ऋ", CTRL | SHIFT, "+", CTRL),
        ("य", NONE, "/", NONE),
    ],
)
def test_a_key_counts_by_its_place(monkeypatch, platform, letter, modifiers, key, kept):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        english = in_english(event(letter, modifiers))
    assert (chr(english.key()), english.modifiers()) == (key, kept)


def test_a_latin_layout_is_left_alone():
    """AZERTY has Q where English has A."""
    assert in_english(QKeyEvent(QEvent.Type.KeyPress, ord("Q"), NONE, 38, 0x51, 0, "q")) is None


def test_shortcuts_work_and_typing_triggers_none(start, project_path):
    linguist = start(project_path)
    frame, desk = linguist.frame, linguist.desk
    desk.jobs.cancel(ALIGNING)
    press("२")
    assert desk.selection.hindi == 1
    press("व")
    assert desk.shown.pair.annotation.bad_pair
    press("ॆ", CTRL)
    assert not desk.shown.pair.annotation.bad_pair

    search = linguist.window.browsing.list.search
    search.setFocus()
    press("क")
    press("ो", CTRL)
    assert search.selectedText() == "क"
    press("ं", CTRL | ALT)
    assert search.text() == "ं"
    search.clear()

    fired, fields = [], set()
    for action in frame.findChildren(QAction):
        action.triggered.connect(lambda _, action=action: fired.append(action.text()))
    for shortcut in frame.findChildren(QShortcut):
        shortcut.activated.connect(lambda key=shortcut: fired.append(key.key()))
    for _, view in walking.views(frame):
        for field in set(walking.controls(view)) - fields:
            if isinstance(field, (QLineEdit, QPlainTextEdit)) and not field.isReadOnly():
                fields.add(field)
                field.setFocus()
                field.selectAll()
                for letter in CODES:
                    press(letter)
                # Windows, and X11 with English installed too, match these by the Latin key.
                for key in "XSEAD1 ":
                    QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key(ord(key)), "क", NONE)
                for unfinished in ("प", "प्", "प्र"):
                    QApplication.sendEvent(field, QInputMethodEvent(unfinished, []))
                finished = QInputMethodEvent()
                finished.setCommitString("प्र")
                QApplication.sendEvent(field, finished)
                typed = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
                assert typed == "".join(CODES) + "क" * 7 + "प्र", field.accessibleName()
                if isinstance(field, QLineEdit):
                    field.clear()
    assert len(fields) >= 8
    assert not fired
