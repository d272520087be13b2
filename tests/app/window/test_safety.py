import shutil
import sys
import threading

import pytest
from PySide6.QtWidgets import QMessageBox

from app.log import UNEXPECTED, log_path
from app.window.backups import BACKING_UP
from app.window.errors import Errors
from app.window.jobs import Jobs
from app.window.lock import WindowLock
from app.window.resources import ALIGNING, Resources
from models.corpus.decisions import AnchorRulesChange, Note
from models.errors import SangamError
from models.folders import cache_folder
from models.store.backups import back_up, backups
from models.store.project import Project

moves_an_open_file = pytest.mark.skipif(sys.platform == "win32", reason="Windows allows none.")


@pytest.fixture
def quiet(monkeypatch):
    """No resource runs, and no lane starts: none of this needs their output."""
    monkeypatch.setattr(Resources, "align", lambda _: None)
    monkeypatch.setattr(Jobs, "ask", lambda *_, **__: None)


@pytest.fixture
def linguist(quiet, start, project_path):
    return start(project_path)


def look(linguist):
    for _ in range(2):
        linguist.window.watching.look()


def test_a_second_window_is_refused_until_the_first_closes(quiet, start, project_path, tmp_path):
    first = WindowLock(project_path)
    linguist = start(project_path)
    assert "open in another Sangam window" in linguist.complaint() and not linguist.desk.is_open
    first.release()
    linguist.desk.open(project_path)
    linguist.desk.open(project_path)
    assert not linguist.desk.jobs.running()
    with pytest.raises(SangamError):
        WindowLock(project_path)
    linguist.press("Ctrl+W")
    assert not list(tmp_path.glob(".*.lock"))


def test_after_a_crash_the_project_is_checked_and_a_damaged_one_restored(
    quiet, start, project_path
):
    back_up(project_path, "manual")
    with Project(project_path) as project:
        project.history.record("Edit", [(None, AnchorRulesChange("marker"))])
    project_path.write_bytes(project_path.read_bytes().replace(b'"marker"}', b'"marker\0\0'))
    damaged = project_path.read_bytes()
    project_path.with_name(f".{project_path.name}.lock").write_text("1\nsangam\nanother machine\n")
    linguist = start(project_path)
    assert linguist.desk.jobs.running() == [BACKING_UP]
    linguist.wait()
    assert linguist.dialog().windowTitle() == "Restore a backup"
    linguist.answer()
    linguist.wait(lambda: linguist.desk.project.path != project_path)
    assert linguist.desk.project.history.step_names() == ("Import story", None)
    assert project_path.read_bytes() == damaged and len(backups(project_path)) == 1


def test_a_routine_backup_is_made_only_of_a_project_that_has_changed(linguist, project_path):
    timer = linguist.window.backups.timer
    assert timer.isActive()
    timer.timeout.emit()
    linguist.wait()
    assert [each.occasion for each in backups(project_path)] == ["routine"]
    timer.timeout.emit()
    assert linguist.desk.jobs.idle()
    linguist.press("B")
    timer.timeout.emit()
    assert linguist.desk.jobs.running() == [BACKING_UP]


def test_a_command_works_on_an_open_project_and_is_never_undone_unasked(
    linguist, project_path, sangam, tmp_path
):
    (tmp_path / "more.tsv").write_text("Go.\tजाओ।\n", "utf-8")
    linguist.press("PgDown", "B")
    assert sangam("import", project_path, tmp_path / "more.tsv")[0] == 0
    look(linguist)
    assert (len(linguist.window.browsing.ids), linguist.desk.shown.pair.id) == (7, 2)
    linguist.press("N", "Ctrl+Z", "Ctrl+Z")
    assert linguist.desk.project.history.step_names()[0] == "Import more"
    linguist.answer()
    assert linguist.desk.project.history.step_names() == ("Mark bad pair", "Import more")


def test_a_form_outlasts_a_command_unless_that_changes_its_pair(linguist, project_path, sangam):
    linguist.press("M")
    assert sangam("lexicon", "add", project_path, "river", "नदी")[0] == 0
    look(linguist)
    linguist.answer(Note="mine")
    assert linguist.desk.shown.pair.annotation.note == "mine"
    linguist.press("M")
    form = linguist.dialog()
    with Project(project_path) as other:
        other.history.record("Edit note", [(1, Note("theirs"))])
    look(linguist)
    assert not form.isVisible() and linguist.desk.shown.pair.annotation.note == "theirs"


@moves_an_open_file
def test_a_vanished_file_is_shown_and_what_was_typed_is_saved_on_its_return(
    linguist, project_path, tmp_path, qtbot
):
    file, alarm = linguist.window.rule_lab.file, linguist.window.watching.alarm
    file.open("bank.clp")
    project_path.rename(tmp_path / "away")
    file.editor.area.insertPlainText("(defrule half")
    with qtbot.captureExceptions() as raised:
        file.editor.flush()
    assert "no longer there" in str(raised[0][1])
    look(linguist)
    assert alarm.isVisible()
    (tmp_path / "away").rename(project_path)
    look(linguist)
    assert not alarm.isVisible()
    assert linguist.desk.project.rule_files() == {"bank.clp": "(defrule half"}


@moves_an_open_file
def test_a_file_replaced_by_another_copy_is_opened_again(linguist, project_path, tmp_path):
    older = shutil.copy(project_path, tmp_path / "older")
    linguist.press("B")
    older.replace(project_path)
    look(linguist)
    assert "replaced while it was open" in linguist.complaint()
    assert not linguist.desk.shown.pair.annotation.bad_pair


def test_a_rule_is_saved_though_the_typing_never_pauses(linguist):
    file = linguist.window.rule_lab.file
    file.open("bank.clp")

    def saved_while_typing():
        file.editor.area.insertPlainText("x")
        return linguist.desk.project.rule_files()

    linguist.wait(saved_while_typing)


@moves_an_open_file
def test_a_cache_deleted_while_open_is_rebuilt(linguist, monkeypatch):
    monkeypatch.setattr(Resources, "align", lambda _: aligned.append(ALIGNING))
    aligned = []
    shutil.rmtree(cache_folder())
    linguist.press("PgDown", "B")
    look(linguist)
    assert aligned == [ALIGNING] and not linguist.desk.cache.is_lost()
    assert linguist.desk.shown.pair.annotation.bad_pair


def test_bugs_on_any_thread_or_in_a_job_get_a_dialog_and_a_log(linguist, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    monkeypatch.setattr("faulthandler.enable", lambda file: file.close())
    Errors(linguist.frame).install()
    action = linguist.frame.add_action("Help", "Fail", lambda: 1 / 0)
    thread = threading.Thread(target=lambda: {}["thread"])
    for fail, cause in (
        (lambda: (action.trigger(), action.trigger()), "ZeroDivisionError"),
        (lambda: (thread.start(), thread.join()), "KeyError"),
        (lambda: linguist.desk.jobs.start("Job", divmod, done=print), "TypeError"),
    ):
        fail()
        linguist.wait(
            lambda: any(it.isVisible() for it in linguist.frame.findChildren(QMessageBox))
        )
        assert linguist.complaint().startswith(f"{UNEXPECTED} ({cause}")
        assert cause in log_path().read_text("utf-8")
    linguist.press("B")
    assert linguist.desk.shown.pair.annotation.bad_pair
