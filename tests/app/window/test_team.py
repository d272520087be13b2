from PySide6.QtWidgets import QFileDialog

from app.window.resources import ALIGNING
from models.corpus import decisions as d
from models.corpus.pair import Link
from models.store.project import Project


def test_a_part_goes_out_comes_back_and_is_adjudicated_by_keys(start, project_path):
    linguist = start(project_path)
    desk, page = linguist.desk, linguist.window.team.page
    desk.jobs.cancel(ALIGNING)
    desk.project.history.annotator = "Meera"
    linguist.choose("Annotate › Team › Give out a part…")
    linguist.answer(Pairs="1-9")
    assert "run from 1 to 6" in linguist.dialog().error.text()
    linguist.dialog().focusWidget().setText("1-2")
    linguist.press("Return")
    linguist.wait()
    assert linguist.complaint().endswith("Pairs: 2.")
    part = project_path.with_stem(f"{project_path.stem} part")
    with Project(part, annotator="Ravi") as theirs:
        theirs.history.record("Link", [(1, d.Confirm((4,), (3,))), (2, d.Confirm((1,), (0,)))])
    desk.record("Link", [(1, d.Confirm((4,), (1,))), (2, d.Confirm((1,), (0, 1)))])
    linguist.choose("Annotate › Team › Merge a colleague's file…")
    chooser = linguist.dialog()
    assert isinstance(chooser, QFileDialog)
    chooser.fileSelected.emit(str(part))
    chooser.reject()
    linguist.wait(lambda: page.disputes.current())
    assert linguist.complaint().endswith("Team page: 2.")
    assert [each.answer.toPlainText() for each in page.disputes.sides] == [
        "bank = नदी",
        "bank = किनारे",
    ]
    linguist.press("Ctrl+8", "2", "1")
    assert [pair.annotation.links for pair in desk.project.pairs([1, 2])] == [
        (Link((4,), (3,)),),
        (Link((1,), (0, 1)),),
    ]
    linguist.press("Ctrl+Z")
    linguist.wait(lambda: page.disputes.current())
    assert (linguist.frame.pages.currentWidget(), page.disputes.current().sentence_id) == (page, 2)
    linguist.choose("Annotate › Team › Agreement")
    linguist.wait(lambda: page.agreement.f1.bars)
    assert [(bar.name, bar.value) for bar in page.agreement.f1.bars] == [("Meera, Ravi", 40)]
    linguist.choose("Annotate › Team › Progress")
    linguist.wait(lambda: page.progress.annotators.lines)
    assert page.progress.rows.rows[0].worked == {"Meera": 2, "Ravi": 2}
