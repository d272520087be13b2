"""Tables in text files: tabs, commas, semicolons or bars between the cells."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from models.errors import LineError, SangamError
from models.text.files import split_lines
from models.text.recognition import has_devanagari

Row = tuple[int, list[str]]
"""A line number with its cells."""

TAB, BARS = "\t", "|||"
SEPARATORS = {TAB: "tab", BARS: BARS, ";": "semicolon", ",": "comma", "|": "bar"}

_SAMPLE_CHARACTERS = 100_000
_LATIN = re.compile("[A-Za-z]")
# Excel's way of naming the separator. A line end is left, so that the lines keep their numbers.
_DECLARATION = re.compile(r'"?sep=([\t;,|])"?(?=[\r\n])', re.IGNORECASE)


def split_table(text: str, path: Path) -> tuple[str, list[Row]]:
    """The separator, and the rows."""
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _likely_separator(text[:_SAMPLE_CHARACTERS], path)
    if separator == BARS:
        return BARS, [
            (number, [cell.strip() for cell in line.split(BARS)])
            for number, line in enumerate(split_lines(text), 1)
        ]
    if separator != TAB:
        return separator, _quoted_rows(text, separator, path)
    rows = _spreadsheet_rows(text, path) if '"' in text else None
    return TAB, rows or [(at, line.split(TAB)) for at, line in enumerate(split_lines(text), 1)]


def single_cells(text: str, path: Path) -> list[tuple[int, str]] | None:
    """Each row's line and text, if this is one column as a spreadsheet saves it."""
    try:
        rows = _quoted_rows(text, ",", path)
    except SangamError:
        return None
    if any(len(cells) > 1 for _, cells in rows):
        return None
    return [(number, "".join(cells)) for number, cells in rows]


def _likely_separator(sample: str, path: Path) -> str:
    lines = [line for line in split_lines(sample) if line.strip()]
    for separator, typed in ((BARS, f" {BARS} "), (TAB, TAB)):
        if 2 * sum(typed in line for line in lines) > len(lines):
            return separator
    merits = {it: _merit(sample, it) for it in SEPARATORS if it in sample}
    best = max(merits, key=merits.__getitem__, default=TAB)
    if best in (TAB, BARS) or path.suffix.lower() == ".csv":
        return best
    # Commas here and there are those of running text.
    return best if 2 * merits[best].regular >= len(lines) else TAB


class _Merit(NamedTuple):
    parted: int
    """Rows in which no cell mixes Latin words and Devanagari."""
    tidy: int
    """Rows of the usual width, and again those with no space after a separator."""
    regular: int


def _merit(sample: str, separator: str) -> _Merit:
    rows: list[list[str]] = []
    if separator == BARS:
        rows = [line.split(BARS) for line in split_lines(sample)]
    else:
        with suppress(csv.Error):
            rows.extend(csv.reader(io.StringIO(sample, newline=""), delimiter=separator))
    rows = [cells for cells in rows if len(cells) > 1]
    parted = sum(
        any(map(has_devanagari, cells))
        and not any(has_devanagari(cell) and _LATIN.search(cell) for cell in cells)
        for cells in rows
    )
    regular = max(Counter(map(len, rows)).values(), default=0)
    tight = sum(not any(cell.startswith(" ") for cell in cells[1:]) for cells in rows)
    return _Merit(parted, regular + tight, regular)


def _quoted_rows(text: str, separator: str, path: Path) -> list[Row]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=separator, strict=True, skipinitialspace=separator != TAB)
    rows, number = [], 1
    try:
        for cells in reader:
            rows.append((number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise LineError(
            path,
            number,
            "a cell begins with a quotation mark but does not end with "
            "one, or is too long; save the table again from a spreadsheet.",
        ) from error
    return rows


def _spreadsheet_rows(text: str, path: Path) -> list[Row] | None:
    """The rows without their quoting, if the quotes are a spreadsheet's and not a speaker's."""
    try:
        rows = _quoted_rows(text, TAB, path)
    except SangamError:
        return None
    filled = [cell for _, cells in rows for cell in cells if cell]
    inner = [cell for cell in filled if '"' in cell or "\n" in cell]
    if any("\t" in cell and "\n" in cell for cell in inner):
        return None  # A quotation that runs over several pairs.
    enclosing = (text.count('"') - 2 * sum(cell.count('"') for cell in inner)) // 2
    with_comma = sum("," in cell for cell in filled)
    doubled = '""' in text and enclosing >= len(inner) > 0
    broken = any("\n" in cell for cell in inner) and enclosing >= len(inner)
    every_cell = enclosing >= len(filled) > 2
    every_comma = enclosing == with_comma > 2
    return rows if doubled or broken or every_cell or every_comma else None
