import pytest

from app.proposals import open_proposals
from app.workspace import Workspace
from models.lexicon.entries import TERMS, EntryStatus
from models.lexicon.review import with_status

PAIRS = [
    ("The vaccine is safe.", "टीका सुरक्षित है।"),
    ("The doctor gave the vaccine.", "डॉक्टर ने टीका दिया।"),
    ("The price of the vaccines fell.", "टीकों की कीमत गिरी।"),
    ("This vaccine is new.", "यह वैक्सीन नई है।"),
    ("The vaccine came today.", "वैक्सीन आज आई।"),
    ("The immune system is weak.", "प्रतिरक्षा प्रणाली कमज़ोर है।"),
    ("Sleep helps the immune system.", "नींद प्रतिरक्षा प्रणाली की मदद करती है।"),
]


@pytest.fixture
def health(tmp_path, sangam):
    file, path = tmp_path / "health.tsv", tmp_path / "health.sangam"
    file.write_text("".join("{}\t{}\n".format(*pair) for pair in PAIRS), encoding="utf-8")
    assert sangam("import", path, file)[0] == 0
    return path


def test_terms_are_listed_and_proposed_until_they_are_decided(health, sangam, tmp_path):
    status, output, messages = sangam("lexicon", "terms", health)
    header, *rows = (line.split("\t") for line in output.splitlines())
    listed = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
    assert status == 0
    assert listed.keys() == {"vaccine", "immune system"}
    assert listed["immune system"]["Hindi"] == "प्रतिरक्षा प्रणाली"
    assert listed["vaccine"]["Rivals"] == "वैक्सीन (2)"
    assert "Translated inconsistently: 1. To review: 2." in messages
    with Workspace(health) as workspace:
        entry = next(each for each in open_proposals(workspace) if each.english == "vaccine")
        assert (entry.hindi, entry.source, entry.domain) == ("टीका", TERMS, "health")
        assert entry.caution == "Also translated as वैक्सीन (2)"
        assert entry.evidence.startswith("3 of 5 uses")
        rejection = with_status(entry, EntryStatus.REJECTED)
        workspace.project.history.record("Reject", [(None, rejection)])
    saved = tmp_path / "terms.tsv"
    assert sangam("lexicon", "terms", health, "--domain", "medicine", "--output", saved)[1] == ""
    assert saved.read_text(encoding="utf-8") == output
    with Workspace(health) as workspace:
        left = [(each.english, each.domain) for each in open_proposals(workspace)]
    assert left == [("immune system", "medicine")]


def test_a_file_that_cannot_be_written_leaves_the_proposals_alone(health, sangam, tmp_path):
    status, _, messages = sangam("lexicon", "terms", health, "--output", tmp_path / "no" / "t.tsv")
    assert status == 1 and "t.tsv" in messages
    with Workspace(health) as workspace:
        assert open_proposals(workspace) == []


def test_a_project_without_terms_says_why(tmp_path, sangam):
    file, path = tmp_path / "one.tsv", tmp_path / "one.sangam"
    file.write_text("{}\t{}\n".format(*PAIRS[0]), encoding="utf-8")
    sangam("import", path, file)
    status, output, messages = sangam("lexicon", "terms", path)
    assert (status, len(output.splitlines())) == (0, 1)
    assert messages.startswith("No terms were found. A term must occur more than once")
