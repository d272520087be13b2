from app.window.resources import ALIGNING
from models.formats.glossary.reading import read_glossary
from models.lexicon.entries import EntryStatus


def test_terms_are_found_and_reviewed_by_keyboard(start, project_path):
    linguist = start(project_path)
    linguist.desk.jobs.cancel(ALIGNING)
    page, examples = linguist.window.lexicon.page, []
    linguist.desk.concordance_wanted.connect(lambda *words: examples.append(words))
    linguist.choose("Lexicon › Find terms…")
    assert linguist.dialog().focusWidget().text() == project_path.stem
    linguist.answer(Domain="stories")
    linguist.wait(lambda: examples)
    first = page.rows.rows[0]
    assert examples[0] == (first.english, first.hindi)
    assert {("river", "नदी"), ("king", "राजा")} <= {(e.english, e.hindi) for e in page.rows.rows}
    linguist.press("Space")
    (accepted,) = linguist.desk.project.lexicon()
    assert (accepted.english, accepted.domain) == (first.english, "stories")
    assert accepted.status is EntryStatus.ACCEPTED

    linguist.choose("File › Export › Lexicon…")
    linguist.dialog().accept()
    linguist.dialog().accept()
    linguist.wait()
    (workbook,) = project_path.parent.glob("*.xlsx")
    assert [entry.key for entry in read_glossary([workbook], "").entries] == [accepted.key]
