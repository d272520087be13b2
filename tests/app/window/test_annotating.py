from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from models.corpus.pair import Annotation, Language, Link
from models.corpus.status import Status, status_of
from widgets.grid_cells import Look


def annotation(linguist):
    return linguist.desk.project.pair(linguist.desk.shown.pair.id).annotation


def test_a_word_is_linked_by_its_number_and_the_cursor_moves_on(linguist):
    linguist.press("Right", "5", "Space")
    assert annotation(linguist).links == (Link((1,), (4,)),)
    assert linguist.desk.selection.english == 2
    assert linguist.window.editing.undo.text() == "Undo: Link sat – बैठा"


def test_groups_are_marked_on_both_sides(linguist):
    linguist.press("Right", "Right", "S", "Right", "Right", "S", "3", ",", "4", "L")
    assert annotation(linguist).links == (Link((2, 4), (2, 3)),)


def test_a_word_is_added_to_a_link(linguist):
    linguist.press(*["Right"] * 4, "4", "L", "Left", "3", "A")
    assert annotation(linguist).links == (Link((4,), (2, 3)),)


def test_a_rejected_suggestion_stays_away_until_reopened(linguist):
    linguist.press(*["Right"] * 7)
    assert linguist.cell("river", "Reference").text.startswith("नदी")
    linguist.press("X")
    linguist.wait()
    assert (7, 1) in annotation(linguist).rejected
    assert "नदी" not in linguist.cell("river", "Reference").text
    linguist.press("Backspace")
    assert (7, 1) not in annotation(linguist).rejected


def test_accepting_saves_what_was_shown_and_undo_goes_back_to_it(linguist):
    first = linguist.desk.shown
    linguist.press("Return")
    saved = linguist.desk.project.pair(first.pair.id)
    assert status_of(saved) is Status.DONE
    assert {each.link for each in first.links} <= set(saved.annotation.links)
    assert linguist.desk.shown.pair.english.forms[1] == "bank"
    linguist.press("Ctrl+Z")
    assert linguist.desk.shown.pair == first.pair
    linguist.press("Ctrl+Y")
    assert linguist.desk.shown.pair == saved


def test_no_counterpart_wrong_reference_note_and_bad_pair(linguist):
    linguist.choose("View › Hindi script › WX")
    linguist.press("N", "5", "W")
    linguist.answer(It_should_be="letA")
    linguist.press("M")
    linguist.answer(Note="<b>ask</b> Meera")
    linguist.press("B")
    assert annotation(linguist) == Annotation(
        links=(Link((0,), ()),),
        corrections=((Link((1,), (4,)), "लेटा"),),
        bad_pair=True,
        note="<b>ask</b> Meera",
    )
    assert linguist.cell("sat", "Reference").text == "bETA → letA"


def test_correcting_the_text_keeps_untouched_links_and_flags_the_rest(linguist):
    linguist.press("PgDown", "PgDown", "Right", "Right", "4", "L", "5", "L", "E")
    linguist.answer(English="Now he is the apostle of the king.")
    assert annotation(linguist).links == (Link((4,), (4,)),)
    assert annotation(linguist).flagged == (Link((3,), (3,)),)
    assert linguist.page.grid.cell(3, "Reference").look is Look.FLAGGED
    linguist.wait()
    assert linguist.cell("king", "Dictionary").text == "राजा"


def test_tokens_are_joined_and_split(linguist):
    linguist.press("J")
    assert linguist.desk.shown.pair.english.forms[0] == "Ram sat"
    linguist.press("/")
    linguist.answer(Token="Ram sit")
    assert "keep its letters" in linguist.dialog().error.text()
    linguist.answer(Token="Ra m sat")
    assert linguist.desk.shown.pair.english.forms[:3] == ("Ra", "m", "sat")


def test_a_cell_is_adopted_by_key_and_by_click(linguist):
    linguist.press("G", *["Down"] * 7, "Right", "Right", "Right", "Space")
    assert annotation(linguist).links == (Link((7,), (1,)),)
    view = linguist.page.grid.scrolling
    place = view.visualRect(view.model().index(4, 1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert Link((4,), (3,)) in annotation(linguist).links


def test_a_link_is_drawn_with_the_mouse(linguist):
    view = linguist.page.pair_view
    start, end = (view.centre_of((language, 0)).toPoint() for language in Language)
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert annotation(linguist).links == (Link((0,), (0,)),)


def test_typing_in_a_field_triggers_no_decision(linguist):
    linguist.press("Ctrl+F", "B", "N", "Space", "X")
    search = linguist.window.browsing.list.search
    search.clear()
    for preedit in ("प", "प्", "प्र"):
        QApplication.sendEvent(search, QInputMethodEvent(preedit, []))
    commit = QInputMethodEvent()
    commit.setCommitString("प्र")
    QApplication.sendEvent(search, commit)
    assert search.text() == "प्र"
    assert linguist.window.editing.undo.text() == "Undo: Import story"


def test_a_pair_with_an_empty_side_can_be_worked(linguist):
    linguist.press(*["PgDown"] * 4, "Down", "Right", "L", "X", "A", "J", "1", "Up")
    linguist.wait()
    linguist.press("Return")
    assert status_of(linguist.desk.project.pair(5)) is Status.DONE
