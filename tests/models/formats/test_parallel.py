import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import SangamError
from models.formats.pairing import english_first
from models.formats.parallel import read_parallel
from models.formats.tsv import tsv_line

PAIRS = [
    ('"Come here," said Ram, "now."', '"यहाँ आओ," राम ने कहा।'),
    ("Nobody translated this.", ""),
    ("", "केवल हिंदी।"),
    ('"Yes."', '"हाँ।"'),
    ("One line\u2028still.", "एक पंक्ति\x85ही।"),
]
PLAIN = "".join(f"{english}\t{hindi}\n" for english, hindi in PAIRS)


def read(folder, *texts, encoding="utf-8"):
    paths = [Path(folder, name) for name in ("first", "second")[: len(texts)]]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode(encoding))
    document = read_parallel(paths)
    return list(zip(document.english, document.hindi, strict=True))


def spreadsheet(rows, **options):
    text = io.StringIO()
    csv.writer(text, delimiter="\t", **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_two_files_keep_every_line_in_its_place(tmp_path, end, encoding):
    english, hindi = (end.join(side) for side in zip(*PAIRS, strict=True))
    assert read(tmp_path, english + end * 3, hindi, encoding=encoding) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\t\n", "\n"),
        PLAIN.replace("\n", "\t\t\n\n"),
        "English\tHindi\n" + PLAIN,
        "My corpus\n\nअंग्रेज़ी\tहिन्दी\n" + PLAIN,
        "".join(f"{hindi}\t{english}\n" for english, hindi in PAIRS),
        "".join(f"news.{n}\t{english}\t{hindi}\n" for n, (english, hindi) in enumerate(PAIRS)),
        "".join(f"{english}\t{hindi}\t0-0\tnew\tsee the note\n" for english, hindi in PAIRS),
        f"```tsv\n{PLAIN}```\n",
        spreadsheet(PAIRS),
        spreadsheet(
            [("source", "hi", "en"), *(("web", h, e) for e, h in PAIRS)], quoting=csv.QUOTE_ALL
        ),
    ],
)
def test_a_table_as_people_save_it(tmp_path, text):
    assert read(tmp_path, text) == PAIRS


def test_a_quotation_over_several_pairs_is_no_spreadsheet_cell(tmp_path):
    pairs = [('"We came.', "हम आए।"), ('We saw."', "हमने देखा।")]
    assert read(tmp_path, "".join(f"{e}\t{h}\n" for e, h in pairs)) == pairs


def test_the_rule_of_a_markdown_table_is_no_pair(tmp_path):
    pairs = read(tmp_path, "|English|Hindi|\n|:---|---|\n|Go home.|घर जाओ।|\n|Sit.|बैठो।|\n")
    assert pairs == [("Go home.", "घर जाओ।"), ("Sit.", "बैठो।")]


@pytest.mark.parametrize("first", ['"Yes, ""go""."', 'Yes, "go".'])
def test_a_csv_file_for_each_language_loses_a_spreadsheets_quoting(tmp_path, first):
    (tmp_path / "en.csv").write_text(f"{first}\n\nSit.\n", encoding="utf-8")
    (tmp_path / "hi.csv").write_text("हाँ।\nजाओ।\nबैठो।\n", encoding="utf-8")
    document = read_parallel([tmp_path / "en.csv", tmp_path / "hi.csv"])
    assert document.english == ['Yes, "go".', "", "Sit."]


def test_wx_is_decoded(tmp_path):
    assert read(tmp_path, "The boy uses DFS.\n", "ladZakA DFS kA prayoga karawA hE.\n") == [
        ("The boy uses DFS.", "लड़का DFS का प्रयोग करता है.")
    ]


def test_two_files_in_no_order_are_sorted_by_language(tmp_path):
    read(tmp_path, "Go home.\n", "Gara jAo.\n")
    files = [tmp_path / "first", tmp_path / "second"]
    assert english_first(files[::-1]) == files


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["a\nb\nc\n", "क\nख\n"], "first has 3 lines but .*second has 2"),
        (["घर जाओ।\n", "Go home.\n"], "give the English first"),
        (["", ""], "no sentences"),
        (["Go.\n", ""], "second: there are no sentences"),
        (["Id,Hindi\n1,घर जाओ।\n2,बैठो।\n"], "only one column holds text"),
        (["<!doctype html>\n<html><p>Go.</p></html>", "जाओ।"], "first: this file is a web page"),
        (["a\n" + "b " * 2_001, "क\nख"], "first, line 2: .* 2,001 tokens, and the limit is 2,000"),
        (["Go home. घर जाओ।\n"], "line 1: there is no tab"),
        (["Go.\tजाओ।\nCome.  आओ।\n"], "line 2: there is no tab"),
        (["Go.\tजाओ।\nSit.\tबैठो।\nCome\there.\tआओ।\n"], "line 3: .* stray tab"),
    ],
)
def test_bad_input_is_named(tmp_path, texts, cause):
    with pytest.raises(SangamError, match=cause):
        read(tmp_path, *texts)


@pytest.mark.parametrize("cell", ["=1+1", "+cmd", "-2+3", "@SUM(A1)", '"=1"', " =1"])
def test_no_cell_runs_as_a_formula(cell):
    assert tsv_line([cell, "-5", "a\tb"]) == f"'{cell}\t-5\ta b\n"


starts = st.text("=+-@' 5", max_size=3)


@given(st.lists(st.tuples(starts, starts), min_size=1, max_size=4))
def test_an_exported_table_imports_as_it_was(beginnings):
    pairs = [(f"{english} Go home.", f"{hindi} घर जाओ।") for english, hindi in beginnings]
    with tempfile.TemporaryDirectory() as folder:
        assert read(folder, "".join(tsv_line([*pair, "0-1", "new", ""]) for pair in pairs)) == pairs
