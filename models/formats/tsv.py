"""Tab-separated tables, as typed by hand or saved by a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from models.errors import SangamError
from models.text.files import read_text, split_lines
from models.text.keys import lookup_key
from models.text.recognition import looks_hindi

Row = tuple[int, list[str]]
"""A line number with its cells."""

_SAMPLE_ROWS = 200
_TITLE_ROWS = 5
_ENGLISH_HEADING = re.compile(r"(english|eng|en|source|src|अंग्रेजी)([-_ ]\(?\w+\)?)?")
_HINDI_HEADING = re.compile(
    r"(hindi|hin|hi|target|tgt|reference|translation|हिंदी)([-_ ]\(?\w+\)?)?"
)
_ENGLISH_WORD = re.compile(r"(?<!\S)[A-Za-z][a-z]*[.,?!]?(?!\S)")
_FORMULA = r"""'*[ "]*(?:[=@]|[-+](?![\d.,]*$))"""
_STARTS_FORMULA = re.compile(_FORMULA)
_GUARDED = re.compile(f"'{_FORMULA}")
_BREAKS = re.compile(r"[\t\r\n]+")


def guarded(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    return f"'{cell}" if _STARTS_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if _GUARDED.match(cell) else cell


def tsv_line(cells: Iterable[str]) -> str:
    return "\t".join(guarded(_BREAKS.sub(" ", cell)) for cell in cells) + "\n"


def read_bilingual_table(path: Path) -> tuple[Sequence[int], list[str], list[str]]:
    """Line numbers, English and Hindi. Titles, a header and other columns are left out."""
    rows = [row for row in _rows(read_text(path)) if any(map(str.strip, row[1]))]
    if rows and all(len(cells) == 1 for _, cells in rows):
        raise SangamError(
            f"{path}, line {rows[0][0]}: there is no tab between the English and the Hindi; "
            "save the table as tab-separated text, or give two files, English and Hindi."
        )
    for index, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        if columns := _headed_columns(cells):
            rows, width = rows[index + 1 :], len(cells)
            break
    else:
        if not rows:
            return [], [], []
        widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
        width = min(widths, key=lambda each: (-widths[each], each))
        columns = _likely_columns([cells for _, cells in rows[:_SAMPLE_ROWS]], width)
    for number, cells in rows:
        _fill_out(cells, width, columns, f"{path}, line {number}")
    english, hindi = (
        [cell[1:] if _GUARDED.match(cell := cells[column]) else cell for _, cells in rows]
        for column in columns
    )
    return [number for number, _ in rows], english, hindi


def _fill_out(cells: list[str], width: int, columns: tuple[int, int], place: str) -> None:
    """Gives a row the table's width, unless that would put text in the wrong language."""
    if len(cells) > width and any(map(str.strip, cells[width:])):
        # A third cell in a few rows may be a remark; a stray tab has shifted the Hindi.
        if width > 2 or not looks_hindi([cells[columns[1]]]) or looks_hindi(cells[width:]):
            raise SangamError(
                f"{place}: this row has {len(cells)} cells where the others have {width}; "
                "remove the stray tab."
            )
    elif len(cells) <= max(columns):
        if columns[0] < columns[1] and any("अ" <= letter <= "ह" for letter in "".join(cells)):
            raise SangamError(f"{place}: there is no tab between the English and the Hindi.")
        cells.extend([""] * (width - len(cells)))


def _rows(text: str) -> list[Row]:
    plain = [(number, line.split("\t")) for number, line in enumerate(split_lines(text), 1)]
    return (_spreadsheet_rows(text) if '"' in text else None) or plain


def _spreadsheet_rows(text: str) -> list[Row] | None:
    """The rows without their quoting, if the quotes are a spreadsheet's and not a speaker's."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter="\t", strict=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:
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
    if not (doubled or broken or every_cell or every_comma):
        return None
    return [(number, [_BREAKS.sub(" ", cell) for cell in cells]) for number, cells in rows]


def _headed_columns(cells: list[str]) -> tuple[int, int] | None:
    keys = [lookup_key(cell.strip()) for cell in cells]
    english, hindi = (
        [column for column, key in enumerate(keys) if heading.fullmatch(key)]
        for heading in (_ENGLISH_HEADING, _HINDI_HEADING)
    )
    if not (english and hindi):
        return None
    # A column that names the language outranks "source" and "target".
    return (
        min(english, key=lambda column: not keys[column].startswith("en")),
        min(hindi, key=lambda column: not keys[column].startswith("hi")),
    )


def _likely_columns(rows: list[list[str]], width: int) -> tuple[int, int]:
    columns = [[cells[at] for cells in rows if len(cells) >= width] for at in range(width)]
    hindi = next((at for at, cells in enumerate(columns) if looks_hindi(cells)), 1)
    # The English lies before the Hindi, as in our own export, unless only ids do.
    words = {at: len(_ENGLISH_WORD.findall(" ".join(cells))) for at, cells in enumerate(columns)}
    before = [at for at in range(hindi) if words[at]]
    others = before or [at for at in range(width) if at != hindi]
    return max(others, key=lambda at: words[at]), hindi
