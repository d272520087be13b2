from app.proposals import propose
from app.workspace import Workspace
from models.lexicon.entries import COMPARABLE, TERMS, LexiconEntry

PROPOSED = [("apostle", "राजा"), ("deep", "नदी"), ("river", "है"), ("<b>king", "राजा")]


def test_proposals_are_reviewed_by_keyboard(linguist, project_path):
    def propose_all():
        with Workspace(project_path) as workspace:
            return propose(workspace, TERMS, [LexiconEntry(*words) for words in PROPOSED])

    def listed():
        linguist.wait()
        return [(each.english, each.hindi, each.status) for each in page.rows.rows]

    page = linguist.window.lexicon.page
    assert propose_all() == 4
    linguist.desk.entries_wanted.emit(TERMS)
    assert listed() == [(*words, "proposed") for words in PROPOSED]
    page.setFocus()
    # Faster than any listing can come back.
    linguist.press("Space", "X", "E")
    linguist.answer(Hindi=" नदी ")
    assert listed() == [("<b>king", "राजा", "proposed")]
    assert page.summary.text() == "1 entry · 1 to review"
    assert propose_all() == 1

    page.set_filter()
    page.filter_changed.emit()
    assert listed()[1:] == [
        ("river", "नदी", "accepted"),
        ("river", "है", "rejected"),
        ("deep", "नदी", "rejected"),
        ("apostle", "राजा", "accepted"),
    ]
    page.search.setText("riv नद")
    assert listed() == [("river", "नदी", "accepted")]
    linguist.press("Ctrl+Z")
    page.search.setText("riv")
    assert listed() == [("river", "है", "proposed")]

    linguist.press("Ctrl+1", "PgDown", "PgDown")
    linguist.wait(lambda: linguist.cell("apostle", "Dictionary").text.startswith("राजा"))


def test_the_search_key_finds_the_very_term_first(linguist, project_path):
    with Workspace(project_path) as workspace:
        words = ("river bank", "rivers", "River", "deep")
        propose(workspace, COMPARABLE, [LexiconEntry(english, "नदी") for english in words])
    page = linguist.window.lexicon.page
    linguist.press("Ctrl+4", "Ctrl+F", *"river")
    linguist.wait()
    assert [each.english for each in page.rows.rows] == ["River", "river bank", "rivers"]
    assert page.table.columnWidth(4) >= page.table.sizeHintForColumn(4)
    linguist.press("Ctrl+1", "Ctrl+F")
    assert linguist.window.browsing.list.search.hasFocus()
