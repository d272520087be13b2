from app.window.resources import ALIGNING
from models.corpus.decisions import Confirm, DoubtfulBead
from models.corpus.document import Document
from models.corpus.pair import Link
from models.store.project import Project
from widgets.sentence_list import Wanted

ENGLISH = ["The king came.", "Ram went home. Sita read a book.", "The river is deep.", "Birds fly."]
HINDI = ["राजा आया।", "राम घर गया। सीता ने किताब पढ़ी।", "नदी गहरी है। पक्षी उड़ते हैं।", ""]


def test_sentences_are_paired_by_keyboard_and_it_lasts(start, tmp_path):
    path = tmp_path / "story.sangam"
    with Project(path, create=True) as project:
        made = [(1, Confirm((4,), (4,))), (1, DoubtfulBead(0.5)), (3, DoubtfulBead(0.4))]
        project.history.add_documents([Document("story", ENGLISH, HINDI, HINDI, decisions=made)])
    linguist = start(path)
    linguist.desk.jobs.cancel(ALIGNING)
    desk, page, browsing = linguist.desk, linguist.window.beads.page, linguist.window.browsing

    def shown():
        view, count = linguist.window.beads.view, len(linguist.window.browsing.ids)
        assert view.isVisible()
        assert view.bead(view.row).pair == linguist.desk.shown.pair
        return [
            (view.bead(n).pair.english.text, view.bead(n).pair.hindi.text) for n in range(count)
        ]

    browsing.list.wanted.setCurrentText(Wanted.DOUBTFUL.value)
    browsing.list.filter_changed.emit()
    assert browsing.rows.ids.tolist() == [2, 4]
    linguist.press("Ctrl+3", "Home", "N")
    assert (desk.shown.pair.id, page.summary.text()) == (2, "story · 4 pairs, 2 doubtful")
    start_state = shown()
    linguist.press("S", "Down")
    assert desk.shown.pair.annotation.links == (Link((0,), (0,)),)
    assert desk.shown.pair.id in desk.cache.search.find(["Sita"])
    linguist.press("Return", "Up", "Ctrl+Down")
    right = [
        ("The king came.", "राजा आया।"),
        ("Ram went home.", "राम घर गया।"),
        ("Sita read a book.", "सीता ने किताब पढ़ी।"),
        ("The river is deep.", "नदी गहरी है।"),
        ("Birds fly.", "पक्षी उड़ते हैं।"),
    ]
    assert shown() == right
    assert browsing.rows.ids.tolist() == [browsing.ids[4]]
    linguist.press("Right", "Tab", "Right", "Right", "S")
    assert shown()[3:5] == [("The river", "नदी"), ("is deep.", "गहरी है।")]
    linguist.press("M", "X")
    assert shown()[3] == ("Birds fly.", "नदी गहरी है।")
    linguist.press("Ctrl+Z", "End", "M")
    assert linguist.frame.statusBar().currentMessage() == "This is the last pair of its document."
    assert shown() == right

    linguist = start(path)
    linguist.desk.jobs.cancel(ALIGNING)
    linguist.press("Ctrl+3")
    assert shown() == right
    linguist.press(*["Ctrl+Z"] * 5)
    assert shown() == start_state
    linguist.press("Home", "Shift+R")
    linguist.wait(lambda: "realigned" in linguist.frame.statusBar().currentMessage())
    assert shown() == [*start_state[:2], *right[3:]]
