from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.window import concordance
from models.corpus.annotating import confirm
from models.corpus.pair import Link
from models.text.scripts import Script


def listed(linguist):
    linguist.wait()
    rows = linguist.window.concordance.panel.table.rows.rows
    return [(line.number, line.parts()[1], line.translation, line.standing) for line in rows]


def search(linguist, text):
    field = linguist.window.concordance.panel.search
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    return listed(linguist)


def test_a_word_is_looked_up_judged_everywhere_and_visited(linguist, monkeypatch):
    desk, panel = linguist.desk, linguist.window.concordance.panel
    history = desk.project.history
    desk.select_word(desk.shown.pair.english.forms.index("river"))
    linguist.press("K")
    assert listed(linguist) == [(1, "river", "नदी", "suggested"), (4, "river", "नदी", "suggested")]
    assert not panel.grab().isNull()

    linguist.press("Ctrl+A", "Space")
    assert [line[3] for line in listed(linguist)] == ["confirmed"] * 2
    assert history.step_names()[0] == "Confirm river – नदी in 2 sentences"
    linguist.press("Ctrl+Z")
    assert [line[3] for line in listed(linguist)] == ["suggested"] * 2
    assert history.step_names()[0].startswith("Import")

    # What the linguist has confirmed outlasts a rejection of every line, made here in a job.
    monkeypatch.setattr(concordance, "_MOST_LINES_AT_ONCE", 1)
    desk.record("Link", [(desk.shown.pair.id, confirm(desk.shown.pair, Link((7,), (1,))))])
    linguist.wait()
    panel.table.setFocus()
    linguist.press("Ctrl+A", "X")
    assert [line[3] for line in listed(linguist)] == ["confirmed", "rejected"]
    assert "Left 1 link" in linguist.frame.statusBar().currentMessage()

    linguist.activate(linguist.frame)
    panel.table.setFocus()
    linguist.press("Left", "Down")
    assert [line[0] for line in listed(linguist)] == [1]
    linguist.press("Down", "Right", "Return")
    assert desk.shown.pair.english.text == "The river is deep."
    assert desk.selection.english == 1
    assert linguist.page.isAncestorOf(QApplication.focusWidget())


def test_it_follows_other_lists_and_answers_what_is_typed(linguist):
    desk, feature = linguist.desk, linguist.window.concordance
    desk.entry_in_view.emit("river", "नदी")
    assert not feature.dock.isVisible()

    linguist.press("Ctrl+4")
    focus = QApplication.focusWidget()
    desk.concordance_wanted.emit("bank", "किनारा")
    linguist.wait(lambda: listed(linguist))
    assert [line[:2] for line in listed(linguist)] == [(1, "bank")]
    assert feature.dock.isVisible()
    assert linguist.window.lexicon.page.isVisible()
    assert QApplication.focusWidget() is focus
    desk.entry_in_view.emit("bank", "तट")
    assert [line[0] for line in listed(linguist)] == [1, 2]
    desk.entry_in_view.emit("drink water", "")
    assert [line[1] for line in listed(linguist)] == ["drank water"]

    desk.entry_in_view.emit("पानी", "")
    assert [line[1] for line in listed(linguist)] == ["पानी"]

    word_pairs = linguist.window.word_pairs
    linguist.frame.show_dock(word_pairs.dock)
    word_pairs.panel.table.setFocus()
    desk.concordance_wanted.emit("king", "राजा")
    assert feature.panel.table.hasFocus()
    linguist.wait(lambda: len(listed(linguist)) == 2)
    linguist.press("Esc")
    assert word_pairs.panel.table.hasFocus()
    linguist.press("Ctrl+Shift+F")

    desk.set_script(Script.WX)
    assert [line[:3] for line in search(linguist, "rAjA")] == [
        (3, "राजा", "king"),
        (6, "राजा", "king"),
    ]
    desk.set_script(Script.IAST)
    assert feature.panel.search.text() == "rājā"
    assert len(listed(linguist)) == 2

    feature.panel.mode.setCurrentText("Regular expression")
    assert search(linguist, "(ki") == []
    assert "not a regular expression" in feature.panel.table.when_empty
    assert [line[1] for line in search(linguist, r"\bd\w+")] == ["deep", "drank"]
    desk.open(None)
    assert listed(linguist) == []
