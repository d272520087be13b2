"""The sheets of an Excel workbook, with every cell as text."""

import re
import warnings
from datetime import datetime
from io import BytesIO
from pathlib import Path

from models.errors import SangamError
from models.formats.containers import damaged, open_archive

MAX_CELLS = 30_000_000
"""In the rectangle that a sheet's filled cells span, which calamine holds in memory whole."""

_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["'](\D{1,7})(\d{1,10})[^<>]*+(?<!/)>"""
)
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


def read_sheets(path: Path) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, from A1."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    has_formulas = _inspect(path)
    content, sheets = path.read_bytes(), {}
    try:
        with CalamineWorkbook.from_filelike(BytesIO(content)) as book:
            for each in book.sheets_metadata:
                if each.visible == SheetVisibleEnum.Visible:
                    sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
                    sheets[each.name] = [
                        [cell if isinstance(cell, str) else _as_text(cell) for cell in row]
                        for row in sheet.to_python(skip_empty_area=False)
                    ]
    except CalamineError as error:
        raise damaged(path) from error
    if has_formulas:
        _restore_formulas(content, sheets)
    return sheets


def _inspect(path: Path) -> bool:
    """Refuses a sheet past the limit, and says whether any has formulas."""
    has_formulas = False
    with open_archive(path) as archive:
        for name in archive.namelist():
            with archive.open(name) as member:
                # With a size, no more is unpacked than the archive declares.
                xml = member.read(archive.getinfo(name).file_size)
            if b"sheetData" not in xml:
                continue
            has_formulas |= bool(_FORMULA.search(xml))
            cells = _FILLED_CELL.findall(xml) or [(b"A", b"1")]
            columns = max(column_number(it.decode("latin-1")) for it in {it for it, _ in cells})
            rows = max(int(row) for _, row in cells)
            if rows * columns > MAX_CELLS:
                raise SangamError(
                    f"{path}: a sheet spans {rows:,} rows and {columns:,} columns, and the limit "
                    f"is {MAX_CELLS:,} cells; delete what lies far outside the table."
                )
    return has_formulas


def column_number(letters: str) -> int:
    """1 for A."""
    return sum((ord(letter) & 31) * 26**place for place, letter in enumerate(reversed(letters)))


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)


def _restore_formulas(content: bytes, sheets: dict[str, list[list[str]]]) -> None:
    """A sentence that begins with = or - is saved as a formula with no value: take its text."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # About styles and extensions that it skips.
        for sheet in load_workbook(BytesIO(content), read_only=True).worksheets:
            rows = sheets.get(sheet.title) or [[]]
            typed = sheet.iter_rows(1, len(rows), 1, len(rows[0]), values_only=True)
            for cells, values in zip(rows, typed, strict=False):
                for at, (cell, value) in enumerate(zip(cells, values, strict=False)):
                    if not cell and isinstance(value, str):
                        cells[at] = value
