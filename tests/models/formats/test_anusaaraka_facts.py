import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import SangamError
from models.formats.anusaaraka_facts import read_analysis, read_facts, sentence_folders
from models.formats.clips_facts import format_fact


@pytest.fixture
def folder(pytestconfig, tmp_path):
    return shutil.copytree(pytestconfig.rootpath / "tests/samples/story_tmp/2.1", tmp_path / "2.7")


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def test_a_folder_gives_its_words_and_only_the_input_of_rules(folder):
    append(folder / "root.dat", "(id-wsd_root_mng 5 bEMka)\n(parser_id-root P5 bank)\n")
    append(folder / "original_word.dat", "(id-original_word 10000 who)\n")
    append(folder / "relations.dat", "(prep_id-relation-anu_ids - kriyA-object 2 10000)\n")
    append(folder / "relations.dat", "(id-wsd_root_mng 5 bEMka) (praSnAwmaka_vAkya)\n")
    append(folder / "tam_id.dat", "(id-TAM 2 ed)\r\n")
    analysis = read_analysis(folder)
    assert (analysis.line, analysis.text) == (7, "Ram sat on the bank of the river.")
    assert " ".join(analysis.words) == "Ram sat on the bank of the river"
    assert set(analysis.facts) >= {
        ("id-root", 2, "sit"),
        ("id-TAM", 2, "ed"),
        ("kriyA-object", 2, 10000),
        ("praSnAwmaka_vAkya",),
        ("meaning_to_be_decided", 8),
    }
    assert not {"id-wsd_root_mng", "parser_id-root"} & {fact[0] for fact in analysis.facts}


def test_a_folder_with_words_alone_has_no_facts(tmp_path):
    append(tmp_path / "E_wordid-word_mapping.dat", '(E_wordid-word\t2\t"R&D")\n')
    append(tmp_path / "E_wordid-word_mapping.dat", "(E_wordid-word\t1\t007)\n")
    analysis = read_analysis(tmp_path)
    assert (analysis.line, analysis.text, analysis.facts) == (None, "007 R&D", ())


@pytest.mark.parametrize(
    ("file", "line", "message"),
    [
        ("root.dat", "(id-root 3 on", "root.dat, line 9: expected a fact in brackets"),
        ("root.dat", "()", "root.dat, line 9: a fact must begin with its name"),
        ("root.dat", "(id-root on 3)", "line 9: id-root needs a word's id and one value"),
        ("relations.dat", "(kriyA-object 2 9)", "line 7: there is no word 9; the last is 8"),
        ("original_word.dat", "(id-original_word 2 ran)", "line 9: there is already a word 2"),
        ("original_word.dat", "(id-original_word 10 ran)", "word 9 of the sentence is missing"),
    ],
)
def test_a_bad_file_is_named_with_line_and_cause(folder, file, line, message):
    append(folder / file, line)
    with pytest.raises(SangamError, match=message):
        read_analysis(folder)


def test_part_of_an_analysis_is_refused(folder):
    (folder / "relations.dat").unlink()
    with pytest.raises(SangamError, match=r"relations\.dat: cannot be read"):
        read_analysis(folder)
    (folder / "root.dat").write_text("")
    with pytest.raises(SangamError, match=r"root\.dat: it has no facts"):
        read_analysis(folder)


def test_folders_come_in_order_without_the_title(folder, tmp_path):
    for name in ("1.1", "2.10", "notes"):
        (tmp_path / name).mkdir()
    assert [each.name for each in sentence_folders(tmp_path)] == ["2.7", "2.10"]
    assert sentence_folders(folder) == [folder]
    with pytest.raises(SangamError, match="not Anusaaraka's output"):
        sentence_folders(tmp_path / "notes")


@given(st.lists(st.integers(0, 10**9) | st.text('aकि"\\();&? ', min_size=1), max_size=4))
def test_a_written_fact_reads_back(tmp_path_factory, fields):
    path = tmp_path_factory.getbasetemp() / "one.dat"
    path.write_text(format_fact(("id-word", *fields)), encoding="utf-8")
    assert list(read_facts(path)) == [(1, ("id-word", *fields))]
