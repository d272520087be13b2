"""Glossaries as tables: anyone's coming in, and the lexicon's own in both directions."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from models.errors import SangamError
from models.formats.columns import cell_at, find_layout
from models.formats.delimited import Row
from models.formats.export.tables import Column
from models.formats.glossary.lines import Line, Lines
from models.formats.tables import Table, read_tables
from models.formats.tsv import guarded, on_one_line
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.tags import tag_named

if TYPE_CHECKING:
    from pandas import DataFrame

COLUMNS = {
    "english": Column("English", 32),
    "hindi": Column("Hindi", 32),
    "pos": Column("Part of speech", 16),
    "domain": Column("Domain"),
    "status": Column("Status", 11),
    "source": Column("Source", 24),
    "sense": Column("Sense"),
    "evidence": Column("Evidence", 60, wraps=False),
    "caution": Column("Caution", 40, wraps=False),
}
"""By the fields of an entry."""

_OWN_HEADINGS = {column.heading.lower(): field for field, column in COLUMNS.items()}
_TELLING = {"english", "hindi", "status", "source"}
_OTHER_HEADINGS = {
    **dict.fromkeys(("domain", "subject", "subject field", "विषय"), "domain"),
    **dict.fromkeys(("part of speech", "pos", "category", "word class"), "pos"),
    **dict.fromkeys(("note", "notes", "comment", "remark", "remarks", "टिप्पणी"), "evidence"),
    "status": "status",
}
_STATUSES = {
    **{status.value: status for status in EntryStatus},
    **dict.fromkeys(("deprecated", "forbidden", "obsolete"), EntryStatus.REJECTED),
    **dict.fromkeys(("draft", "pending", "candidate"), EntryStatus.PROPOSED),
    **dict.fromkeys(("", "approved", "preferred", "admitted", "final"), EntryStatus.ACCEPTED),
}
_TITLE_ROWS = 30
_WORDS_OF_A_DEFINITION = 8


def read_glossary_tables(path: Path) -> list[Lines]:
    """One for each sheet that has a column of English and one of Hindi."""
    return [lines for table in read_tables(path) if (lines := _own(table) or _other(table))]


def _own(table: Table) -> Lines | None:
    for at, (_, cells) in enumerate(table.rows[:_TITLE_ROWS]):
        fields = _fields(cells, _OWN_HEADINGS)
        if fields.keys() >= _TELLING:
            lines = list(_lines(table, table.rows[at + 1 :], fields, cells))
            return Lines(table.format, lines, exact=True, may_be_wx=False)
    return None


def _other(table: Table) -> Lines | None:
    layout = find_layout(_without_definitions(table.rows))
    if layout.columns is None:
        return None
    header = table.rows[layout.first - 1][1] if layout.header else []
    fields = _fields(header, _OTHER_HEADINGS)
    if not set(layout.columns).isdisjoint(fields.values()):
        return None  # The best column left for the terms is headed Status or Domain.
    fields["english"], fields["hindi"] = layout.columns
    return Lines(table.format, list(_lines(table, table.rows[layout.first :], fields, header)))


def _without_definitions(rows: Sequence[Row]) -> Sequence[Row]:
    """In a corpus the fullest columns are the text; in a glossary they are not the terms."""
    sample = [cells for _, cells in rows[:: len(rows) // 300 + 1]]
    wordy = {
        at
        for at in range(max(map(len, sample)))
        if 2 * sum(cell_at(cells, at).count(" ") >= _WORDS_OF_A_DEFINITION - 1 for cells in sample)
        >= len(sample)
    }
    if not wordy or max(map(len, sample)) - len(wordy) < 2:
        return rows
    return [(n, ["" if at in wordy else it for at, it in enumerate(cells)]) for n, cells in rows]


def _fields(header: Sequence[str], headings: dict[str, str]) -> dict[str, int]:
    names = [" ".join(cell.lower().replace("_", " ").split()) for cell in header]
    return {headings[name]: names.index(name) for name in names if name in headings}


def _lines(
    table: Table, rows: Iterable[Row], fields: dict[str, int], header: Sequence[str]
) -> Iterator[Line]:
    for number, cells in rows:
        if cells == header:  # Repeated on each printed page.
            continue
        texts = {"source": "", **{it: cell_at(cells, at).strip() for it, at in fields.items()}}
        status = texts.pop("status", "")
        if status.lower() not in _STATUSES:
            raise SangamError(
                f"{table.place} {number}: the status “{status}” is not known; "
                "write accepted, proposed or rejected."
            )
        texts["pos"] = tag_named(texts.get("pos", ""))
        place = f"line {number}" if table.separator else f"{table.sheet}, row {number}"
        yield Line(place, LexiconEntry(**texts, status=_STATUSES[status.lower()]))


def entry_table(entries: Iterable[LexiconEntry]) -> DataFrame:
    import pandas as pd

    rows = [[str(getattr(entry, field)) for field in COLUMNS] for entry in entries]
    return pd.DataFrame(rows, columns=[each.heading for each in COLUMNS.values()], dtype=object)


def delimited_text(table: DataFrame, separator: str) -> str:
    """Quoted as spreadsheets expect, and with no cell that they would run as a formula."""
    cells = table.map(lambda cell: guarded(on_one_line(str(cell).replace("\0", " "))))
    return cells.to_csv(sep=separator, index=False, lineterminator="\n")
