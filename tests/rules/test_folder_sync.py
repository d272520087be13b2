import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import SangamError
from rules.folder_sync import Clash, FolderSync


class Pairing:
    """A project's files and a folder, kept in step as the window keeps them."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.sync = folder, FolderSync(folder, {})
        self.files, self.history = {}, set()

    def run(self):
        self.history.update(self.files.items())
        outcome = self.sync.run(self.files, lambda *version: version in self.history)
        if outcome.incoming:
            merged = self.files | outcome.incoming
            self.files = {name: text for name, text in merged.items() if text is not None}
            return self.run()
        return outcome

    def on_disk(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


@pytest.fixture
def both(tmp_path):
    return Pairing(tmp_path / "नियम")


def test_additions_edits_and_deletions_go_both_ways(both):
    both.files = {"bank.clp": "; तट\n"}
    (both.folder / "run.clp").write_bytes(b"; run\n")
    (both.folder / "notes.txt").write_bytes(b"mine")
    both.run()
    assert both.files == {"bank.clp": "; तट\n", "run.clp": "; run\n"}
    assert both.on_disk()["bank.clp"] == "; तट\n".encode()
    both.files["run.clp"] = "; ran\n"
    (both.folder / "bank.clp").unlink()
    both.run()
    assert (both.files, both.on_disk()["run.clp"]) == ({"run.clp": "; ran\n"}, b"; ran\n")
    both.files = {}
    both.run()
    assert both.on_disk() == {"notes.txt": b"mine"}


def test_lines_that_were_not_edited_keep_their_bytes(both):
    old = b"\xef\xbb\xbf; caf\xe9\r\n(defrule a\r\n; odd\n  wata)"
    (both.folder / "bank.clp").write_bytes(old)
    both.run()
    both.files["bank.clp"] = both.files["bank.clp"].replace("defrule a", "defrule b\n(x)")
    both.run()
    assert both.on_disk() == {"bank.clp": old.replace(b"defrule a", b"defrule b\r\n(x)")}


def test_a_clash_changes_neither_side_until_one_is_chosen(both):
    both.files = {"bank.clp": "first"}
    both.run()
    both.sync = FolderSync(both.folder, both.sync.agreed)
    both.files = {"bank.clp": "ours"}
    (both.folder / "bank.clp").write_bytes(b"theirs")
    (clash,) = both.run().clashes
    assert clash == Clash("bank.clp", "ours", "theirs")
    assert (both.files, both.on_disk()) == ({"bank.clp": "ours"}, {"bank.clp": b"theirs"})
    (both.folder / "bank.clp").write_bytes(b"theirs, again")
    with pytest.raises(SangamError, match="other text"):
        both.sync.keep_project(clash)
    both.sync.keep_project(*both.run().clashes)
    assert (both.run().clashes, both.on_disk()) == ([], {"bank.clp": b"ours"})


def test_undoing_what_came_from_the_folder_does_not_destroy_it(both):
    (both.folder / "bank.clp").write_bytes(b"a year's work")
    both.run()
    both.files, both.history = {}, set()
    assert both.run().clashes == [Clash("bank.clp", None, "a year's work")]


def test_a_missing_folder_or_an_unreadable_file_deletes_nothing(both):
    both.files = {"bank.clp": "ours"}
    both.run()
    (both.folder / "bank.clp").write_bytes(b"\0")
    assert "not UTF-8 text" in both.run().problems[0]
    both.folder.rename(both.folder.with_name("gone"))
    with pytest.raises(SangamError, match="cannot be read as a folder"):
        both.run()
    assert both.files == {"bank.clp": "ours"}


@pytest.mark.parametrize(
    "name",
    ["../out.clp", "..\\out.clp", "{}/out.clp", "C:out.clp", "a.sh", ".clp", "a\0.clp", ".."],
)
def test_a_name_from_a_project_cannot_leave_the_folder(both, tmp_path, name):
    both.files = {name.format(tmp_path): "text"}
    assert "cannot be a file's name" in both.run().problems[0]
    assert list(tmp_path.rglob("*")) == [both.folder]


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights there.")
def test_a_link_in_the_folder_is_not_written_through(both, tmp_path):
    outside = tmp_path / "outside"
    outside.write_bytes(b"theirs")
    (both.folder / "bank.clp").symlink_to(outside)
    both.run()
    both.files["bank.clp"] = "ours"
    both.run()
    assert (outside.read_bytes(), both.on_disk()) == (b"theirs", {"bank.clp": b"ours"})


@given(st.lists(st.text("a;\n तट\u2028\x0c"), min_size=1, max_size=4), st.binary(max_size=8))
def test_what_is_written_is_read_back_as_it_was(tmp_path_factory, texts, stray):
    both = Pairing(tmp_path_factory.mktemp("sync") / "rules")
    (both.folder / "a.clp").write_bytes(b";" + stray.replace(b"\0", b"") + b"\r\n\r")
    both.run()
    for text in texts:
        both.files["a.clp"] = wanted = both.files["a.clp"] + text
        both.run()
        assert (both.run().clashes, both.files["a.clp"]) == ([], wanted)
