import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st

from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.editing import retype
from models.corpus.pair import Language, Link
from models.corpus.status import Status, status_of
from models.errors import SangamError
from models.lexicon.entries import Entry
from models.store import format as file_format
from models.store import schema
from models.store.project import Project
from models.store.sqlite import Database
from models.text.tokens import ENGLISH

HINDI = ["राम  घर गया।", "430, 3.5, १२३ '); DROP TABLE--"]
STORY = Document(
    "story", ["Ram went home.", "430, 3.5, 123 😀"], HINDI, ["rAma  Gara gayA.", HINDI[1]]
)


def made(path):
    project = Project(path, annotator="Meera", create=True)
    project.history.add_documents([STORY])
    return project


@pytest.fixture
def project(tmp_path):
    # These mean something in a URI. Windows allows no question mark in a name.
    signs = "%#" if sys.platform == "win32" else "%#?"
    with made(tmp_path / f"परियोजना 100{signs}.sangam") as project:
        yield project


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_text_and_tokens_come_back_as_imported(project):
    assert [(p.english, p.hindi) for p in project.pairs([1, 2])] == [
        (p.english, p.hindi) for p in STORY.pairs()
    ]
    assert sql(project.path, "SELECT hindi_as_typed FROM sentences") == [
        ("rAma  Gara gayA.",),
        (None,),
    ]


def test_an_action_is_on_disk_at_once_in_the_one_file(project, tmp_path):
    project.history.record("Link", [(1, d.Confirm((0,), (0,)))])
    copy = tmp_path / "copy.sangam"
    copy.write_bytes(project.path.read_bytes())
    with Project(copy) as other:
        assert other.pair(1).annotation.links == (Link((0,), (0,)),)


def test_undo_is_a_signed_retraction_that_outlives_a_restart(project):
    project.history.record("Link Ram", [(1, d.Confirm((0,), (0,)))])
    project.history.undo()
    assert sql(project.path, "SELECT count(*) FROM decisions") == [(1,)]
    assert sql(project.path, "SELECT annotator, restores FROM retractions") == [("Meera", 0)]
    with Project(project.path) as reopened:
        assert reopened.history.step_names() == ("Import story", "Link Ram")
        assert reopened.history.redo().sentence_ids == (1,)


def test_a_new_action_ends_the_chance_to_redo(project):
    project.history.record("First", [(1, d.Note("a"))])
    project.history.undo()
    project.history.record("Second", [(2, d.Note("b"))])
    assert project.history.redo() is None
    assert project.ids_with_notes().tolist() == [2]


def test_a_run_of_typing_is_one_step(project):
    first = project.history.record("Edit", [(None, d.RuleFileChange("a.clp", "(def"))])
    again = [(None, d.RuleFileChange("a.clp", "(defrule"))]
    project.history.record("Edit", again, continuing=first.action_id)
    assert project.rule_files() == {"a.clp": "(defrule"}
    project.history.undo()
    assert project.rule_files() == {}


def test_an_import_is_undone_whole(project):
    project.history.add_documents([STORY, STORY])
    assert project.sentence_ids().tolist() == [1, 2, 3, 4, 5, 6]
    assert project.history.undo().documents
    assert project.sentence_ids().tolist() == [1, 2]


def test_a_cancelled_import_changes_nothing(project):
    before = project.path.read_bytes()

    def cancel(stage, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        project.history.add_documents([Document("long", *[["a"] * 2_500] * 3)], cancel)
    assert project.path.read_bytes() == before


def test_the_sentences_touched_since_a_mark_include_those_undone(project):
    project.history.record("Link", [(1, d.Confirm((0,), (0,)))])
    touched, mark = project.history.sentences_touched(None)
    assert (touched, project.history.sentences_touched(mark)[0]) == ([1], [])
    project.history.undo()
    assert project.history.sentences_touched(mark)[0] == [1]


def test_a_newer_file_is_refused_untouched(project):
    sql(project.path, "UPDATE alembic_version SET version_num = '99'")
    before = project.path.read_bytes()
    with pytest.raises(SangamError, match="newer Sangam"):
        Project(project.path, create=True)
    assert project.path.read_bytes() == before


@pytest.mark.parametrize("kind", ["text", "database"])
def test_another_file_is_refused_untouched(tmp_path, kind):
    path = tmp_path / "other"
    path.write_text("Ram went home.\n" * 20) if kind == "text" else sql(path, "CREATE TABLE t (x)")
    before = path.read_bytes()
    with pytest.raises(SangamError, match="not a Sangam project"):
        Project(path, create=True)
    assert path.read_bytes() == before


def test_the_migrations_give_the_schema_and_its_version(project):
    with closing(Database(project.path)) as database, database.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == str(file_format.VERSION)
        assert compare_metadata(context, schema.metadata) == []


def state(project):
    pairs = project.pairs([1, 2])
    for status in set(Status) - {Status.NEW}:
        listed = sorted(project.ids_with_status(status).tolist())
        assert listed == [pair.id for pair in pairs if status_of(pair) is status]
    return pairs, project.lexicon()


def decision(pair, choice, at):
    english = pair.english.ids[at % len(pair.english.ids) :][:2]
    hindi = pair.hindi.ids[at % 3 :][:1]
    return [
        (pair.id, d.Confirm(english, hindi)),
        (pair.id, d.Confirm(english, ())),
        (pair.id, d.Reject(english, hindi)),
        (pair.id, d.Reopen(english, hindi)),
        (pair.id, d.WrongReference(english, hindi, "और")),
        (pair.id, d.BadPair(at % 2 == 0)),
        (
            pair.id,
            retype(pair.english, Language.ENGLISH, f"x{at} {pair.english.text[at:]}", ENGLISH),
        ),
        (None, d.LexiconChange(Entry("home", "घर"), at % 2 == 0)),
    ][choice]


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(1, 2), st.integers(0, 7), st.integers(0, 6)), max_size=10))
def test_undo_and_redo_walk_through_every_state(steps):
    with tempfile.TemporaryDirectory() as folder, made(Path(folder, "p.sangam")) as project:
        states = [state(project)]
        for sentence_id, choice, at in steps:
            project.history.record("Step", [decision(project.pair(sentence_id), choice, at)])
            states.append(state(project))
        for expected in states[-2::-1]:
            project.history.undo()
            assert state(project) == expected
        for expected in states[1:]:
            project.history.redo()
            assert state(project) == expected
