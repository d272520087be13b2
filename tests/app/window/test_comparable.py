from PySide6.QtWidgets import QComboBox

from app.proposals import open_proposals
from app.window.resources import ALIGNING
from app.workspace import Workspace
from models.lexicon.entries import COMPARABLE
from tests.comparable import deacc_folder
from widgets.file_field import FileField

COMMAND = "Lexicon › Find entries in comparable corpora…"


def test_a_search_proposes_entries_and_saves_its_file(start, project_path, tmp_path):
    folder, saved = deacc_folder(tmp_path / "deacc"), tmp_path / "found.txt"
    linguist = start(project_path)
    linguist.desk.jobs.cancel(ALIGNING)
    shown = []
    linguist.desk.entries_wanted.connect(shown.append)
    linguist.choose(COMMAND)
    form = linguist.dialog()
    lines = {field.accessibleName(): field.line for field in form.findChildren(FileField)}
    form.accept()
    assert form.error.text() == "Fill in “English”."
    form.findChild(QComboBox).setCurrentText("A DEACC folder")
    assert not lines["English"].isVisible()
    lines["Folder"].setText(str(folder))
    lines["Save as"].setText(str(project_path))
    form.accept()
    assert "exists already" in form.error.text()
    lines["Save as"].setText(str(saved))
    form.accept()
    linguist.wait(lambda: shown)
    assert shown == [COMPARABLE]
    assert "coracle^nc|डोंगी^nc" in saved.read_text(encoding="utf-8")
    with Workspace(project_path) as workspace:
        assert ("coracle", "डोंगी") in [(e.english, e.hindi) for e in open_proposals(workspace)]
    linguist.choose(COMMAND)
    assert linguist.dialog().focusWidget().text() == str(folder)
    linguist.dialog().reject()
