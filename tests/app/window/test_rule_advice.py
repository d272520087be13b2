"""The sentences are model-written."""

import pytest

from app.window.resources import ALIGNING
from models.corpus.decisions import Confirm, LexiconChange, RuleFileChange
from models.lexicon.entries import Entry
from models.store.project import Project

ADJECTIVES = {"red": "लाल", "dirty": "गंदा", "heavy": "भारी", "cheap": "सस्ता"}
OWN_TEXT = "; My notes on spoons.\n"


@pytest.fixture
def spoons(tmp_path, sangam):
    """A project where spoon is confirmed four times as another word than the lexicon's."""
    corpus, path = tmp_path / "spoons.tsv", tmp_path / "spoons.sangam"
    lines = (f"The spoon is {en}.\tचमचा {hi} है।\n" for en, hi in ADJECTIVES.items())
    corpus.write_text("".join(lines), encoding="utf-8")
    assert sangam("import", path, corpus)[0] == 0
    with Project(path) as project:
        made = [(id_, Confirm((1,), (0,))) for id_ in project.sentence_ids().tolist()]
        made.append((None, LexiconChange(Entry("spoon", "चम्मच"), present=True)))
        made.append((None, RuleFileChange("spoon.clp", OWN_TEXT)))
        project.history.record("Prepare", made)
    return path


def test_the_commands(sangam, spoons, tmp_path):
    status, table, _ = sangam("rules", "disagreements", spoons)
    assert (status, table.split("\n")[1]) == (0, "spoon\t4\t4\tचम्मच\tचमचा 4")
    status, text, _ = sangam("rules", "suggest", spoons, "Spoon")
    assert status == 0
    assert text.startswith(";;; spoon.clp\n\n; Example: The spoon is red.\n")
    assert "(assert (id-wsd_root_mng ?id camacA))" in text
    assert sangam("rules", "suggest", spoons, "fork")[:2] == (0, "")

    folder = tmp_path / "new" / "rules"
    assert sangam("rules", "suggest", spoons, "--output", folder)[:2] == (0, "")
    assert sangam("rules", "check", folder)[:2] == (0, "")
    file = folder / "spoon.clp"
    assert file.read_text(encoding="utf-8") in text
    file.write_text(OWN_TEXT, encoding="utf-8")
    assert "left as it is" in sangam("rules", "suggest", spoons, "--output", folder)[2]
    assert file.read_text(encoding="utf-8") == OWN_TEXT
    status, _, message = sangam("rules", "suggest", spoons, "--output", file)
    assert (status, "cannot be made a folder" in message) == (1, True)


def test_working_through_the_advice_by_keyboard(start, sangam, spoons):
    assert sangam("bootstrap", spoons)[0] == 0
    linguist = start(spoons)
    desk, panel = linguist.desk, linguist.window.rule_advice.panel
    desk.jobs.cancel(ALIGNING)

    def words():
        return [each.word for each in panel.words.rows.rows]

    def rules():
        return [each.rule.name for each in panel.rules.rows.rows]

    linguist.press("F7")
    linguist.wait(words)
    assert (words()[0], rules(), panel.notice.text()) == ("spoon", ["spoon_noun_camacA"], "")
    linguist.press("Tab", "Down", "Return")
    assert (desk.shown.pair.english.text, desk.selection.english) == ("The spoon is dirty.", 1)

    desk.record("Edit", [(None, RuleFileChange("fork.clp", OWN_TEXT))])
    linguist.press("Ctrl+Z")
    assert panel.word_cases.currentIndex().row() == 1

    linguist.press("S")
    linguist.answer()
    assert "spoon" not in words()
    linguist.choose("Rules › Advice › Unmark the synonyms")
    assert (panel.synonyms.chosen.first, panel.synonyms.chosen.second) == ("चम्मच", "चमचा")
    linguist.press("Del")
    assert words()[0] == "spoon"

    linguist.choose("Rules › Advice › Show the word's suggested rules")
    panel.words.selectRow(0)
    linguist.press("G")
    text = panel.rules.chosen.text
    linguist.press("X")
    assert rules() == []
    linguist.press("Ctrl+Z", "Space")
    assert desk.project.rule_files() == {"spoon.clp": f"{OWN_TEXT}\n{text}"}
    assert (rules(), bool(panel.notice.text())) == ([], True)
    linguist.press("Ctrl+Z")
    assert desk.project.rule_files() == {"spoon.clp": OWN_TEXT}
    linguist.press("E")
    assert text in linguist.window.rule_lab.file.editor.text

    linguist = start(spoons)
    desk, panel = linguist.desk, linguist.window.rule_advice.panel
    desk.jobs.cancel(ALIGNING)
    linguist.choose("View › Rule advice")
    assert (words()[0], rules()) == ("spoon", [])
    linguist.choose("Rules › Advice › Start a rule from the example")
    assert "(defrule spoon_1" in desk.project.rule_files()["spoon.clp"]
    desk.open(None)
    assert words() == []
