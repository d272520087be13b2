"""Rows of text cells from CSV, TSV, XLSX or the tables of a Word document."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from models.errors import SangamError
from models.formats.delimited import BARS, SEPARATORS, TAB, Row, split_table
from models.formats.docx import read_docx_tables
from models.formats.kinds import Kind, kind_of
from models.formats.tsv import unguarded
from models.formats.xlsx import read_sheets
from models.text.files import read_text

_FORMATS = {TAB: "Tab-separated table", BARS: "fast_align text (|||)"}
# What a table pasted from Markdown has: a fence around it, or a rule under its header.
_DECORATION = re.compile(r"```\w*|(?:\s*+:?-{3,}+:?\s*+\|?+){2,}+")


class Table(Struct, frozen=True):
    path: Path
    format: str
    rows: list[Row]
    """Those that hold anything, each with its line, or its row in the sheet."""
    sheet: str = ""
    separator: str = ""
    """In a text file."""

    @property
    def place(self) -> str:
        """What a row's number follows in a message."""
        return f"{self.path}, line" if self.separator else f"{self.path}, {self.sheet}, row"


def read_tables(path: Path) -> list[Table]:
    """One for each sheet that holds anything. No cell is taken for a number or a missing value."""
    kind = kind_of(path)
    if kind is Kind.TEXT:
        tables = [_text_table(path)]
    elif kind in (Kind.XLSX, Kind.DOCX):
        sheets = (
            read_sheets(path)
            if kind is Kind.XLSX
            else {f"Table {at}": rows for at, rows in enumerate(read_docx_tables(path), 1)}
        )
        tables = [Table(path, kind, _filled(enumerate(it, 1)), name) for name, it in sheets.items()]
    else:
        raise SangamError(f"{path}: this is not a table; its format is {kind}.")
    return [table for table in tables if table.rows]


def _text_table(path: Path) -> Table:
    separator, rows = split_table(read_text(path), path)
    rows = [row for row in _filled(rows) if not _is_decoration(row[1])]
    for _, cells in rows:
        for at, cell in enumerate(cells):
            if cell[:1] == "'":
                cells[at] = unguarded(cell)
    name = _FORMATS.get(separator) or f"CSV with {SEPARATORS[separator]}s"
    return Table(path, name, rows, separator=separator)


def _is_decoration(cells: list[str]) -> bool:
    return cells[0][:1] in "`-: " and bool(_DECORATION.fullmatch("|".join(cells).strip("| ")))


def _filled(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if any(map(str.strip, row[1]))]
