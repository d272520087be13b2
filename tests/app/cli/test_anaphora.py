import csv
import io

import pytest

from app.cli import main
from app.resolving import read_file
from models.anaphora.values import Mention
from models.formats.conllu import parse_conllu
from models.text import wx

# Word, tag, chunk, and the chains of an annotator who takes उन्होंने for the journalist.
SENTENCES = [
    "मंत्री NN B-NP -, ने PSP I-NP -, पत्रकार NN B-NP (1, से PSP I-NP 1), बात NN B-NP -,"
    " की VM B-VGF -, । SYM I-VGF -",
    "उन्होंने PRP B-NP (1)|(2), अपनी PRP B-NP (2), बात NN B-NP -, रखी VM B-VGF -",
]
RESOLVED = ["(1", "1)", "-", "-", "-", "-", "-", "(1)", "(1)", "-", "-"]
SSF = """<Sentence id='1'>
1\tभारत\tNNP\t<fs af='भारत,n,m,sg,3,o,,' chunkType='head:NP' cref='i1%0:t1'>
2\tके\tPSP\t<fs chunkType='child:NP' cref='i1%0:t1'>
3\tमंत्री\tNN\t<fs chunkType='head:NP2' cref='i1%1:t1'>
4\tआए\tVM\t<fs chunkType='head:VGF'>
</Sentence>
<Sentence id="2">
1\t((\tNP\t<fs name='NP'>
1.1\tवे\tPRP\t<fs cref='i2%1:t1'>
\t))
2\t((\tVGF
2.1\tबैठे\tVM
2.2
\t))
</Sentence>
"""


def icon(spell=str):
    lines = ["#begin document (a.txt); part 000", ""]
    for sentence in SENTENCES:
        for at, (word, tag, chunk, mark) in enumerate(map(str.split, sentence.split(","))):
            lines.append(f"a.txt\t0\t{at}\t{spell(word)}\t{tag}\t{chunk}\to\t{mark}")
        lines.append("")
    return "\n".join([*lines, "#end document", ""])


def columns(text, which=-1):
    return [line.split("\t")[which] for line in text.splitlines() if "\t" in line]


@pytest.fixture
def anaphora(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        (tmp_path / "a.txt").write_text(text, "utf-8")
        return main(["anaphora", "a.txt", *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("spell", [str, wx.encode])
def test_the_same_rows_come_back_with_a_new_last_column(anaphora, spell):
    status, out, err = anaphora(icon(spell))
    assert (status, columns(out), err) == (0, RESOLVED, "")
    assert [line.split("\t")[:7] for line in out.split("\n")] == [
        line.split("\t")[:7] for line in icon(spell).split("\n")
    ]


@pytest.mark.parametrize("last", ["", "\t", "\t-", "\t(7", "\t?"])
def test_what_the_last_column_held_makes_no_difference(anaphora, last):
    rows = (row.rpartition("\t")[0] + last if "\t" in row else row for row in icon().split("\n"))
    assert anaphora("\n".join(rows)) == anaphora(icon())


@pytest.mark.parametrize(
    "row",
    [
        "a.txt\t0\t4\tबात\tNN\tB-NP\to\t(9)\t",
        "a.txt 0 4 बात NN B-NP o (9)",
        "a.txt\t0\t4\tबात\tB-NP\to\t(9)",
        "a.txt\t0\t4\tबात\tNN\tB-NP\t(9)",
        "a.txt\t0\tx\tबात\tNN\tB-NP\to\t(9)",
        "a.txt\t0\t4\tबात\tNN\tB-NP\t-",
        "a.txt\t0\t4\tबात\tNN\to\t-",
        "a.txt\t0\t4\t\tNN\tB-NP\to\t-",
        "बात",
    ],
)
def test_a_malformed_row_is_named_and_kept(anaphora, row):
    status, out, err = anaphora(icon().replace("a.txt\t0\t4\tबात\tNN\tB-NP\to\t-", row))
    assert (status, columns(out)) == (0, RESOLVED)
    assert err.startswith("a.txt, line 7: ")
    assert err.count("\n") == 1


@pytest.mark.parametrize("quoting", [csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC, csv.QUOTE_MINIMAL])
def test_no_way_of_quoting_leaves_quotes_in_the_words(anaphora, quoting):
    plain = icon().replace("\t।\t", '\t"\t')
    rows = (
        [int(it) if it.isdigit() else it for it in row.split("\t")] for row in plain.split("\n")
    )
    csv.writer(saved := io.StringIO(), delimiter="\t", quoting=quoting).writerows(rows)
    assert anaphora(saved.getvalue(), "--format", "conllu") == anaphora(plain, "--format", "conllu")


def test_a_title_and_a_spreadsheets_quotes_change_nothing(anaphora):
    rows = ("\t".join(f'"{field}"' for field in row.split("\t")) for row in icon().split("\n"))
    quoted = "\n".join(row.replace('""', "") for row in rows)
    assert columns(anaphora(quoted)[1]) == RESOLVED
    assert columns(anaphora("# Stories\n\n" + icon())[1]) == RESOLVED


def test_links_numbered_apart_are_one_chain_and_brackets_are_checked(tmp_path):
    path, warnings = tmp_path / "a.txt", []
    path.write_text(icon().replace("\t1)", "\t-"), "utf-8")
    file = read_file(path, warnings.append)
    (chain,) = file.chains(file.texts[0], warnings.append)
    assert [mention.place for mention in chain] == [(0, 2), (1, 0), (1, 1)]
    assert warnings == [f"{path}, line 5: chain 1 is opened but not closed; this word is taken."]


def test_ssf_in_both_layouts(anaphora, tmp_path):
    status, out, err = anaphora(SSF)
    assert (status, columns(out)) == (0, ["-", "-", "(1)", "-", "(1)", "-"])
    assert columns(out, 5) == ["B-NP", "I-NP", "B-NP", "B-VGF", "B-NP", "B-VGF"]
    assert err.startswith("a.txt, line 13: ")
    file = read_file(tmp_path / "a.txt", print)
    assert file.chains(file.texts[0], print) == [(Mention(0, 2, 3, 2), Mention(1, 0, 1, 0))]


def test_running_text_in_each_format(anaphora):
    text = "वित्त मंत्री ने भाषण दिया। उन्होंने कहा कि बारिश होगी।"
    header, row = (line.split("\t") for line in anaphora(text, "--format=table")[1].splitlines())
    assert dict(zip(header, row, strict=True))["antecedent"] == "वित्त मंत्री"
    conllu = anaphora(text, "--format=conllu")[1]
    assert len(list(parse_conllu(conllu.splitlines(), "out"))) == 2
    marked = [misc for misc in columns(conllu) if misc != "_"]
    assert marked == ["Entity=(d1.e1--2", "Entity=d1.e1)", "Entity=(d1.e1--1)"]
    rows = anaphora(text)[1]
    assert columns(rows)[:3] == ["(1", "1)", "-"]
    status, again, err = anaphora(rows)
    assert (status, columns(again)[:3], err) == (0, ["(1", "-", "1)"], "")


def test_a_trained_model_is_saved_and_used_again(anaphora, tmp_path):
    (tmp_path / "gold").mkdir()
    (tmp_path / "gold" / "all.txt").write_text(icon() * 40, "utf-8")
    (tmp_path / "gold" / "notes.txt").write_text("राम आया।", "utf-8")
    status, out, err = anaphora(icon(), "--train", "gold", "--save", "my.model")
    assert (status, columns(out)[:4]) == (0, ["-", "-", "(1", "1)"])
    assert "notes.txt: no chain is marked" in err
    assert anaphora(icon(), "--model", "my.model") == (0, out, "")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", [], "no sentence"),
        ("The minister said that he would come to the city tomorrow.", [], "English"),
        ("राम आया।", ["missing.txt"], "cannot be read"),
        ("राम आया।", ["--model", "a.txt"], "not an anaphora model"),
        ("राम आया।", ["--train", "."], "no ICON or SSF file with chains"),
        ("राम आया।", ["--save", "m"], "give --train"),
        (icon(), ["--train", ".", "--save", "a.txt"], "choose another name"),
    ],
)
def test_bad_input_is_refused_with_its_cause(anaphora, tmp_path, text, options, cause):
    status, out, err = anaphora(text, *options)
    assert (status, out) == (1, "")
    assert cause in err
    assert (tmp_path / "a.txt").read_text("utf-8") == text
