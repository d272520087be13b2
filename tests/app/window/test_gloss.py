from PySide6.QtWidgets import QComboBox, QTableView

from widgets.file_field import FileField


def test_post_editing_and_dictionaries(linguist, tmp_path):
    desk, panel = linguist.desk, linguist.window.gloss.panel

    def wait_for(sentence):
        linguist.wait(lambda: panel.layers.sentence.hindi == sentence)

    desk.show(int(linguist.window.browsing.ids[-1]))
    linguist.press("Ctrl+Shift+G")
    wait_for("राजा ने पानी पिया।")
    column = [panel.cells.item(row, 3).text() for row in range(4)]
    assert column == ["water", "पानी", "dictionary", "पानी"]

    desk.select_word(2)
    linguist.press("Right")
    assert desk.selection.english == 3
    linguist.press("W")
    linguist.answer(Hindi="चाय")
    wait_for("राजा ने चाय पी।")
    desk.select_word(1)
    panel.setFocus()
    linguist.press("G")
    linguist.answer(Hindi="<b>महाराज</b> ने")
    wait_for("<b>महाराज</b> ने चाय पी।")
    assert panel.sentence.toPlainText().startswith("<b>महाराज</b> ने")
    linguist.press("Ctrl+Z")
    wait_for("राजा ने चाय पी।")
    desk.select_word(3)
    linguist.press("Del")
    wait_for("राजा ने पानी पिया।")

    words = tmp_path / "words.txt"
    words.write_text("water_noun\tjala\n")
    linguist.choose("Lexicon › Import an Anusaaraka dictionary…")
    form = linguist.dialog()
    form.findChild(FileField).line.setText(str(words))
    form.findChild(QComboBox).setCurrentIndex(1)
    form.accept()
    wait_for("राजा ने जल पिया।")
    assert panel.cells.item(2, 3).text() == "domain"
    linguist.choose("Lexicon › Imported dictionaries…")
    linguist.dialog().findChild(QTableView).selectRow(0)
    linguist.dialog().accept()
    wait_for("राजा ने पानी पिया।")

    desk.open(None)
    assert panel.cells.columnCount() == 0
