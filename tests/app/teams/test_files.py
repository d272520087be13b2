import sqlite3
from contextlib import closing

import pytest

from app.revising import revise_all
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.pair import Link
from models.errors import SangamError
from models.store.backups import backups
from models.store.project import Project
from tests.colleagues import ENGLISH, HINDI
from tests.old_projects import format_1
from tests.revisions import earlier_version


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_commands_share_out_merge_and_measure(sangam, project_path, tmp_path):
    options = "--pairs", "1–4, 6", "--parts", 2, "--overlap", 1, "--blind"
    status, _, said = sangam("split", project_path, tmp_path / "भाग 100%#", *options)
    assert (status, said.count("blind. Pairs: 3.")) == (0, 2)
    files = sorted(tmp_path.glob("भाग*.sangam"))
    for file, name, hindi in zip(files, ("Meera", "Ravi"), (3, 1), strict=True):
        with Project(file, annotator=name) as part:
            assert part.history.undo() is None
            made = [d.Confirm((0,), (0,)), d.Confirm((4,), (hindi,))]
            part.history.record("Link", [(int(part.sentence_ids()[0]), each) for each in made])
    sent = [file.read_bytes() for file in files]
    status, _, said = sangam("merge", project_path, *files)
    assert (status, said.splitlines()[1:]) == (
        0,
        [
            "भाग 100%#-2.sangam: merged. Decisions by Ravi: 2.",
            "Disputes to settle on the Team page: 1.",
        ],
    )
    assert [file.read_bytes() for file in files] == sent
    assert [each.occasion for each in backups(project_path)] == ["merge"]
    assert "nothing new" in sangam("merge", project_path, files[0])[2]
    assert sangam("agreement", project_path)[1].splitlines() == [
        "Annotator\tCompared with\tPairs\tWords\tLink F1\tKappa\tSame",
        "Meera\tRavi\t1\t2\t0.500\t0.400\t0.500",
    ]
    assert sangam("agreement", project_path, "--progress")[1].splitlines() == [
        "Document\tPairs\tFinished\tIn dispute\tBy Meera\tBy Ravi",
        "story\t6\t0\t1\t1\t1",
    ]
    exported, again = tmp_path / "all.jsonl", tmp_path / "again.sangam"
    sangam("export", project_path, "--format", "jsonl", "--decisions-only", "--output", exported)
    sangam("import", again, exported)
    with Project(again) as project:
        assert project.pair(1).annotation.disputed == (Link((4,), (1, 3)),)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pairs", "2-9"], "run from 1 to 6"),
        (["--pairs", "one"], "not a range"),
        (["--document", "tale"], "no document named"),
        (["--parts", "7"], "too few pairs"),
        (["--overlap", "7"], "overlap must be"),
    ],
)
def test_a_bad_split_writes_nothing(sangam, project_path, tmp_path, options, cause):
    status, _, said = sangam("split", project_path, tmp_path / "part", *options)
    assert (status, cause in said, list(tmp_path.glob("part*"))) == (1, True, [])


def test_a_part_never_replaces_a_file(sangam, project_path):
    assert "already a file" in sangam("split", project_path, project_path)[2]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_text("Ram went home.\n" * 20), "not a Sangam project"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
        (lambda path: path.unlink(), "no such project"),
        ("UPDATE alembic_version SET version_num = '99'", "newer Sangam"),
        ("UPDATE actions SET origin = randomblob(16)", "neither a part nor a copy"),
        ("UPDATE decisions SET kind = 'tone'", "no decision of the kind “tone”"),
        ("UPDATE decisions SET body = replace(body, '[0]', '[99]')", "damaged"),
        ("UPDATE decisions SET body = '{}'", "damaged"),
        ("DROP TABLE forks", "damaged"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(sangam, meera, harm, cause):
    ravi = meera.part("Ravi")
    ravi.link(0, 0, 0)
    ravi.project.close()
    path, before = ravi.project.path, meera.project.path.read_bytes()
    sql(path, harm) if isinstance(harm, str) else harm(path)
    status, _, said = sangam("merge", meera.project.path, path)
    assert (status, said.startswith(str(path)), cause in said) == (1, True, True)
    assert meera.project.path.read_bytes() == before


def test_a_copy_in_format_1_is_merged_and_left_as_it_is(office, sangam, tmp_path):
    meera, theirs = office.colleague("Meera", format_1), format_1(tmp_path / "ravi.sangam")
    meera.link(3, 0, 0)
    sql(
        theirs,
        """INSERT INTO actions VALUES (99, randomblob(16), 'Link', 'Ravi', '2001-01-01', 'done');
        INSERT INTO decisions VALUES (NULL, randomblob(16), 99, 5, 'confirm',
            '{"kind":"confirm","english":[0],"hindi":[1]}')""",
    )
    before = theirs.read_bytes()
    assert sangam("merge", meera.project.path, theirs)[0] == 0
    assert meera.sides() == [{"Meera": "Wrong = यह", "Ravi": "Wrong = गलत"}]
    assert theirs.read_bytes() == before


def test_undos_travel_and_what_depends_on_them_follows(meera):
    meera.say(None, d.RuleFileChange("a.clp", "a"))
    meera.link(0, 0, 0)
    ravi = meera.copy("Ravi")
    meera.say(None, d.RuleFileChange("b.clp", "b"))
    meera.link(1, 0, 0)
    while ravi.history.undo():
        pass
    project = meera.project
    versions = project.version(d.RuleFileChange), project.version(d.LexiconChange)
    mark = meera.history.sentences_touched(None)[1]
    assert meera.merge(ravi).undone == 2
    # The import stays, since Meera has worked on its pairs.
    assert (meera.english(), meera.links(0), meera.links(1)) == (ENGLISH, {}, {"Sita": "सीता"})
    assert project.rule_files() == {"b.clp": "b"}
    assert project.version(d.RuleFileChange) != versions[0]
    assert project.version(d.LexiconChange) == versions[1]
    touched, mark = meera.history.sentences_touched(mark)
    assert touched == [1] == list(meera.history.undo().sentence_ids)
    assert meera.history.sentences_touched(mark)[0] == [1]
    assert (meera.links(0), project.version(d.RuleFileChange)) == ({"Ram": "राम"}, versions[0])


def test_lines_and_documents_come_and_go_with_their_merge(meera):
    ravi, asha = meera.part("Ravi", slice(0, 2)), meera.part("Asha", slice(2, None))
    asha.history.add_documents([Document("news", ["Rain fell ."], *[["बारिश हुई ।"]] * 2)])
    document, version = ravi.project.documents()[0].id, ravi.project.corpus_version()
    assert not ravi.project.is_whole(document)
    assert ravi.merge(asha).change.documents
    assert (ravi.english(), ravi.project.is_whole(document)) == ([*ENGLISH, "Rain fell ."], True)
    assert ravi.project.corpus_version() != version
    assert ravi.history.undo().documents
    assert (ravi.english(), ravi.project.corpus_version()) == (ENGLISH[:2], version)
    assert meera.merge(ravi) is None
    ravi.history.redo()
    assert meera.merge(ravi).documents == 1


def test_only_a_whole_document_can_be_updated_and_the_update_merges(meera):
    meera.say(1, d.ConfirmBead())
    english = [ENGLISH[0], "Sita drank cool water .", *ENGLISH[2:]]
    revised = Document("story", english, HINDI, HINDI, tokenized=True)

    def update(who):
        revise_all(who.project, [(earlier_version(who.project, revised), revised)], [])

    with pytest.raises(SangamError, match="only a part of story"):
        update(meera.part("Asha", slice(0, 4)))
    update(ravi := meera.part("Ravi"))
    meera.merge(ravi)
    assert (meera.english(), earlier_version(meera.project, revised).identical) == (english, True)
    (beads,) = meera.project.made([meera.pairs()[1].id], d.ConfirmBead).values()
    assert [each.by.annotator for each in beads] == ["Meera"]
