"""A table from a header and rows, as TSV or XLSX, in which no cell runs as a formula."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from models.formats.tsv import guarded, tsv_line
from models.formats.writing import replacing

Row = Sequence[str | int | float]

MAX_ROWS = 1_048_576
MAX_CELL = 32_767
"""In UTF-16 units."""

_PIECE = 16_000


class Column(NamedTuple):
    heading: str
    width: int = 18
    """In characters, in a spreadsheet."""
    wraps: bool = True


def tsv_text(rows: Iterable[Row]) -> Iterator[str]:
    # A null character would make the file binary to most programs.
    return (tsv_line([str(cell).replace("\0", " ") for cell in row]) for row in rows)


def write_xlsx(path: Path, columns: Sequence[Column], rows: Iterable[Row]) -> None:
    """Rows past a sheet's limit go to further sheets, and text past a cell's to further cells."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    with (
        replacing(path) as (staged,),
        staged.open("wb") as file,
        TemporaryDirectory(dir=staged.parent if staged.is_file() else None) as scratch,
    ):
        book = Workbook(file, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        try:
            _Sheets(book, columns).fill(rows)
            book.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            # Closing the book after a failure would first pack all that is thrown away.
            for sheet in book.worksheets():
                sheet.row_data_fh.close()


class _Sheets:
    def __init__(self, book: Any, columns: Sequence[Column]) -> None:
        self._book, self._columns = book, columns
        self._heading = book.add_format({"bold": True, "bg_color": "#E8ECF4", "bottom": 1})
        # With the prefix, text that looks like a formula stays text even when it is edited.
        self._styles = {
            (wraps, prefix): book.add_format(
                {"valign": "top", "text_wrap": wraps, "quote_prefix": prefix}
            )
            for wraps in (False, True)
            for prefix in (False, True)
        }

    def fill(self, rows: Iterable[Row]) -> None:
        sheet, line = self._add_sheet(), 1
        for row in rows:
            if line == MAX_ROWS:
                sheet, line = self._add_sheet(), 1
            self._write(sheet, line, row)
            line += 1

    def _add_sheet(self) -> Any:
        sheet = self._book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, 0, len(self._columns) - 1)
        for at, column in enumerate(self._columns):
            sheet.set_column(at, at, column.width)
            sheet.write_string(0, at, column.heading, self._heading)
        return sheet

    def _write(self, sheet: Any, line: int, row: Row) -> None:
        rest = []
        for at, (column, cell) in enumerate(zip(self._columns, row, strict=True)):
            if not isinstance(cell, str):
                sheet.write_number(line, at, cell, self._styles[False, False])
            elif cell:
                if len(cell) > _PIECE and len(cell.encode("utf-16-le")) > 2 * MAX_CELL:
                    cell, *more = (cell[n : n + _PIECE] for n in range(0, len(cell), _PIECE))
                    rest += [f"{column.heading}, continued: {piece}" for piece in more]
                style = self._styles[column.wraps, guarded(cell) != cell]
                sheet.write_string(line, at, cell, style)
        for at, piece in enumerate(rest, len(row)):
            sheet.write_string(line, at, piece, self._styles[False, False])
