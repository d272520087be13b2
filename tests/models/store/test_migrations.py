import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app import decision_kinds
from models.corpus import decisions as d
from models.corpus.pair import Language, Link
from models.corpus.status import Status
from models.store import format as file_format
from models.store import schema
from models.store.project import Project
from models.store.sqlite import Database
from tests.old_projects import format_1

TABLES = ("actions", "retractions", "documents", "sentences", "decisions", "statuses")


@pytest.fixture
def old(tmp_path):
    return format_1(tmp_path / "old.sangam")


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return [connection.execute(f"SELECT * FROM {name}").fetchall() for name in TABLES]


def test_format_1_gets_the_schema_and_keeps_every_row(old):
    before = rows(old)
    Project(old).close()
    for was, now in zip(before, rows(old), strict=True):
        assert was == [row[: len(was[0])] for row in now]
    with closing(Database(old)) as database, database.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == str(file_format.VERSION)
        assert compare_metadata(context, schema.metadata) == []


def test_format_1_opens_whole(old):
    with Project(old) as project:
        assert project.sentence_ids().tolist() == [1, 2, 6, 5]
        ram, sita, joined, wrong = (each.annotation for each in project.pairs([1, 2, 6, 5]))
        assert project.pair(1).english.text == "Ram went indoors."
        assert (ram.links, ram.flagged) == ((Link((0,), (0,)),), (Link((2,), (1,)),))
        assert (ram.corrections, ram.rejected) == (((Link((1,), (2,)), "चला"),), {(1, 1)})
        assert (ram.note, sita.note) == ("देखें", "")
        assert sita.links == (Link((0,), (0, 1)), Link((2,), (2,)))
        assert (sita.in_bulk, sita.flagged) == ({Link((2,), (2,))}, (Link((3,), (4,)),))
        assert (sita.words[0].lemma, sita.outside["Other"].translation) == ("drink", "सीता")
        assert joined.links == (Link((1,), (1,)),)
        assert wrong.imported_words[Language.ENGLISH][0].pos == "ADJ"
        assert wrong.imported_facts == (("id-word", 1, "wrong"),)
        assert project.ids_with_status(Status.BAD).tolist() == [5]
        assert [each.hindi for each in project.lexicon()] == ["पानी"]
        assert project.rule_files() == {"bank.clp": "; bank"}
        assert project.latest(d.AnchorRulesChange).text == "; anchors"
        assert project.file_lines(1)[4][0] == "Wrong!"
        for name in ("Dismissal", "GlossEdit", "Pin", "SenseDraft", "Synonyms"):
            assert len(project.decisions(getattr(decision_kinds, name))) == 1
        assert [each.annotator for each in project.records([2])[0].decisions[:2]] == [
            "Ravi",
            "Meera",
        ]


def test_format_1_can_still_be_undone_and_redone(old):
    with Project(old) as project:
        assert project.history.step_names() == ("Knowledge", "Note again")
        project.history.redo()
        assert project.pair(2).annotation.note == "बाद में"
        while project.history.undo():
            pass
        assert project.documents() == []
