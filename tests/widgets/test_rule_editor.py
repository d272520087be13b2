import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rules.problems import Problem, Severity
from widgets.rule_editor import RuleEditor


@pytest.fixture
def editor(qtbot):
    editor = RuleEditor("Rules")
    qtbot.addWidget(editor)
    editor.show()
    editor.activateWindow()
    qtbot.waitUntil(editor.area.hasFocus)
    return editor


def press(editor, key):
    QTest.keyClick(editor.area.popup if editor.area.popup.isVisible() else editor.area, key)


def type_in(editor, text):
    for character in text:
        press(editor, Qt.Key.Key_Return if character == "\n" else character)


def marked(editor):
    return [each.cursor.selectedText() for each in editor.area.extraSelections()]


def test_typing_indents_completes_and_tells_of_the_pause(editor, qtbot):
    with qtbot.waitSignal(editor.edited):
        type_in(editor, "(defrule a\n(id-ro")
        press(editor, Qt.Key.Key_Tab)
        type_in(editor, " ?id\nbank)")
        assert marked(editor) == [")", "("]
        type_in(editor, "\n(id-cat_c\n ?id no")
        press(editor, Qt.Key.Key_Escape)
        type_in(editor, "\n))\n")
    assert editor.text == "(defrule a\n  (id-root ?id\n    bank)\n  (id-cat_coarse ?id no\n    ))\n"
    assert not editor.pending


def test_a_syllable_is_in_the_text_once_and_only_when_it_is_composed(editor):
    editor.show_text("; ")
    editor.area.select(2, 2)
    for partial in ("प", "प्", "प्र"):
        QApplication.sendEvent(editor.area, QInputMethodEvent(partial, []))
        editor.flush()
        assert (editor.text, editor.pending) == ("; ", True)
    commit = QInputMethodEvent()
    commit.setCommitString("प्र")
    QApplication.sendEvent(editor.area, commit)
    assert editor.text == "; प्र"


def test_a_problem_is_underlined_listed_and_a_key_away(editor):
    text = "; 𑀓\u00a0श्री\n(defrule a (id-rot))"
    editor.show_text(text)
    start = text.index("id-rot")
    editor.show_problems([Problem("a.clp", 2, start, start + 6, Severity.WARNING, "<b>No.")])
    assert (editor.text, marked(editor)) == (text, ["id-rot"])
    assert [row.title for row in editor.problems.findings.rows] == ["Line 2: <b>No."]
    editor.problems.setCurrentIndex(editor.problems.findings.index(0, 0))
    QTest.keyClick(editor.problems, Qt.Key.Key_Return)
    assert editor.area.offset == start
    misspelt = "There is no fact named id-rot. Did you mean id-root?"
    editor.show_problems([Problem("a.clp", 2, start, start + 6, Severity.WARNING, misspelt)])
    editor.problems.findings.rows[1].go()
    assert editor.text == text.replace("id-rot", "id-root")


def test_a_change_from_outside_keeps_the_cursor_and_is_no_edit(editor):
    editor.show_text("(a)\n(b)\n(c)")
    editor.area.select(9, 9)
    editor.update_text("(aaa)\n(b)\n(c)")
    assert (editor.area.offset, editor.pending) == (11, False)
    editor.area.select(6, 13)
    editor.area.toggle_comment()
    assert editor.text == "(aaa)\n;(b)\n;(c)"
    editor.area.toggle_comment()
    assert editor.text == "(aaa)\n;(b)\n(c)"


def test_a_word_mended_in_its_middle_is_not_completed_again(editor):
    editor.show_text("(defrule a (id-rot ?id bank)")
    editor.area.select(17, 17)
    type_in(editor, "o")
    assert not editor.area.popup.isVisible()
    editor.area.offer()
    press(editor, Qt.Key.Key_Tab)
    assert editor.text == "(defrule a (id-root ?id bank)"
