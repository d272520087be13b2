"""Pairs from a table with a column for each language."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from models.corpus.decisions import BadPair, Confirm, Note
from models.corpus.document import Document
from models.corpus.given_tokens import given_tokens
from models.corpus.pair import Language
from models.corpus.status import Status
from models.errors import SangamError
from models.formats.columns import Layout, cell_at, find_layout, is_own_export, note_column
from models.formats.delimited import BARS, SEPARATORS, TAB, Row
from models.formats.draft import Brought, Columns, Reading, Side, checked_document, no_sentences
from models.formats.kinds import Kind, kind_of
from models.formats.links import check_range, link_groups, pharaoh_cells
from models.formats.tables import Table, read_tables
from models.formats.tsv import on_one_line
from models.phrasing import abridged
from models.text import wx
from models.text.recognition import has_devanagari, looks_hindi, looks_tokenized
from models.text.tokens import has_letter, is_punctuation

_OWN_LINKS, _OWN_STATUS, _OWN_NOTE, _OWN_TOKENS = 2, 3, 4, 5
_TITLE_LENGTH = 30
_TWO_FILES = "or give two files, English and Hindi"


class _NotBilingual(SangamError):
    """A sheet of something else, which a workbook may well hold beside its pairs."""


def read_bilingual_table(path: Path, tokenized: bool, columns: tuple[int, int] | None) -> Reading:
    """A document for each sheet that has both languages; `columns` overrules what is found."""
    tables = read_tables(path)
    if not tables and kind_of(path) is Kind.DOCX:
        raise SangamError(f"{path}: this document has no table; give its translation beside it.")
    readings, skipped = [], []
    for table in tables:
        try:
            readings.append((table, _read(table, tokenized, columns, alone=len(tables) == 1)))
        except _NotBilingual as error:
            skipped.append((table, error))
    if not readings:
        if skipped:
            raise max(skipped, key=lambda each: len(each[0].rows))[1]
        raise no_sentences(path)
    warnings = [warning for _, reading in readings for warning in reading.warnings]
    for table, refusal in skipped:
        # The remedy is for a file that has nothing else.
        cause = str(refusal).removeprefix(f"{path}: ").partition("; ")[0].removesuffix(".")
        warnings.append(f"“{table.sheet}” is left out: {cause}.")
    documents = [
        replace(reading.documents[0], name=f"{path.stem} ({table.sheet})")
        if len(readings) > 1
        else reading.documents[0]
        for table, reading in readings
    ]
    return replace(readings[0][1], documents=documents, warnings=warnings)


def column_letters(column: int) -> str:
    """As a spreadsheet names it."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _read(table: Table, tokenized: bool, chosen: tuple[int, int] | None, alone: bool) -> Reading:
    layout = find_layout(table.rows)
    rows = table.rows[layout.first :]
    if layout.header:
        # A long table in a Word document repeats its header on each page.
        rows = [row for row in rows if row[1] != layout.header]
    columns = chosen or layout.columns
    if not rows:
        raise _NotBilingual(str(no_sentences(table.path)))
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    width = len(layout.header) or min(widths, key=lambda it: (-widths[it], it), default=1)
    if columns is None or (chosen and max(chosen) >= width):
        raise _NotBilingual(_no_two_columns(table, rows, chosen))
    english, hindi = (
        [on_one_line(cells[at]) if at < len(cells) else "" for _, cells in rows] for at in columns
    )
    if table.separator:
        for number, cells in rows:
            if len(cells) != width:
                _check_row(table, number, cells, width, columns)
    if looks_hindi(english):
        cause = f"column {column_letters(columns[0])} is in Hindi, where English is expected"
        raise _NotBilingual(f"{table.path}: {cause}.")
    if not chosen and not any(map(has_letter, english)) and any(map(has_letter, hindi)):
        raise _NotBilingual(_no_two_columns(table, rows, None))
    numbers = [number for number, _ in rows]
    sides = [Side(str(table.path), table.place, numbers, lines) for lines in (english, hindi)]
    tokenized = tokenized or (table.separator == BARS and looks_tokenized(english))
    try:
        document = checked_document(table.path.stem, sides[0], sides[1], tokenized)
    except SangamError as error:
        if alone or looks_hindi(hindi):
            raise
        raise _NotBilingual(str(error)) from error
    if not alone and not looks_hindi(document.hindi):
        raise _NotBilingual(f"{table.path}: there is no column in Hindi.")
    own = columns == (0, 1) and is_own_export(rows[0][1])
    made = _notes(rows, _OWN_NOTE if own else note_column(layout.header))
    if own:
        made += _finished_work(rows, document)
    titles = tuple(_title(at, layout.header or rows[0][1]) for at in range(width))
    return Reading(
        table.format,
        [replace(document, decisions=made)],
        _left_out(table, layout),
        Columns(titles, *columns),
    )


def _no_two_columns(table: Table, rows: Sequence[Row], chosen: tuple[int, int] | None) -> str:
    if chosen:
        return f"{table.path}: the table has no column {column_letters(max(chosen))}."
    if table.separator and all(len(cells) == 1 for _, cells in rows):
        return (
            f"{table.place} {rows[0][0]}: there is no tab, comma or semicolon between the English "
            f"and the Hindi; put each language in a column of its own, {_TWO_FILES}."
        )
    return f"{table.path}: only one column holds text; add the translation's, {_TWO_FILES}."


def _check_row(
    table: Table, number: int, cells: list[str], width: int, columns: tuple[int, int]
) -> None:
    """Refuses a row of another width, if that would put text in the wrong language."""
    separator = SEPARATORS[table.separator]
    if any(map(str.strip, cells[width:])):
        # A third cell in a few rows may be a remark; a stray separator has shifted the text.
        remark = table.separator in (TAB, BARS) and columns == (0, 1) and width == 2
        if not remark or not looks_hindi([cells[1]]) or looks_hindi(cells[width:]):
            remedy = (
                f"remove the stray {separator}"
                if table.separator in (TAB, BARS)
                else f"put quotation marks around a cell that holds a {separator}"
            )
            raise SangamError(
                f"{table.place} {number}: this row has {len(cells)} cells where the others "
                f"have {width}; {remedy}."
            )
    elif len(cells) <= max(columns):
        english, hindi = (cell_at(cells, at) for at in columns)
        if has_devanagari(english) or (has_devanagari(hindi) and _ends_in_english(hindi)):
            raise SangamError(
                f"{table.place} {number}: there is no {separator} "
                "between the English and the Hindi."
            )


def _ends_in_english(text: str) -> bool:
    return not has_devanagari(" ".join(text.split()[-2:]))


def _title(column: int, cells: Sequence[str]) -> str:
    text = " ".join(cell_at(cells, column).split())
    cut = f"{text[:_TITLE_LENGTH]}…" if len(text) > _TITLE_LENGTH else text
    return f"{column_letters(column)}: {cut}" if cut else column_letters(column)


def _left_out(table: Table, layout: Layout) -> list[str]:
    above = table.rows[: layout.first - bool(layout.header)]
    titles = [f"“{' '.join(' '.join(cells).split())[:60]}”" for _, cells in above]
    return [f"Left out, as a title above the table: {abridged(titles, 3)}."] if titles else []


def _notes(rows: Sequence[Row], column: int | None) -> Brought:
    if column is None:
        return []
    texts = (cell_at(cells, column) for _, cells in rows)
    return [(at, Note(text)) for at, text in enumerate(texts) if text.strip()]


def _finished_work(rows: Sequence[Row], document: Document) -> Brought:
    """From Sangam's own export. In other rows the linguist's links are mixed with suggestions."""
    made: Brought = []
    for at, (_, cells) in enumerate(rows):
        status = cell_at(cells, _OWN_STATUS)
        if status == Status.BAD:
            made.append((at, BadPair(True)))
        elif status == Status.DONE:
            source, reference = (cell_at(cells, _OWN_TOKENS + side) for side in range(2))
            is_wx = document.hindi[at] != document.hindi_as_typed[at]
            forms = source.split(), (wx.decode(reference) if is_wx else reference).split()
            try:
                links = pharaoh_cells(cells[_OWN_LINKS], "")
                check_range(links, len(forms[0]), len(forms[1]), "")
            except SangamError:
                continue
            sides = [
                given_tokens(document, at, *each) for each in zip(Language, forms, strict=True)
            ]
            # The text may have been changed in the spreadsheet since.
            if sides[0] and sides[1]:
                made += [(at, edit) for side in sides if side for edit in side.edits]
                linked = {english for english, _ in links}
                groups = link_groups(links)
                groups += [
                    ((e,), ())
                    for e, form in enumerate(forms[0])
                    if e not in linked and not is_punctuation(form)
                ]
                made += [(at, Confirm(*group)) for group in groups]
    return made
