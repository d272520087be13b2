from PySide6.QtWidgets import QComboBox

from tests.bharatavani import all_but, serving


def test_a_glossary_is_fetched_previewed_imported_pruned_and_exported(linguist, tmp_path):
    with serving() as site:
        site.pages["B"] = [[("Bank (river)", "तट; किनारा"), ("Boat", "नाव")]]
        linguist.choose("Lexicon › Fetch a dictionary from Bharatavani…")
        linguist.answer(Dictionary_id="7", Skip_letters=all_but("B"), Site=site.address)
        linguist.wait()
    form = linguist.dialog()
    linguist.wait(lambda: form.rows.rows)
    assert form.summary.text() == "Bharatavani pages: 3 new entries."
    assert not linguist.desk.project.lexicon()
    linguist.activate(form)
    linguist.press("Return")
    page = linguist.window.lexicon.page
    linguist.wait(lambda: len(page.rows.rows) == 3)
    linguist.wait(lambda: linguist.cell("bank", "Glossary").text.startswith("किनार"))

    page.search.setText("bank")
    linguist.wait()
    linguist.choose("File › Export › Lexicon…")
    formats = linguist.dialog().findChildren(QComboBox)[0]
    formats.setCurrentIndex(formats.findData("glossary"))
    linguist.dialog().accept()
    linguist.dialog().selectFile(str(tmp_path / "out.txt"))
    linguist.dialog().accept()
    linguist.wait()
    assert (tmp_path / "out.txt").read_text() == "English <> Hindi\nBank <> wata, kinArA\n"

    linguist.choose("Lexicon › Every entry that passes the filter › Remove")
    linguist.wait()
    assert [entry.hindi for entry in linguist.desk.project.lexicon()] == ["नाव"]
    linguist.wait(lambda: not linguist.cell("bank", "Glossary").text)
