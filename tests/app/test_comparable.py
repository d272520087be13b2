import pytest

from app.proposals import open_proposals
from app.workspace import Workspace
from models.corpus.decisions import LexiconChange
from models.lexicon.entries import COMPARABLE, EntryStatus, LexiconEntry
from models.text.scripts import Script, show
from tests.comparable import BASE, HIDDEN, deacc_folder, sentences, write_lines


def best(output):
    pairs = (line.split("|") for line in output.splitlines())
    return {word.partition("^")[0]: rest.partition("^")[0] for word, rest in pairs}


@pytest.fixture
def folder(tmp_path):
    return deacc_folder(tmp_path / "deacc")


@pytest.mark.parametrize("options", [[], ["--classic"], ["--forms"], ["--classic", "--forms"]])
def test_a_deacc_folder(sangam, folder, options):
    status, output, messages = sangam("lexicon", "comparable", folder, *options)
    assert (status, messages) == (0, "Words with candidates: 20 of 20.\n")
    assert best(output).items() >= HIDDEN.items()
    write_lines(folder / "cooc.cfg.txt", ["frequency:900"])
    assert "occurs 900 times or more" in sangam("lexicon", "comparable", folder, *options)[2]
    assert sangam("lexicon", "comparable", folder, *options, "--frequency", "3")[1] == output


def test_plain_text_in_a_folder_and_in_wx(sangam, tmp_path):
    english = ["The {} is near the {} and the {}.".format(*words) for words in sentences(0)]
    hindi = ["{} और {} के पास {} है।".format(*words) for words in sentences(1)]
    write_lines(tmp_path / "en" / "1.txt", english[:3])
    write_lines(tmp_path / "en" / "2.txt", english[3:])
    typed = write_lines(tmp_path / "hi.txt", [show(line, Script.WX) for line in hindi])
    base = write_lines(tmp_path / "base", [f"{e}\t{show(h, Script.WX)}" for e, h in BASE])
    command = "lexicon", "comparable", tmp_path / "en", typed
    assert best(sangam(*command, "--base", base)[1]).items() >= HIDDEN.items()
    assert best(sangam(*command)[1])["coracle"] == "डोंगी"
    assert "give the English first" in sangam("lexicon", "comparable", typed, typed)[2]


def test_a_project_is_the_base_and_gets_what_is_new(sangam, folder, project_path):
    (folder / "base_lexicon").unlink()
    decided = [
        LexiconEntry("malady", "व्याधि", domain="health"),
        LexiconEntry("monarch", "सम्राट", status=EntryStatus.REJECTED),
    ]
    with Workspace(project_path) as workspace:
        changes = [(None, LexiconChange(entry, present=True)) for entry in decided]
        workspace.project.history.record("Decide", changes)
    options = "--project", project_path, "--domain", "boats"
    assert sangam("lexicon", "comparable", folder, *options)[0] == 0
    with Workspace(project_path) as workspace:
        proposed = {entry.english: entry for entry in open_proposals(workspace)}
        assert len(workspace.project.lexicon()) == 2
    coracle = proposed["coracle"]
    assert (coracle.hindi, coracle.pos, coracle.domain) == ("डोंगी", "NOUN", "boats")
    assert coracle.source == COMPARABLE
    assert "both occur near" in coracle.evidence
    assert not proposed.keys() & {"malady", "monarch", "river"}


def test_another_language_needs_a_base_and_adds_nothing_to_a_project(sangam, folder, project_path):
    source = folder / "source corpus" / "a_corpus.txt"
    status, _, messages = sangam("lexicon", "comparable", source, source)
    assert status == 1
    assert "a base lexicon is needed" in messages
    base = write_lines(folder / "same", [f"{word}|{word}" for word, _ in BASE])
    options = "--base", base, "--project", project_path
    _, output, messages = sangam("lexicon", "comparable", source, source, *options)
    assert best(output)["coracle"] == "coracle"
    assert "No entries were proposed" in messages


def test_bad_input_gets_one_sentence_and_changes_nothing(sangam, folder):
    base = folder / "base_lexicon"
    before = base.read_bytes()
    backwards = write_lines(folder / "backwards", [f"{h}|{e}" for e, h in BASE])
    empty = write_lines(folder / "empty", [])
    for arguments, cause in [
        ([folder, "--output", base], "part of the input"),
        ([folder, "--output", folder / "no" / "file"], "its folder does not exist"),
        ([folder, "--base", backwards], "the Hindi comes first"),
        ([folder, "--base", empty], "has no entries"),
        ([folder / "nowhere"], "no such folder"),
        ([base], "this is one file"),
        ([empty, empty], "there is no text here"),
    ]:
        status, output, messages = sangam("lexicon", "comparable", *arguments)
        assert (status, output, messages.count("\n")) == (1, "", 1)
        assert cause in messages
    assert base.read_bytes() == before
