from app.sample import sample_project
from models.store.project import Project


def previewed(linguist):
    form = linguist.dialog()
    linguist.wait(lambda: form.preview.pairs.rows or form.preview.align.isVisible())
    return form


def test_a_table_is_previewed_and_only_a_finished_import_changes_anything(
    linguist, corpus, project_path, tmp_path
):
    before = project_path.read_bytes()
    linguist.window.imports.ask_import(corpus)
    form = previewed(linguist)
    assert "already has this text" in form.preview.notes.toPlainText() and not form.is_ready()
    form.preview.as_new.setChecked(True)
    linguist.answer()
    linguist.dialog().reject()

    table = tmp_path / "table.csv"
    table.write_text("No.,Hindi,English,Revised\n1,जा।,<b>Go.</b>,जाइए।\n", encoding="utf-8")
    linguist.window.imports.ask_import([tmp_path / "missing"])
    form = linguist.dialog()
    linguist.wait(form.error.isVisible)
    assert "cannot be read" in form.error.text() and not form.is_ready()
    form.english.line.setText(str(table))
    assert previewed(linguist).preview.pairs.rows == [(1, "<b>Go.</b>", "जा।")]
    form.preview.hindi.setCurrentIndex(3)
    form.preview.hindi.activated.emit(3)
    assert previewed(linguist).preview.pairs.rows == [(1, "<b>Go.</b>", "जाइए।")]
    assert project_path.read_bytes() == before
    linguist.answer()
    linguist.wait(lambda: linguist.desk.shown.pair.hindi.text == "जाइए।")


def test_files_of_unequal_length_are_realigned_and_lead_to_the_editor(start, tmp_path):
    with Project(sample_project()) as project:
        story = project.pairs(range(1, 21))
    english, hindi = tmp_path / "a.en", tmp_path / "a.hi"
    english.write_text("\n".join(pair.english.text for pair in story), encoding="utf-8")
    hindi.write_text("\n".join(pair.hindi.text for pair in story[1:]), encoding="utf-8")
    linguist = start(None)
    linguist.window.imports.dropped([hindi, english])
    form = previewed(linguist)
    assert "has 20 lines" in form.preview.cause.text() and not form.is_ready()
    form.preview.align.click()
    linguist.wait(form.is_ready)
    linguist.answer()
    linguist.wait(lambda: linguist.desk.project.path.name == "a.sangam")
    assert linguist.frame.pages.currentWidget() is linguist.window.beads.page
    assert linguist.desk.project.pair(5).hindi.text == story[4].hindi.text
