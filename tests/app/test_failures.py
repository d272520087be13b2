"""Real failures of disks and files, met by the commands."""

import os
import random
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from app.log import UNEXPECTED, log_path
from app.workspace import Workspace
from models.corpus.decisions import Note
from models.errors import SangamError
from models.folders import cache_folder
from models.store.backups import backups
from models.store.format import needs_upgrade
from models.store.project import Project
from tests.old_projects import format_1

resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def no_room_past(size):
    """Writes past this size fail, in every file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_copy(path):
    """In a read-only folder, for a user whom that binds."""
    with tempfile.TemporaryDirectory() as folder:
        copy, user = Path(shutil.copy(path, folder)), os.geteuid()
        copy.chmod(0o666)
        copy.parent.chmod(0o555)
        os.seteuid(user or NOBODY)
        try:
            yield copy
        finally:
            os.seteuid(user)


def note(project, text="देखें"):
    project.history.record("Edit note", [(1, Note(text))])


def test_an_import_that_fills_the_disk_changes_nothing(sangam, project_path, tmp_path):
    more = tmp_path / "more.tsv"
    more.write_text("".join(f"River {n} is deep.\tनदी {n} गहरी है।\n" for n in range(2000)), "utf-8")
    before, new = project_path.read_bytes(), tmp_path / "new.sangam"
    with no_room_past(len(before) + 8192):
        outcomes = [sangam("import", path, more) for path in (project_path, new)]
    for status, _, message in outcomes:
        assert status == 1 and "has room" in message and message.count("\n") == 1
    assert project_path.read_bytes() == before
    assert [it.name for it in tmp_path.glob("*.sangam*")] == [project_path.name]
    assert sangam("import", project_path, more)[0] == 0


def test_an_older_project_is_not_upgraded_without_its_backup(sangam, tmp_path):
    old = format_1(tmp_path / "old.sangam")
    before = old.read_bytes()
    with no_room_past(8192):
        status, _, message = sangam("dictionaries", "list", old)
    assert status == 1 and "no backup could be made" in message and old.read_bytes() == before
    assert sangam("dictionaries", "list", old)[0] == 0
    assert [each.occasion for each in backups(old)] == ["upgrade"]


def test_a_read_only_folder_can_be_read_but_not_saved_in(project_path):
    with read_only_copy(project_path) as copy, Project(copy) as project:
        assert project.pair(1).english.forms[0] == "Ram"
        with pytest.raises(SangamError, match="folder is read-only, so the change was not saved"):
            note(project)
        assert project.pair(1).annotation.note == ""


def test_an_older_project_opens_where_it_cannot_be_upgraded(tmp_path, monkeypatch):
    old = format_1(tmp_path / "old.sangam")
    before = old.read_bytes()
    with Project(Path(shutil.copy(old, tmp_path / "writable"))) as upgraded:
        pairs = upgraded.pairs(upgraded.sentence_ids().tolist())
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o777)
        monkeypatch.setenv("SANGAM_HOME", home)
        with read_only_copy(old) as copy, Project(copy) as project:
            assert project.pairs(project.sentence_ids().tolist()) == pairs
            with pytest.raises(SangamError, match=r"old.sangam: the file is read-only"):
                project.history.undo()
            assert copy.read_bytes() == before and not needs_upgrade(copy)


def test_work_goes_on_when_a_vanished_folder_is_back(project_path, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    with Project(Path(shutil.copy(project_path, drive))) as project:
        note(project, "before")
        drive.rename(tmp_path / "away")
        drive.mkdir()
        for _ in range(2):
            with pytest.raises(SangamError, match="no longer there"):
                note(project, "lost")
        assert not any(drive.iterdir())
        drive.rmdir()
        (tmp_path / "away").rename(drive)
        assert project.pair(1).annotation.note == "before"
        note(project, "after")


def test_a_copy_of_the_one_file_is_complete(project_path, tmp_path, monkeypatch):
    with Project(project_path) as project:
        note(project)
    assert list(tmp_path.glob("*.sangam*")) == [project_path]
    monkeypatch.setenv("SANGAM_HOME", str(tmp_path / "another machine"))
    with Project(Path(shutil.copy(project_path, tmp_path / "copy"))) as copy:
        assert copy.pair(1).annotation.note == "देखें"
        assert copy.history.undo().name == "Edit note"


def spoilt(sound, chance):
    """Cut short, or with a stretch of zeros or noise."""
    start, size = chance.randrange(len(sound)), chance.choice((8, 512, 4096))
    if size == 8:
        start = min(start | 0xFFF, len(sound)) - chance.randrange(8, 200)  # Among a page's rows.
    if chance.random() < 0.1:
        return sound[:start]
    start -= start % size
    noise = chance.choice((bytes, chance.randbytes))(size)
    return (sound[:start] + noise + sound[start + size :])[: len(sound)]


def test_damage_anywhere_gets_a_sentence_and_the_file_is_left_alone(sangam, project_path):
    with Project(project_path) as project:
        note(project)
    sound, chance, refused = project_path.read_bytes(), random.Random(1), 0
    for _ in range(int(os.environ.get("SANGAM_DAMAGE_RUNS", 20))):
        project_path.write_bytes(damaged := spoilt(sound, chance))
        for command in (["export", "--format", "tsv", "--decisions-only"], ["backup"]):
            status, _, message = sangam(*command, project_path)
            assert UNEXPECTED not in message
            assert not status or (message.count("\n") == 1 and project_path.name in message)
            refused += status
        assert project_path.read_bytes() == damaged
    assert refused > 5


def test_a_ruined_project_is_restored_by_command(sangam, project_path, tmp_path):
    new = tmp_path / "new.sangam"
    assert "there is no backup" in sangam("restore", project_path, new)[2]
    assert sangam("backup", project_path)[0] == 0
    project_path.write_bytes(bytes(5000))
    assert "is damaged; restore a backup" in sangam("backup", project_path)[2]
    assert sangam("backup", project_path, "--list")[1].split("\t")[1] == "manual"
    assert sangam("restore", project_path, new)[0] == 0
    assert "already a file" in sangam("restore", project_path, new)[2]
    with Project(new) as project:
        assert len(project.sentence_ids()) == 6


def test_a_write_worked_out_from_what_another_has_changed_is_refused(sangam, project_path):
    with Project(project_path) as slow, Project(project_path) as blind:
        slow.pair(1)
        assert sangam("lexicon", "add", project_path, "river", "नदी")[0] == 0
        for step in (slow.history.undo, lambda: note(slow)):
            with pytest.raises(SangamError, match="another program changed the project"):
                step()
        note(blind)
        change, actions = slow.shared.catch_up()
        assert (change.sentence_ids, change.kinds, len(actions)) == ((1,), {"lexicon", "note"}, 2)
        note(slow, "mine")


def test_a_command_rebuilds_a_cache_that_is_damaged_anywhere_or_deleted_under_it(
    sangam, project_path, monkeypatch
):
    def links():
        return sangam("export", project_path, "--format", "pharaoh", "--search", "the")[:2]

    expected, chance = links(), random.Random(2)
    assert expected[0] == 0 and "0-0" in expected[1]
    for table in ("results", "artefacts"):
        (file,) = cache_folder().glob("*.sqlite")
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(f"UPDATE {table} SET body = randomblob(length(body))")
            connection.execute("DELETE FROM results WHERE sentence_id = 1")
        assert links() == expected and not file.exists()
    (file,) = cache_folder().glob("*.sqlite")
    whole = file.read_bytes()
    file.write_bytes(whole[:8192] + chance.randbytes(len(whole) - 8192))
    learn, accidents = Workspace.learn, [cache_folder()]

    def learn_and_lose(*arguments):
        failures = learn(*arguments)
        if accidents:
            shutil.rmtree(accidents.pop())
        return failures

    monkeypatch.setattr(Workspace, "learn", learn_and_lose)
    assert links() == expected and not accidents


def test_a_bug_in_a_command_gets_a_sentence_and_a_log(sangam, project_path, monkeypatch):
    monkeypatch.setattr(Project, "__init__", lambda *_: 1 / 0)
    status, _, message = sangam("backup", project_path)
    assert status == 1 and message.startswith(UNEXPECTED) and "Traceback" not in message
    assert "ZeroDivisionError" in log_path().read_text() and "_back_up" in log_path().read_text()
