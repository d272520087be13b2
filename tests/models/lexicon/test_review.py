import pytest
from msgspec.structs import replace

from models.corpus.decisions import LexiconChange
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.review import EntryFilter, removal, rewording
from models.store.project import Project

CELL = LexiconEntry("Cell", "कोशिका", source="biology.txt", domain="biology")


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "p.sangam", create=True) as project:
        yield project


def after(project, changes):
    project.history.record("Entries", [(None, change) for change in changes])
    return [(entry.hindi, entry.domain, entry.status) for entry in project.lexicon()]


def test_rewording_a_glossary_entry_keeps_the_old_wording_out(project):
    after(project, [LexiconChange(CELL)])
    assert after(project, rewording(CELL, replace(CELL, hindi="कोश"))) == [
        ("कोश", "biology", "accepted"),
        ("कोशिका", "biology", "rejected"),
    ]


def test_a_new_domain_or_a_typed_entry_leaves_nothing_behind(project):
    typed = LexiconEntry("cell", "सेल")
    after(project, [LexiconChange(CELL), LexiconChange(typed)])
    after(project, rewording(CELL, replace(CELL, domain="botany")))
    assert after(project, rewording(typed, replace(typed, hindi="कक्ष"))) == [
        ("कक्ष", "", "accepted"),
        ("कोशिका", "botany", "accepted"),
    ]


def test_the_lexicon_follows_undo_and_what_is_done_instead(project):
    after(project, [LexiconChange(CELL)])
    assert after(project, [removal(CELL)]) == []
    project.history.undo()
    rejected = replace(CELL, english="cell", status=EntryStatus.REJECTED)
    assert after(project, [LexiconChange(rejected)]) == [("कोशिका", "biology", "rejected")]
    assert project.lexicon() is project.lexicon()
    project.history.undo()
    assert project.lexicon() == (CELL,)


@pytest.mark.parametrize(
    ("wanted", "passes"),
    [
        (EntryFilter(("ce कोश",)), True),
        (EntryFilter(("ell",)), False),
        (EntryFilter(("koS", "कोश")), True),
        (EntryFilter(status=EntryStatus.PROPOSED), False),
        (EntryFilter(source="biology.txt", domain="biology"), True),
    ],
)
def test_filters(wanted, passes):
    assert wanted.select([CELL]) == [CELL] * passes
