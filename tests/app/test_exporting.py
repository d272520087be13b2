import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from app.pipeline import Pipeline
from app.workspace import Workspace
from models.corpus import decisions as d
from models.corpus.document import Document
from models.corpus.pair import Link
from models.corpus.record import with_makers
from models.formats.export.catalogue import FORMATS
from models.formats.jsonl import read_jsonl
from models.formats.parallel import read_parallel
from models.lexicon.entries import LexiconEntry
from models.store.project import Project
from rules.pins import Pin


@pytest.fixture
def export(sangam, project_path):
    """Exports the decisions of a project in which some of each sort have been made."""
    with Project(project_path, annotator="Asha") as project:
        project.history.add_documents([Document("poem", ["Go home."], ["घर जाओ।"], ["Gara jAo."])])
        project.history.record(
            "Decide",
            [
                (1, d.BadPair(True)),
                (2, d.WrongReference((5,), (4,), "डॉलर")),
                (4, d.Confirm((0,), ())),
                (4, d.Confirm((1,), (0,))),
                (4, d.Confirm((2, 3), (1, 2))),
                (4, d.Note("=1+1 </script><!--")),
                (4, Pin(1, "नदी")),
                (None, d.Revise("00", ())),
                (6, d.AcceptInBulk((((1,), (0,)),))),
                (None, d.LexiconChange(LexiconEntry("deep", "गहरा"))),
                (None, d.RuleFileChange("bank.clp", "; first")),
                (None, d.RuleFileChange("bank.clp", "; last")),
                (None, d.SystemRulesChoice("/home/asha/rules")),
            ],
        )
        project.history.record("Undone", [(3, d.Note("never mind"))])
        project.history.undo()
    return lambda name, *more: sangam(
        "export", project_path, "--format", name, "--decisions-only", *more
    )


def test_decisions_alone_run_no_resource(export, sangam, project_path, tmp_path, monkeypatch):
    monkeypatch.delattr(Pipeline, "run")
    monkeypatch.delattr(Workspace, "learn")
    for name in FORMATS.keys() - {"png", "conllu", "conllu-hindi"}:
        assert export(name, "--sentence", 4, "--output", tmp_path / name)[0] == 0
    assert sangam("export", project_path, "--format", "tmx")[0] == 0


def test_links_stay_in_step_and_faulty_pairs_stay_out_of_training_data(export, tmp_path):
    assert export("pharaoh")[1] == "\n\n\n1-0 2-1 2-2 3-1 3-2\n\n1-0\n\n"
    assert export("tsv")[2].startswith("Included 1 pair marked bad")
    assert export("naacl")[1] == ("4 1 0 S\n4 2 1 S\n4 3 2 S\n4 3 3 S\n4 4 2 S\n4 4 3 S\n6 2 1 P\n")
    left_out = "Left out 1 pair marked bad and 1 pair with a wrong reference.\n"
    assert export("moses", "--script", "WX", "--output", tmp_path / "m.en")[2].endswith(left_out)
    lines = [(tmp_path / f"m.{end}").read_text().split("\n") for end in ("en", "hi", "links")]
    rows = list(zip(*lines, strict=True))
    assert (len(rows), rows[1][:2]) == (6, ("The river is deep .", "naxI gaharI hE ."))
    assert rows[3][2] == "1-0"
    _, memory, message = export("tmx")
    assert ("bank" in memory, memory.count("<tu "), message) == (False, 5, left_out)
    assert export("tmx", "--keep-faulty")[1].count("<tu ") == 7


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--document poem", [7]),
        ("--status done --status bad", [1, 4]),
        ("--status new --document story", [3, 5]),
        ("--status to-do", [2, 3, 5, 6, 7]),
        ("--status noted", [4]),
        ("--search राजा", [3, 6]),
        ("--search rAjA --script wx --status started", [6]),
        ("--sentence 6 --sentence 2 --sentence 6", [2, 6]),
    ],
)
def test_the_conditions_choose_the_pairs(export, options, numbers):
    lines = export("jsonl", *options.split())[1].splitlines()
    assert [json.loads(line)["number"] for line in lines] == numbers


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tsv --document novel", "no document named “novel”; the project has story, poem"),
        ("tsv --sentence 0", "no sentence 0"),
        ("tsv --search unicorn", "No sentence meets"),
        ("svg", "--sentence"),
        ("xlsx", "--output"),
    ],
)
def test_what_cannot_be_exported_gets_one_sentence(export, arguments, cause):
    status, output, message = export(*arguments.split())
    assert (status, output, message.count("\n")) == (1, "", 1)
    assert cause in message


def test_json_lines_carry_who_decided_what(export, tmp_path):
    file = tmp_path / "all.jsonl"
    export("jsonl", "--output", file)
    lines = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    assert lines[2]["decisions"] == []
    first = lines[3]["decisions"][0]
    assert (first["annotator"], first["decision"]["kind"]) == ("Asha", "confirm")
    assert re.match(r"\d{4}-\d\d-\d\dT", first["time"])
    story, poem = read_jsonl(file)
    assert (poem.name, poem.hindi, poem.hindi_as_typed) == ("poem", ["घर जाओ।"], ["Gara jAo."])
    assert (3, Pin(1, "नदी")) in story.decisions
    general = with_makers(each for at, each in story.decisions if at is None)
    assert [each.decision for each in general] == [
        d.LexiconChange(LexiconEntry("deep", "गहरा")),
        d.RuleFileChange("bank.clp", "; last"),
    ]
    assert "bank.clp" not in export("jsonl", "--document", "story")[1]


def test_a_spreadsheet_has_a_header_and_no_formula(export, tmp_path):
    export("xlsx", "--output", tmp_path / "out.xlsx")
    header, *rows = load_workbook(tmp_path / "out.xlsx").active.rows
    row = {heading.value: cell for heading, cell in zip(header, rows[3], strict=True)}
    assert (row["Note"].value, row["Note"].data_type) == ("=1+1 </script><!--", "s")
    assert [row[each].value for each in ("Status", "Document", "No.")] == ["done", "story", 4]


def test_the_report_is_self_contained_and_text_stays_data(export, sangam, project_path):
    page = sangam("export", project_path, "--format", "html")[1]
    assert (page.count("</script>"), page.count("<!--")) == (2, 0)
    assert not re.search(r"https?:|\b(src|href)=", page)
    assert "data:font/ttf;base64," in page
    data = re.search(r'id="data">(.*?)</script>', page, re.DOTALL)[1]
    head, *lines = map(json.loads, data.splitlines())
    assert lines[6][:4] == [4, "story", "done", "=1+1 </script><!--"]
    table = dict(zip((title for title, _ in head["columns"]), lines[7][-1], strict=True))
    text, look = table["Dictionary"][1]
    assert (text, head["looks"][look][2]) == ("नदी", "Agrees with the reference")


def test_anusaarakas_folder_comes_back_with_its_decisions(export, tmp_path):
    export("anusaaraka", "--output", tmp_path / "o")
    assert (tmp_path / "o" / "2.4" / "All_Resources.csv").read_text().splitlines() == [
        "English_word_ids,1,2,3,4",
        "Current,0,1,(~,2 3)",
        "Confirmed,0,1,(~,2 3)",
    ]
    export("anusaaraka", "--status", "done", "--output", tmp_path / "o")
    document = read_parallel([tmp_path / "o"])
    assert document.english == ["The river is deep."]
    assert document.hindi[0].startswith("नदी गहरी है")
    assert (0, d.Confirm((2, 3), (1, 2))) in document.decisions


def test_the_command_needs_no_qt_and_every_kind_of_decision_can_be_read(project_path, tmp_path):
    script = (
        "import sys, app.cli; app.cli.main(sys.argv[1:]); import app.decision_kinds; "
        "from models.corpus.decisions import Decision; "
        "print(*(each.kind() for each in Decision.__subclasses__())); "
        "sys.exit('PySide6' in sys.modules)"
    )
    arguments = ["--format", "svg", "--sentence", "1", "--decisions-only", "--output", "a.svg"]
    command = [sys.executable, "-c", script, "export", project_path, *arguments]
    known = subprocess.check_output(command, cwd=tmp_path, text=True).split()
    assert (tmp_path / "a.svg").exists()
    root = Path(__file__).parents[2]
    defined = {
        tag
        for package in ("app", "models", "rules")
        for file in (root / package).rglob("*.py")
        for tag in re.findall(r'\(Decision,[^)]*tag="(.+?)"', file.read_text(encoding="utf-8"))
    }
    assert "pin" in defined and defined <= set(known), "list it in app/decision_kinds.py"


@pytest.mark.parametrize("script", ["devanagari", "wx"])
@pytest.mark.parametrize("name", ["tsv", "xlsx", "tmx", "jsonl"])
def test_an_export_imports_as_a_new_project(export, sangam, tmp_path, name, script):
    file, copy = tmp_path / f"out.{name}", tmp_path / "copy.sangam"
    export(name, "--script", script, "--keep-faulty", "--output", file)
    assert sangam("import", copy, file)[0] == 0
    with Project(copy) as project:
        pairs = project.pairs(project.sentence_ids().tolist())
    assert (len(pairs), pairs[3].hindi.forms[:3]) == (7, ("नदी", "गहरी", "है"))
    if name != "tmx":
        assert pairs[0].annotation.bad_pair
        assert pairs[3].annotation.note == "=1+1 </script><!--"
        assert Link((2, 3), (1, 2)) in pairs[3].annotation.links


def test_the_two_treebanks_come_back_as_pairs_with_their_analysis(export, tmp_path):
    files = [tmp_path / "en.conllu", tmp_path / "hi.conllu"]
    for name, file in zip(("conllu", "conllu-hindi"), files, strict=True):
        export(name, "--output", file)
    document = read_parallel(files)
    assert (document.english[5], document.hindi[4]) == ("The king drank water.", "")
    lemmas = [
        word.lemma
        for at, each in document.decisions
        if at == 5 and isinstance(each, d.ImportedWords)
        for word in each.words
    ]
    assert {"drink", "राजा"} <= set(lemmas)
