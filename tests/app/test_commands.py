import subprocess
import sys

import pytest

from models.corpus import decisions as d
from models.lexicon.entries import Entry
from models.store.project import Project


def decide(path, *made):
    with Project(path) as project:
        project.history.record("Decide", made)


def exported(sangam, path, name):
    status, output, _ = sangam("export", path, "--format", name)
    assert status == 0
    return output.split("\n")[:-1]


def test_export_computes_what_is_missing_and_keeps_a_line_for_each_pair(sangam, project_path):
    lines = exported(sangam, project_path, "pharaoh")
    assert len(lines) == 6
    assert {"1-0", "4-3"} <= set(lines[1].split())
    assert lines[4] == ""


def test_decisions_outrank_every_later_run(sangam, project_path):
    sangam("bootstrap", project_path)
    decide(project_path, (4, d.Confirm((1,), (1,))), (6, d.BadPair(True)), (6, d.Note("=1+1")))
    sangam("bootstrap", project_path)
    rows = [line.split("\t") for line in exported(sangam, project_path, "tsv")]
    assert [link for link in rows[3][2].split() if "1" in link] == ["1-1"]
    assert rows[5][:5] == ["The king drank water.", "राजा ने पानी पिया।", "", "bad", "'=1+1"]


def test_the_linguists_own_entry_reaches_the_resource_table(sangam, project_path, tmp_path):
    decide(project_path, (None, d.LexiconChange(Entry("deep", "नदी"), True)))
    assert (
        sangam("export", project_path, "--format", "anusaaraka", "--output", tmp_path / "o")[0] == 0
    )
    folder = tmp_path / "o" / "2.4"
    rows = dict(
        line.split(",", 1) for line in (folder / "All_Resources.csv").read_text().splitlines()
    )
    assert rows["English_word_ids"] == "1,2,3,4"
    assert rows["K_dict"].split(",")[3].split("/")[0] == "1"
    assert (folder / "H_sentence").read_text() == "naxI gaharI hE.\n"
    facts = (folder / "Anchor_Facts.dat").read_text()
    assert sangam("anchors", folder / "All_Resources.csv")[1] == facts
    assert "(anchor_type-english_id-hindi_id unknown 1 0 )" in facts


def test_the_lexicon_counts_lemmas(sangam, project_path):
    lines = sangam("lexicon", "extract", project_path)[1].splitlines()
    assert "king\tराजा\t2\t0\t1.0000\t1.0000" in lines


@pytest.mark.parametrize("using", ["statistical", "builtin"])
def test_align_prints_a_line_for_each_pair(sangam, corpus, using):
    status, output, _ = sangam("align", *corpus, "--using", using)
    lines = output.split("\n")
    assert (status, len(lines), lines[4]) == (0, 7, "")
    assert "4-3" in lines[1].split()


def test_align_names_the_missing_encoder(sangam, corpus):
    assert sangam("align", *corpus, "--using", "all") == (
        1,
        "",
        "The encoder is not installed; run `sangam encoder install` first.\n",
    )


def test_bad_input_gets_one_sentence_and_makes_no_project(sangam, corpus, tmp_path):
    corpus[1].write_text("एक\nदो\n", encoding="utf-8")
    status, output, message = sangam("import", tmp_path / "new.sangam", *corpus)
    assert (status, output, message.count("\n")) == (1, "", 1)
    assert "has 6 lines" in message and "has 2" in message
    assert not (tmp_path / "new.sangam").exists()


def test_an_export_never_replaces_a_project(sangam, project_path):
    before = project_path.read_bytes()
    status, _, message = sangam("export", project_path, "--format", "tsv", "--output", project_path)
    assert (status, project_path.read_bytes()) == (1, before)
    assert "choose another name" in message


def test_the_command_line_never_imports_qt(project_path):
    script = "import sys, app.cli; app.cli.main(sys.argv[1:]); sys.exit('PySide6' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", script, "bootstrap", project_path]) == 0


@pytest.mark.parametrize("command", [["align"], ["align-sentences"], ["parse"], ["transliterate"]])
def test_the_output_never_replaces_an_input(sangam, corpus, command):
    files = corpus if "align" in command[0] else corpus[:1]
    before = files[-1].read_bytes()
    same = files[-1].parent / ".." / files[-1].parent.name / files[-1].name
    status, _, message = sangam(*command, *files, "--output", same)
    assert (status, message) == (1, f"{same}: the command reads this file; choose another name.\n")
    assert files[-1].read_bytes() == before


def test_a_wrong_place_for_the_project_is_named(sangam, corpus, tmp_path):
    assert sangam("import", *corpus)[2] == f"{corpus[0]}: this is not a Sangam project.\n"
    assert "this is a folder" in sangam("import", tmp_path, *corpus)[2]
    assert "there is no folder" in sangam("import", tmp_path / "no" / "a.sangam", *corpus)[2]


def test_a_resource_that_proposes_nothing_has_no_precision(sangam, project_path):
    decide(project_path, (4, d.Confirm((1,), (0,))))
    assert "\nGlossary\t\t0.000\t" in sangam("score", project_path)[1]


def test_the_window_starts_without_the_heavy_libraries():
    heavy = {"jax", "numba", "onnxruntime", "pandas", "sacrebleu", "scipy", "spacy", "tokenizers"}
    script = f"import sys, app.window.main; print(*sorted({heavy} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
