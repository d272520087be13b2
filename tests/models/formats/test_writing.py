import subprocess
import sys

import pytest

from models.errors import SangamError
from models.formats.writing import MANIFEST, replacing, settle, write_folders, write_whole


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
        if path.name != MANIFEST
    }


def folders(text, *numbers):
    return [(f"2.{number}", {"E_sentence": text}) for number in numbers]


def cancelled(*first):
    yield from first
    raise KeyboardInterrupt


def test_what_is_cancelled_leaves_all_as_it_was(tmp_path):
    write_whole(tmp_path / "a.en", ["old"])
    write_folders(tmp_path / "out", folders("old", 1, 2))
    before = tree(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "a.en", cancelled("new"))
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "a.en", tmp_path / "a.hi") as new:
        new[0].write_text("new")
        raise KeyboardInterrupt
    for name in ("out", "other"):
        with pytest.raises(KeyboardInterrupt):
            write_folders(tmp_path / name, cancelled(*folders("new", 1)))
    assert tree(tmp_path) == before


def test_one_file_that_cannot_be_replaced_saves_the_others(tmp_path):
    write_whole(tmp_path / "a.en", ["old"])
    with (
        pytest.raises(SangamError, match=r"a\.hi: this is a project file"),
        replacing(tmp_path / "a.en", tmp_path / "a.hi") as new,
    ):
        for path in new:
            path.write_text("new")
        (tmp_path / "a.hi").write_bytes(b"SQLite format 3\0")
    assert (tmp_path / "a.en").read_text() == "old"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_private_file_stays_private_and_a_name_may_be_long(tmp_path):
    path = tmp_path / ("क" * 84)
    path.touch(0o600)
    write_whole(path, ["new"])
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_stale_sentences_go_and_the_users_files_stay(tmp_path):
    write_folders(tmp_path, folders("old", 1, 2, 3))
    (tmp_path / "2.9").mkdir()
    mine = {"notes.txt": "mine", "2.1/notes": "mine", "2.3/notes": "mine", "2.9/E_sentence": "mine"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    write_folders(tmp_path, folders("new", 1))
    after = {**mine, "2.1/E_sentence": "new", "2.1": False, "2.3": False, "2.9": False}
    assert tree(tmp_path) == after
    with pytest.raises(SangamError, match="not from an export by Sangam"):
        write_folders(tmp_path, folders("newer", 1, 9))
    assert tree(tmp_path) == after


_KILLED = """
import os, pathlib, sys
from models.formats.writing import write_folders
method, calls = sys.argv[2], []
original = getattr(pathlib.Path, method)
def dying(*arguments):
    calls.append(original(*arguments))
    if len(calls) == 2:
        os._exit(9)
setattr(pathlib.Path, method, dying)
write_folders(pathlib.Path(sys.argv[1]), [(f"2.{n}", {"E_sentence": "new"}) for n in (1, 2, 4)])
"""


@pytest.mark.parametrize(
    ("during", "left"),
    [("write_bytes", folders("old", 1, 2, 3)), ("replace", folders("new", 1, 2, 4))],
)
def test_a_killed_export_is_settled_as_all_old_or_all_new(tmp_path, during, left):
    write_folders(tmp_path / "out", folders("old", 1, 2, 3))
    assert subprocess.call([sys.executable, "-c", _KILLED, tmp_path / "out", during]) == 9
    settle(tmp_path / "out")
    write_folders(tmp_path / "expected", left)
    assert tree(tmp_path / "out") == tree(tmp_path / "expected")
