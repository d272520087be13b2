from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from app.window.resources import ALIGNING
from models.corpus.pair import Link
from models.formats.export.catalogue import FORMATS
from models.store.project import Project
from widgets.command_list import commands
from widgets.theme import DARK, colours


def drop(linguist, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file) for file in files])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    linguist.frame.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))


def test_from_the_sample_to_an_own_corpus_and_back_after_a_restart(start, tmp_path):
    english, hindi = tmp_path / "aiE", tmp_path / "aiH"
    english.write_text("What is intelligence?\nThere are two rooms.\n")
    hindi.write_text("buxXi kyA hE?\nvahAz xo kamare hEM.\n")
    linguist = start(None)
    assert len(linguist.window.browsing.ids) == 150
    assert linguist.frame.banner.isVisible()
    terms = {term.english: term.hindi for term in linguist.desk.project.lexicon() if term.domain}
    assert terms["cell wall"] == "कोशिका भित्ति"

    drop(linguist, hindi, english)
    linguist.wait(linguist.dialog().is_ready)
    linguist.answer()
    linguist.wait(lambda: linguist.desk.project.path.name == "ai.sangam")
    linguist.activate(linguist.frame)
    linguist.wait()
    assert linguist.cell("intelligence", "Dictionary").text == "बुद्धि"
    linguist.press("PgDown", "1", "L", "Ctrl+T", "Ctrl++")
    linguist.choose("View › Theme › Dark")
    linguist.choose("View › Hindi script › IAST")
    linguist.choose("Resources › Columns › Identical")

    linguist = start(None)
    assert linguist.desk.shown.pair.annotation.links == (Link((0,), (0,)),)
    assert linguist.cell("There", "Reference").text == "vahām̐"
    assert colours() is DARK
    model = linguist.page.grid.scrolling.model()
    rows = [model.headerData(row, Qt.Orientation.Vertical) for row in range(model.rowCount())]
    assert rows[:2] == ["Anchor", "Dictionary"] and "Identical" not in rows
    linguist.press("Ctrl+E")
    form = linguist.dialog()
    form.formats.setCurrentRow(list(FORMATS).index("pharaoh"))
    form.place.line.setText(str(tmp_path / "out.links"))
    linguist.answer()
    linguist.wait()
    assert (tmp_path / "out.links").read_text().splitlines()[1].startswith("0-0")


def test_switching_during_a_job_shows_nothing_of_the_old_project(
    start, project_path, sangam, tmp_path
):
    table = tmp_path / "other.tsv"
    table.write_text("Go.\tजाओ।\n", encoding="utf-8")
    sangam("import", tmp_path / "other.sangam", table)
    linguist = start(project_path)
    assert linguist.desk.jobs.running() == [ALIGNING]
    drop(linguist, tmp_path / "other.sangam")
    linguist.wait()
    assert len(linguist.desk.shown.results.analysis.english) == 2
    linguist.press("F5", "Ctrl+W")
    assert linguist.frame.welcome.isVisible() and linguist.desk.jobs.idle()
    with Project(project_path) as project:
        assert project.history.step_names() == ("Import story", None)


def test_a_file_that_is_no_project_leaves_the_open_one_open(linguist, tmp_path, project_path):
    (tmp_path / "notes.sangam").write_text("notes " * 50)
    drop(linguist, tmp_path / "notes.sangam")
    assert "not a Sangam project" in linguist.complaint()
    assert linguist.desk.project.path == project_path


def test_undoing_the_import_leaves_a_window_that_still_works(linguist):
    linguist.press("Ctrl+Z", "Space", "Return", "U", "PgDown", "F5", "Ctrl+G")
    assert linguist.desk.shown is None
    linguist.press("Ctrl+Y")
    assert linguist.desk.shown.pair.id == 1


def test_no_two_commands_share_a_key_in_one_place(linguist):
    claims = [
        (key.toString(), place)
        for menu in linguist.frame.main_menus
        for _, action in commands(menu)
        for key in action.shortcuts()
        for place in (
            [each for each in action.associatedObjects() if not each.inherits("QMenu")] or [None]
        )
    ]
    everywhere = {key for key, place in claims if place is None}
    assert len(claims) == len(set(claims))
    assert everywhere.isdisjoint(key for key, place in claims if place)
