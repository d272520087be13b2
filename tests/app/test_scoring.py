import pytest

from app.workspace import Workspace
from models.corpus import decisions as d
from models.store.project import Project

LINKS = "0-0 7-1\n\n\n1-0 3-2\n\n1-0\n"


def scores(sangam, *arguments):
    status, output, _ = sangam("score", *arguments)
    assert status == 0
    return {title: rest for title, *rest in (line.split("\t") for line in output.splitlines())}


def proposals(path, sentence_id, name):
    with Workspace(path) as workspace:
        return workspace.compute(workspace.project.pairs([sentence_id]))[0].proposals(name)


def test_an_outside_system_is_scored_against_the_checked_links_only(sangam, project_path, tmp_path):
    (tmp_path / "giza").write_text(LINKS)
    assert sangam("import-system", project_path, "GIZA", "--links", tmp_path / "giza")[0] == 0
    assert sangam("score", project_path)[0] == 1
    checked = [
        d.Confirm((0,), ()),
        d.Confirm((1,), (0,)),
        d.Confirm((2,), (2,)),
        d.Confirm((3,), (1,)),
    ]
    with Project(project_path) as project:
        project.history.record("Check", [(4, each) for each in checked])
    assert sangam("accept", project_path, "--above", "0.5")[0] == 0
    found = scores(sangam, project_path)
    assert found["GIZA"] == ["0.500", "0.333", "0.500", "0.600", "4"]
    assert float(found["Suggested"][1]) > 0.6
    assert scores(sangam, project_path, "--gold", tmp_path / "giza")["GIZA"][3] == "0.000"


def test_accepting_in_bulk_is_one_step_and_leaves_decisions_alone(sangam, project_path):
    with Project(project_path) as project:
        project.history.record("Link", [(4, d.Confirm((1,), (1,)))])
        before = project.pairs([1, 2, 3, 4, 5, 6])
        sangam("accept", project_path, "--above", "0.5")
        made = project.pair(4).annotation
        assert made.in_bulk and set(made.links) - made.in_bulk == set(before[3].annotation.links)
        project.shared.catch_up()
        project.history.undo()
        assert project.pairs([1, 2, 3, 4, 5, 6]) == before


def test_links_counted_on_spaces_find_their_tokens(sangam, project_path, tmp_path):
    (tmp_path / "links").write_text("7-4\n\n\n\n\n\n")
    sangam("import-system", project_path, "x", "--links", tmp_path / "links", "--on-spaces")
    assert [(each.english, each.hindi) for each in proposals(project_path, 1, "outside:x")] == [
        ((7,), (4,))
    ]


def test_a_translation_is_matched_to_the_reference(sangam, project_path, tmp_path):
    (tmp_path / "mt").write_text("\n\n\n\n\nrAjA ne jala piyA.\n")
    sangam("import-system", project_path, "MT", "--translations", tmp_path / "mt")
    found = {
        each.english: (each.hindi[:1], each.meaning)
        for each in proposals(project_path, 6, "outside:MT")
    }
    assert found[()] == ((), "राजा ने जल पिया.")
    assert found[(1,)][0] == (0,)
    assert found[(3,)] == ((), "जल")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0-0\n", "has 1 lines, but there are 6 sentences"),
        (LINKS.replace("3-2", "3-9"), "line 4: the link 3-9 lies outside"),
        (LINKS.replace("7-1", "7,1"), "line 1: “7,1” is not a link"),
    ],
)
def test_bad_links_change_nothing(sangam, project_path, tmp_path, text, cause):
    (tmp_path / "links").write_text(text)
    before = project_path.read_bytes()
    status, _, message = sangam("import-system", project_path, "x", "--links", tmp_path / "links")
    assert (status, project_path.read_bytes()) == (1, before)
    assert cause in message
