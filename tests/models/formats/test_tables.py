import csv
import io
import tempfile
import zipfile
from datetime import date
from pathlib import Path

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from hypothesis import given, settings
from hypothesis import strategies as st

from models.corpus.decisions import BadPair, Confirm, Note
from models.errors import SangamError
from models.formats.parallel import read_corpus, read_parallel
from models.formats.running_text import read_running_text
from models.formats.tables import read_tables

PAIRS = [
    ('He said, "Come; sit."', 'उसने कहा, "आओ; बैठो।"'),
    ("NA", "लागू नहीं"),
    ("007", "007"),
    ("The river is deep.", "नदी गहरी है।"),
    ("Nobody translated this.", ""),
    ("=", "बराबर"),
]
KRUTI = [("Ram sat on the bank of the river.", "jke unh ds fdukjs cSBk gSA")] * 3
CASUAL = [("I am going to my home.", "main apne ghar ja raha hoon, bahut der ho gayi hai")] * 3
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def read_rows(path):
    return [row for table in read_tables(path) for row in table.rows]


def as_csv(path, rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding, "replace"))
    return path


def as_semicolons(path, rows):
    return as_csv(path, rows, ";", "utf-16")


def as_xlsx(path, rows, **others):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in {**others, "Pairs": rows}.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    book.save(path)
    return path


def as_docx(path, rows):
    document = docx.Document()
    document.add_heading("A chapter")
    table = document.add_table(len(rows), max(map(len, rows)))
    for row, cells in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, cells, strict=False):
            cell.text = str(text)
    document.save(path)
    return path


def pairs_of(path):
    document = read_parallel([path])
    return list(zip(document.english, document.hindi, strict=True))


WRITERS = [as_csv, as_semicolons, as_xlsx, as_docx]
LAYOUTS = {
    "bare": PAIRS,
    "Hindi first": [pair[::-1] for pair in PAIRS],
    "title, no header": [["Chapter 1 sentences", ""], [], *PAIRS],
    "metadata": [["Author:", "A. Rao"], ["Languages", "English", "Hindi"], ["en", "hi"], *PAIRS],
    "index": [["", "hindi_sentence", "english_sentence"]]
    + [[number, hindi, english] for number, (english, hindi) in enumerate(PAIRS)],
    "labels": [[f"ch1.{number}", "story", *pair] for number, pair in enumerate(PAIRS)],
    "source is Hindi": [["Source", "Target"], *(pair[::-1] for pair in PAIRS)],
    "wrong header": [["Hindi", "English"], *PAIRS],
    "unknown header": [["Left", "Right"], *PAIRS],
    "Hindi header": [["अंग्रेज़ी वाक्य", "हिंदी अनुवाद"], *PAIRS],
    "header again": [["English", "Hindi"], *PAIRS[:3], [" ", ""], ["English", "Hindi"], *PAIRS[3:]],
}


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_table_as_people_lay_it_out(tmp_path, write, layout):
    assert pairs_of(write(tmp_path / "corpus", LAYOUTS[layout])) == PAIRS


@pytest.mark.parametrize(
    "first", [("Hindi teacher", "हिंदी शिक्षक"), ("Source", "अनुवाद"), ("OK", "OK"), ("Hello.", "")]
)
def test_a_first_pair_is_not_taken_for_a_header(tmp_path, first):
    assert pairs_of(as_csv(tmp_path / "corpus.csv", [first, *PAIRS])) == [first, *PAIRS]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(("pairs", "cause"), [(KRUTI, "Kruti Dev"), (CASUAL, "casually romanised")])
def test_what_is_not_wx_is_named_in_any_column(tmp_path, write, pairs, cause):
    rows = [[number, hindi, english] for number, (english, hindi) in enumerate(pairs)]
    with pytest.raises(SangamError, match=cause):
        pairs_of(write(tmp_path / "corpus", rows))


def test_hindi_lost_to_a_windows_code_page_is_named(tmp_path):
    with pytest.raises(SangamError, match="question marks"):
        pairs_of(as_csv(tmp_path / "corpus.csv", PAIRS, encoding="cp1252"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Go.,जाओ।\nSit.,बैठो।\nYes, Ram.,हाँ।\n", "line 3: .* quotation marks around"),
        ('Go.,जाओ।\n"Sit.,बैठो।\nYes.,हाँ।\n', "line 2: a cell begins with a quotation mark"),
        ("English,Hindi\n", "no sentences"),
        ("%PDF-1.7", "is a PDF"),
        ("PK\x03\x04 cut short", "damaged"),
    ],
)
def test_bad_input_is_named(tmp_path, text, cause):
    (tmp_path / "corpus.csv").write_text(text, encoding="utf-8")
    with pytest.raises(SangamError, match=cause):
        pairs_of(tmp_path / "corpus.csv")


def test_excels_line_that_names_the_separator(tmp_path):
    (tmp_path / "a.csv").write_text("sep=;\nYes, Ram.;हाँ, राम।\n", encoding="utf-8")
    assert read_rows(tmp_path / "a.csv") == [(2, ["Yes, Ram.", "हाँ, राम।"])]


def test_every_cell_of_a_sheet_is_text(tmp_path):
    cells = [430, 3.5, True, date(2020, 1, 26), "#N/A", "null", "=not a formula", " x "]
    assert read_rows(as_xlsx(tmp_path / "a.xlsx", [[], cells])) == [
        (2, ["430", "3.5", "TRUE", "2020-01-26", "#N/A", "null", "=not a formula", " x "])
    ]


def test_each_bilingual_sheet_is_a_document(tmp_path):
    about = [["Made by", "the language unit of the school"], ["Checked by", "nobody as yet"]]
    reading = read_corpus([as_xlsx(tmp_path / "a.xlsx", PAIRS, About=about, One=PAIRS[:2])])
    assert [(it.name, len(it.english)) for it in reading.documents] == [
        ("a (One)", 2),
        ("a (Pairs)", 6),
    ]
    assert [warning.split(":")[0] for warning in reading.warnings] == ["“About” is left out"]


def test_other_columns_can_be_chosen_and_notes_come_along(tmp_path):
    rows = [["English", "Hindi", "Revised", "Remarks"], ["Go.", "जा।", "जाइए।", "politer"]]
    (document,) = read_corpus([as_csv(tmp_path / "a.csv", rows)], columns=(0, 2)).documents
    assert (document.hindi, document.decisions) == (["जाइए।"], [(0, Note("politer"))])


def test_only_finished_work_comes_back_from_an_exported_table(tmp_path):
    row = ["Go home.", "घर जाओ।", "0-1 1-0", "done", "", "Go home .", "घर जाओ ।"]
    rows = [row, [*row[:3], "new", *row[4:]], [*row[:3], "bad", *row[4:]], ["Come.", *row[1:]]]
    assert read_parallel([as_csv(tmp_path / "a.tsv", rows, "\t")]).decisions == [
        (0, Confirm((0,), (1,))),
        (0, Confirm((1,), (0,))),
        (2, BadPair(True)),
    ]


texts = st.text(" ,;\"'|1", max_size=5)


@settings(max_examples=60)
@given(st.lists(st.tuples(texts, texts), min_size=2, max_size=4), st.sampled_from(",;"))
def test_any_punctuation_survives_csv(marks, delimiter):
    pairs = [(f"Go{english} home.", f"घर{hindi} जाओ।") for english, hindi in marks]
    with tempfile.TemporaryDirectory() as folder:
        assert pairs_of(as_csv(Path(folder, "a.csv"), pairs, delimiter)) == pairs


def test_a_word_document_reads_with_its_changes_accepted(tmp_path):
    document = docx.Document()
    document.add_heading("The river")
    document.add_paragraph("")
    paragraph = document.add_paragraph("It is ")._p
    paragraph.append(parse_xml(f"<w:del {WORD}><w:r><w:delText>dry</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {WORD}><w:r><w:t>deep.</w:t></w:r></w:ins>"))
    document.add_table(1, 1).cell(0, 0).text = "In a table."
    document.save(tmp_path / "a.docx")
    assert read_running_text(tmp_path / "a.docx") == "The river\n\nIt is deep.\n\nIn a table."


def test_an_archive_that_unpacks_to_far_too_much_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(40 * 1024**2))
    with pytest.raises(SangamError, match="would unpack to 40 MB; the limit"):
        read_running_text(tmp_path / "a.docx")


def test_a_cell_in_the_far_corner_is_refused_before_the_sheet_is_laid_out(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(SangamError, match="1,048,576 rows and 16,384 columns"):
        read_rows(tmp_path / "a.xlsx")
