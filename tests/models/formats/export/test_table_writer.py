import pytest
from openpyxl import load_workbook

from models.formats.export import tables
from models.formats.export.tables import Column, tsv_text, write_xlsx

COLUMNS = [Column("Word"), Column("Count")]


def sheets(path):
    return [list(sheet.values) for sheet in load_workbook(path)]


def test_text_stays_text_in_both_forms(tmp_path):
    cells = ["=1+1", "{=A1}", "@A1", "007", "१२३", "<r>&</r>", "mailto:a", " a\nb "]
    rows = [(cell, 2) for cell in cells]
    write_xlsx(tmp_path / "t.XLSX", COLUMNS, iter(rows))
    assert sheets(tmp_path / "t.XLSX") == [[("Word", "Count"), *rows]]
    assert {cell.data_type for cell in load_workbook(tmp_path / "t.XLSX").active["A"]} == {"s"}
    assert next(tsv_text(rows)) == "'=1+1\t2\n"


def test_nothing_is_lost_at_the_limits_of_sheet_and_cell(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    long = "😀" * 20_000
    write_xlsx(tmp_path / "t.xlsx", COLUMNS, [("a", 1), ("b" * 32_767, 2), (long, 3)])
    first, (header, (start, _, rest)) = sheets(tmp_path / "t.xlsx")
    assert first == [("Word", "Count"), ("a", 1), ("b" * 32_767, 2)]
    assert header[:2] == first[0]
    assert start + rest.removeprefix("Word, continued: ") == long


def test_a_cancelled_workbook_leaves_nothing(tmp_path):
    def rows():
        yield "a", 1
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_xlsx(tmp_path / "t.xlsx", COLUMNS, rows())
    assert not list(tmp_path.iterdir())
