"""The sentences are model-written."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.window.resources import ALIGNING
from models.corpus.decisions import Confirm
from models.lexicon.senses.arranging import Sense
from models.store.project import Project

PAIRS = [
    *(
        (f"The bank of the moat is {english}.", f"खाई का {shore} {hindi} है।")
        for shore in ("किनारा", "तट")
        for english, hindi in (("dry", "शुष्क"), ("steep", "ऊँचा"), ("wet", "गीला"))
    ),
    *(
        (f"The bank gave the {english} a loan.", f"आज ही बैंक ने {hindi} को ऋण दिया।")
        for english, hindi in (("farmer", "किसान"), ("poet", "कवि"), ("king", "राजा"))
        for _ in range(3)
    ),
]


@pytest.fixture
def banks(tmp_path, sangam):
    """Only imported, but for the links of bank."""
    corpus, path = tmp_path / "banks.tsv", tmp_path / "banks.sangam"
    corpus.write_text("".join("\t".join(pair) + "\n" for pair in PAIRS), encoding="utf-8")
    assert sangam("import", path, corpus)[0] == 0
    with Project(path) as project:
        ids = project.sentence_ids().tolist()
        project.history.record("Link", [(id_, Confirm((1,), (2,))) for id_ in ids])
    return path


def clusters(table):
    found = {}
    for line in table.splitlines()[1:]:
        number, word, *_ = line.split("\t")
        found.setdefault(number, []).append(word)
    return sorted(found.values())


def test_the_command(sangam, banks, tmp_path):
    status, table, _ = sangam("senses", banks, "Bank")
    assert (status, clusters(table)) == (0, [["किनारा", "तट"], ["बैंक"]])
    assert table.splitlines()[1] == "\t".join(["1", "बैंक", "9", "", *PAIRS[6]])
    for features in ("monolingual", "bilingual", "sentence"):
        options = "--features", features, "--method", "k-means"
        assert clusters(sangam("senses", banks, "bank", *options)[1]) == clusters(table)
    assert len(clusters(sangam("senses", banks, "bank", "--senses", 3)[1])) == 3

    words = tmp_path / "words.txt"
    for text, expected in (
        ("शुष्क, किसान, गीला, कवि, अनार", [["किसान", "कवि"], ["शुष्क", "गीला"]]),
        ("SuRka kisAna gIlA kavi anAra", [["किसान", "कवि"], ["शुष्क", "गीला"]]),
        ("dry\nfarmer\nwet\npoet\npear", [["dry", "wet"], ["farmer", "poet"]]),
    ):
        words.write_text(text, encoding="utf-8")
        _, table, message = sangam("senses", banks, "--list", words)
        assert (clusters(table), message.startswith("Left out")) == (expected, True)

    for arguments, cause in (
        (['pe"ar*'], "no translation"),
        ([], "Give an English word"),
        (["bank", "--senses", 0], "1 or more"),
        (["bank", "--rules"], "Keep them first"),
        (["--list", tmp_path / "absent.txt"], "absent.txt"),
    ):
        status, table, message = sangam("senses", banks, *arguments)
        assert (status, table, cause in message) == (1, "", True)


def test_arranging_and_keeping_by_keyboard(start, sangam, banks):
    assert sangam("bootstrap", banks)[0] == 0
    linguist = start(banks)
    desk, feature = linguist.desk, linguist.window.senses
    page, project = feature.page, desk.project
    desk.jobs.cancel(ALIGNING)
    desk.select_word(1)
    linguist.press("Shift+S")
    linguist.wait(lambda: feature.senses)
    found = (Sense(("बैंक",)), Sense(("किनारा", "तट")))
    assert feature.senses == found

    shore = page.plot.centre(page.plot.points[-1]).toPoint()
    QTest.mouseClick(page.plot, Qt.MouseButton.LeftButton, pos=shore)
    assert page.table.chosen.word == "तट"
    assert [it.hindi.text for it in page.example_rows.rows[:2]] == [PAIRS[3][1], PAIRS[0][1]]
    linguist.press("N")
    assert feature.senses[1:] == (Sense(("किनारा",)), Sense(("तट",)))
    linguist.press("1")
    assert feature.senses == (Sense(("बैंक", "तट")), Sense(("किनारा",)))
    linguist.press("M")
    linguist.answer()
    assert len(feature.senses) == 1
    linguist.press("S")
    assert feature.senses == found
    linguist.press("F2")
    linguist.answer(Name="<b>shore")
    linguist.press("R")
    assert ("Keep these first" in linguist.complaint(), project.lexicon()) == (True, ())

    linguist.press("K")
    kept = [(it.hindi, it.sense, it.source) for it in project.lexicon()]
    names = {"बैंक": "1", "किनारा": "<b>shore", "तट": "<b>shore"}
    assert kept == [(*each, "sense clusters") for each in names.items()]
    linguist.press("Ctrl+Z")
    assert (project.lexicon(), feature.senses[1].name) == ((), "<b>shore")
    linguist.press("Ctrl+Y")
    page.count.setValue(3)
    linguist.wait(lambda: not desk.jobs.running())
    assert feature.senses == (found[0], Sense(found[1].words, "<b>shore"))

    linguist.press("R")
    rules = linguist.window.rule_advice.panel.rules
    linguist.wait(lambda: not desk.jobs.running())
    assert (rules.chosen.sense, rules.chosen.right, rules.chosen.breaks) == ("<b>shore", 6, 0)
    assert rules.chosen.text in sangam("senses", banks, "bank", "--rules")[1]

    linguist.press("Ctrl+5", "Tab", "Return")
    assert desk.shown.pair.hindi.text == PAIRS[3][1]
    desk.open(None)
    assert page.table.chosen is None
