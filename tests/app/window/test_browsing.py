from widgets.sentence_list import Wanted


def listed(linguist):
    return linguist.window.browsing.rows.ids.tolist()


def pick(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def test_search_filters_and_order(linguist):
    sentences = linguist.window.browsing.list
    linguist.press("B", "PgDown", "Return")
    pick(sentences.wanted, Wanted.BAD.value)
    assert listed(linguist) == [1]
    pick(sentences.wanted, Wanted.TO_DO.value)
    assert listed(linguist) == [3, 4, 5, 6]
    assert sentences.summary.text() == "2 of 6 finished · 4 listed"
    linguist.choose("View › Hindi script › WX")
    sentences.search.setText("rAjA")
    linguist.wait()
    assert listed(linguist) == [3, 6]
    sentences.search.clear()
    pick(sentences.order, "Least certain first")
    assert listed(linguist) == [
        each for each in linguist.desk.cache.least_certain_first().tolist() if each > 2
    ]
    assert linguist.desk.shown.pair.id == listed(linguist)[0]


def test_the_corpus_view_has_a_column_for_each_resource(linguist):
    linguist.press("Ctrl+2", "Down", "Down", "Down")
    rows = linguist.window.browsing.rows
    row = [rows.data(rows.index(3, column)) for column in range(5)]
    assert row[:4] == ["4", "Not started", "The river is deep.", "नदी गहरी है।"]
    assert "नदी" in row[4]
    linguist.press("Return")
    assert linguist.page.isVisible() and linguist.desk.shown.pair.id == 4


def test_an_own_entry_changes_the_column_and_pairs_are_extracted(linguist):
    linguist.press("PgDown", "PgDown", "Right", "Right", "Right", "D")
    linguist.answer(English="apostle", Hindi="राजा")
    linguist.wait(lambda: linguist.cell("apostle", "Dictionary").text.startswith("राजा"))
    linguist.press("Ctrl+Z", "F6")
    panel = linguist.window.word_pairs.panel
    assert not linguist.desk.project.lexicon()
    panel.search.setText("riv")
    linguist.wait()
    assert [(pair.english, pair.hindi, pair.count) for pair in panel.pairs.rows] == [
        ("river", "नदी", 2)
    ]
