from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from models.corpus.decisions import RuleFileChange
from models.errors import SangamError
from models.store import backups as module
from models.store.backups import Backup, back_up, backups, is_backed_up, restore, surplus
from models.store.format import identity
from models.store.project import Project
from models.store.sqlite import DamagedFileError


def write(project, text):
    project.history.record("Edit", [(None, RuleFileChange("bank.clp", text))])


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "राम's [work].sangam", create=True) as project:
        write(project, "; किनारा")
        yield project


def rules_in(backup, target):
    restore(backup.file, target)
    with Project(target) as restored:
        return restored.rule_files()["bank.clp"]


def test_a_backup_outlives_its_project(project, tmp_path):
    assert not is_backed_up(project.path)
    made, old = back_up(project.path, "merge"), identity(project.path)
    assert is_backed_up(project.path)
    write(project, "; later")
    project.close()
    project.path.unlink()
    assert backups(project.path) == backups() == [made]
    assert rules_in(made, project.path) == "; किनारा"
    assert identity(project.path) != old


def test_an_edit_during_the_copy_neither_waits_nor_tears_it(project, tmp_path, monkeypatch):
    monkeypatch.setattr("models.store.sqlite._PAUSE_SECONDS", 0)
    write(project, "x" * 2_000_000)
    edits = ["; second", "; first"]

    def edit(stage, done, total):
        if stage == "Copying" and done < total and edits:
            write(project, edits.pop())

    assert rules_in(back_up(project.path, "routine", edit), tmp_path / "new") == "; second"


def test_a_damaged_project_makes_no_backup_and_displaces_none(project):
    good = back_up(project.path, "routine")
    project.close()
    with project.path.open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    before = project.path.read_bytes()
    with pytest.raises(DamagedFileError, match=r"work\].sangam: the file is damaged"):
        back_up(project.path, "routine")
    assert backups(project.path) == [good] and project.path.read_bytes() == before
    assert len(list(good.file.parent.iterdir())) == 2


@pytest.mark.parametrize("spoil", [lambda it: it[:-9], lambda it: it[:500] + b"oops" + it[504:]])
def test_a_damaged_backup_restores_nothing(project, tmp_path, spoil):
    made = back_up(project.path, "manual")
    made.file.write_bytes(spoil(made.file.read_bytes()))
    with pytest.raises(SangamError, match="this backup is damaged"):
        restore(made.file, tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_restoring_never_replaces_a_file(project):
    with pytest.raises(SangamError, match="already a file"):
        restore(back_up(project.path, "manual").file, project.path)


def test_old_backups_are_rotated_but_not_by_a_new_project_at_the_path(project):
    made = [back_up(project.path, "routine") for _ in range(7)]
    assert backups(project.path)[:5] == made[:1:-1] and not made[0].file.exists()
    project.close()
    project.path.unlink()
    Project(project.path, create=True).close()
    back_up(project.path, "routine")
    assert made[2].file.exists()


def a_year(size):
    """Four a day, each day; that of 3 March was made before a merge."""
    kept = []
    for step in range(365 * 4):
        day, hour = divmod(step, 4)
        time = datetime(2027, 1, 1, 10 + hour).astimezone(UTC) + timedelta(days=day)
        occasion = "merge" if step == 61 * 4 else "routine"
        kept.append(Backup(Path(str(step)), Path(), time, occasion, size))
        dropped = surplus(kept, kept[-1])
        kept = [each for each in kept if each not in dropped]
    return [f"{each.time.astimezone():%d %b}" for each in kept]


def test_a_year_leaves_the_latest_the_days_the_months_and_the_merge():
    assert ", ".join(a_year(1)) == (
        "31 Jan, 28 Feb, 03 Mar, 31 Mar, 30 Apr, 31 May, 30 Jun, 31 Jul, 31 Aug, 30 Sep, 31 Oct, "
        "30 Nov, 25 Dec, 26 Dec, 27 Dec, 28 Dec, 29 Dec, 30 Dec, 31 Dec, 31 Dec, 31 Dec, 31 Dec"
    )
    assert a_year(module.MOST_BYTES) == ["31 Dec", "31 Dec"]
