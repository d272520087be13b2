"""The lexicon, or a part of it, as a file for other programs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.analysing import analyses
from app.entries import all_entries
from app.workspace import Workspace
from models.errors import SangamError
from models.formats.export.tables import Column, write_xlsx
from models.formats.glossary.anusaaraka import Written, dictionary_lines, glossary_lines
from models.formats.glossary.catalogue import format_by_name
from models.formats.glossary.table import COLUMNS, delimited_text, entry_table
from models.formats.glossary.tbx import tbx_text
from models.formats.glossary.technical import HEADER
from models.formats.writing import write_whole
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.review import EntryFilter
from models.lexicon.usage import Use, usage_table
from models.phrasing import abridged, counted
from models.progress import Progress
from models.resources.glossary import Terms
from models.resources.protocol import Evidence

if TYPE_CHECKING:
    from pandas import DataFrame

_WIDTHS = {column.heading: column for column in COLUMNS.values()}


class Exported(NamedTuple):
    text: list[str]
    """If no file was named."""
    summary: str
    remark: str = ""


def export_lexicon(
    workspace: Workspace, format_: str, wanted: EntryFilter, path: Path | None, progress: Progress
) -> Exported:
    if format_ == "xlsx" and not path:
        raise SangamError("A workbook is not text: name its file with --output.")
    progress("Exporting", 0, 0)
    entries = wanted.select(all_entries(workspace))
    if not entries:
        empty = wanted == EntryFilter()
        raise SangamError("The lexicon is empty." if empty else "No entry meets these conditions.")
    accepted = [entry for entry in entries if entry.status is EntryStatus.ACCEPTED]
    match format_:
        case "xlsx" | "tsv" | "csv":
            return _table(entry_table(entries), format_, path)
        case "tbx":
            return _exported(tbx_text(entries), len(entries), path)
        case "usage":
            table = usage_table(_uses(workspace, accepted, progress))
            return _table(table, format_by_name(path), path)
        case "glossary":
            written = glossary_lines(accepted)
            written.lines.insert(0, HEADER)
        case "dictionary" | "multi-word":
            written = dictionary_lines(accepted, "domain" if format_ == "dictionary" else format_)
        case _:
            uses = (use for use in _uses(workspace, accepted, progress) if use.found)
            written = _lookup(uses, numbered=format_ == "lookup-numbered")
    return _exported(written.lines, written.entries, path)._replace(remark=_unfit(written.unfit))


def _exported(text: Iterable[str], count: int, path: Path | None) -> Exported:
    if path:
        write_whole(path, text)
    return Exported([] if path else list(text), _summary(count, path))


def _summary(count: int, path: Path | None) -> str:
    place = f" to {path}" if path else ""
    return f"Exported {counted(count, 'entry', 'entries')}{place}."


def _table(table: DataFrame, format_: str, path: Path | None) -> Exported:
    if format_ == "xlsx" and path:
        columns = [_WIDTHS.get(heading, Column(heading, 24)) for heading in table.columns]
        write_xlsx(path, columns, table.itertuples(index=False, name=None))
        return Exported([], _summary(len(table), path))
    if format_ == "csv":
        # Without the byte-order mark, Excel garbles the Devanagari.
        return _exported(["\ufeff", delimited_text(table, ",")], len(table), path)
    return _exported([delimited_text(table, "\t")], len(table), path)


def _uses(
    workspace: Workspace, entries: Sequence[LexiconEntry], progress: Progress
) -> Iterator[Use]:
    terms, ids, number = Terms(entries), workspace.project.sentence_ids(), 0
    for pairs in workspace.batches(ids, "Seeking the terms", progress):
        for pair, analysis in zip(pairs, analyses(workspace, pairs), strict=True):
            number += 1
            if pair.hindi.forms and not pair.annotation.bad_pair:
                for proposal, entry in terms.find(Evidence(pair, analysis)):
                    yield Use(number, entry, bool(proposal.hindi))


def _lookup(uses: Iterable[Use], *, numbered: bool) -> Written:
    used: dict[LexiconEntry, None] = {}
    lines = []
    for sentence, own in groupby(uses, lambda use: use.sentence):
        entries = dict.fromkeys(use.entry for use in own)
        used |= entries
        if numbered:
            lines += glossary_lines(entries, sentence).lines
    whole = glossary_lines(used)
    return whole._replace(lines=lines) if numbered else whole


def _unfit(entries: Sequence[LexiconEntry]) -> str:
    named = abridged([f"“{entry.english} – {entry.hindi}”" for entry in entries])
    return named and f"Left out, as this format cannot hold their punctuation: {named}."
