from pathlib import Path

import pytest

from models.errors import SangamError
from models.formats import deacc
from models.lexicon.comparable.corpus import Token
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.translations import Candidate, Translations
from tests.comparable import write_lines


def test_every_setting_is_read(tmp_path):
    path = tmp_path / "cooc.cfg.txt"
    path.write_bytes(
        "\ufeff// window:9\r\n*loading:int(default=0)\r\n\r\nmultithreading:yes\r\nloading:50\r\n"
        "frequency : 10\r\nwindow:7 // tokens\r\nll:3.84\r\nsourceamverblist:am is\r\n"
        "targetamverblist:eşti\r\ncrossPOS:Yes\r\nsPOSlist:NN VB\r\ntPOSlist:n v\r\nLD:no".encode()
    )
    auxiliaries = frozenset(["am", "is"]), frozenset(["eşti"])
    expected = Settings(True, 50, 10, 7, 3.84, *auxiliaries, True, ("nn", "vb"), ("n", "v"), False)
    assert deacc.read_settings(path) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("window:five", "window must be a whole number from 1 to 200"),
        ("window:5000", "window must be"),
        ("ll:nan", "ll must be a number"),
        ("LD:maybe", "LD must be yes or no"),
        ("sPOSlist:", "sPOSlist must be a list of tags"),
        ("windw:5", "expected key:value"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, line, cause):
    with pytest.raises(SangamError, match=f"cooc.cfg, line 2: {cause}"):
        deacc.read_settings(write_lines(tmp_path / "cooc.cfg", ["ll:3", line]))


def test_tokens_have_three_or_four_fields():
    lines = ["terms|term|Nc|Ncnp  is|be^Va|Va ||||W", "", "two words|word|Nc"]
    assert deacc.is_tagged(lines)
    assert not deacc.is_tagged(["वह गया| राम आया |"])
    sentences = deacc.tagged_sentences(Path("a"), lines)
    assert next(sentences) == [Token("terms", "term", "Nc"), ("is", "be", "Va"), ("|", "|", "")]
    with pytest.raises(SangamError, match="a, line 3: “two” is not of the form"):
        list(sentences)


def test_base_lexicons_as_people_keep_them(tmp_path):
    lines = ["bank|mal", " bank | bancă ", "", "a\tb\t", "c ||| d ||| 0.5 0.1", "# note", "e|f|g"]
    assert deacc.read_base_lexicon(write_lines(tmp_path / "base", lines)) == [
        ("bank", "mal"), ("bank", "bancă"), ("a", "b"), ("c", "d"), ("e", "f"), ("e", "g"),
    ]  # fmt: skip
    lines = ["river,नदी", '"river";"दरिया"', "yes, sir|जी, हाँ", "so , ||| तो , ||| 0,5"]
    assert deacc.read_base_lexicon(write_lines(tmp_path / "base", lines)) == [
        ("river", "नदी"), ("river", "दरिया"), ("yes, sir", "जी"), ("yes, sir", "हाँ"),
        ("so ,", "तो ,"),
    ]  # fmt: skip
    for line in "river", "river|", "|râu":
        with pytest.raises(SangamError, match="line 2: this is not of the form"):
            deacc.read_base_lexicon(write_lines(tmp_path / "base", ["a|b", line]))


@pytest.mark.parametrize(
    "names",
    [
        ["source corpus/a_corpus.txt", "target corpus/b_corpus.txt", "base lexicon", "cooc.cfg"],
        [
            "Source_Corpus/a_corpus.txt",
            "target_corpus/b_corpus.txt",
            "base_lexicon.txt",
            "cooc.cfg",
        ],
        ["stest1_corpus.txt", "ttest1_corpus.txt", "base_lexicon", "cooc.cfg.txt"],
    ],
)
def test_folders(tmp_path, names):
    source, target, base, settings = (write_lines(tmp_path / name, []) for name in names)
    write_lines(source.with_name("svectors"), [])
    assert deacc.read_folder(tmp_path) == deacc.Folder([source], [target], base, settings)
    target.unlink()
    with pytest.raises(SangamError, match="target corpus"):
        deacc.read_folder(tmp_path)


def test_output():
    candidates = [Candidate("Etiopia", "np", 0.875), Candidate("Roma", "np", 2e-9)]
    found = [Translations("Ethiopia", "np", "", 3, candidates), Translations("a", "nc", "", 3, [])]
    assert list(deacc.output_lines(found)) == ["ethiopia^np|etiopia^np 0.875000#roma^np 0.000001\n"]
