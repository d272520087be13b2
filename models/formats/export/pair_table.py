"""A row for each pair."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from models.corpus.pair import Language
from models.corpus.status import status_of
from models.formats.export.entry import Entry
from models.formats.export.tables import Column, Row, tsv_text, write_xlsx

_COLUMNS = (
    Column("English", 55),
    Column("Hindi", 55),
    Column("Links", 36),
    Column("Status", 10),
    Column("Note", 24),
    Column("English tokens", wraps=False),
    Column("Hindi tokens", wraps=False),
    Column("Document", wraps=False),
    Column("No.", 8),
)


def _row(entry: Entry) -> Row:
    return [
        *map(entry.text, Language),
        entry.pharaoh(),
        status_of(entry.pair).value,
        entry.pair.annotation.note,
        *map(entry.tokens, Language),
    ]


def pairs_tsv(entries: Iterable[Entry]) -> Iterator[str]:
    """With no header, so that its lines are in step with those of a file of links."""
    return tsv_text(map(_row, entries))


def write_pairs_xlsx(path: Path, entries: Iterable[Entry]) -> None:
    write_xlsx(path, _COLUMNS, ([*_row(each), each.document, each.number] for each in entries))
