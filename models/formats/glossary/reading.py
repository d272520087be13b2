"""A glossary in any format, as clean entries."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from models.errors import SangamError
from models.formats.anusaaraka_dictionaries import MAX_BYTES, numbered_entries, role_of
from models.formats.draft import Side
from models.formats.glossary.bharatavani import HTML, read_page
from models.formats.glossary.lines import Line, Lines, written
from models.formats.glossary.table import read_glossary_tables
from models.formats.glossary.tbx import ROOT, read_tbx
from models.formats.glossary.technical import read_technical
from models.formats.kinds import Kind, kind_of
from models.lexicon.cleaning import cleaned
from models.lexicon.entries import Entry, EntryKey, LexiconEntry
from models.progress import Progress, silent
from models.text.files import read_start, read_text, start_as_text
from models.text.recognition import decode_hindi, has_devanagari

MAX_ENTRIES = 200_000
MAX_LINE = 5_000
"""In characters, of a term or of its senses."""

_TABLE_HEADER = re.compile("English[\t,;]Hindi")


class Glossary(Struct, frozen=True):
    format: str
    entries: Sequence[LexiconEntry]
    """In the file's order, each once."""
    unusable: Sequence[Line]
    """The lines that gave no entry."""


def read_glossary(
    paths: Sequence[Path], source: str, domain: str = "", progress: Progress = silent
) -> Glossary:
    """Files, or folders of saved pages. With no `domain`, it is the file's, else its name."""
    entries: dict[EntryKey, LexiconEntry] = {}
    formats: dict[str, None] = {}
    unusable: list[Line] = []
    files = [(path, file) for path in paths for file in _files(path)]
    for done, (path, file) in enumerate(files):
        progress("Reading", done, len(files) if len(files) > 1 else 0)
        for lines in _read(file):
            formats[lines.format] = None
            _check_size(file, len(entries) + len(lines.lines))
            for line in _decoded(file, lines):
                if len(files) > 1:
                    line = Line(f"{file.name}, {line.place}", line.entry)
                # An entry that names its source is from a lexicon, where it may have no domain.
                named = line.entry.domain or ("" if line.entry.source else path.stem)
                found = _entries(line, lines.exact, source, domain or named)
                unusable += [] if found else [line]
                for entry in found:
                    entries.setdefault(entry.key, entry)
            _check_size(file, len(entries))
    if not entries:
        place = f", {unusable[0].place}" if unusable else ""
        raise SangamError(
            f"{paths[0]}{place}: there is no English term with its Hindi; a glossary has lines of "
            "“English <> Hindi”, or is a table, a TBX file or a page from Bharatavani."
        )
    return Glossary(", ".join(formats), list(entries.values()), unusable)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    pages = [file for file in path.iterdir() if file.suffix.lower() in (".html", ".htm")]
    if not pages:
        raise SangamError(f"{path}: this folder has no saved pages, whose names end in .html.")
    return sorted(pages, key=lambda it: re.sub(r"\d+", lambda n: n[0].zfill(9), it.name))


def _read(path: Path) -> list[Lines]:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise SangamError(f"{path}: a glossary may not be larger than 50 MB.")
    start = start_as_text(read_start(path)).lstrip()
    if start.startswith("<") and ROOT.search(start):
        return [read_tbx(path)]
    if start.startswith("<") and HTML.search(start):
        return [_page(path)]
    if kind_of(path) is Kind.TEXT:
        text = read_text(path)
        if role := role_of(text):
            return [_dictionary(numbered_entries(text, role))]
        if not _TABLE_HEADER.match(text) and (lines := read_technical(text)):
            return [lines]
    return read_glossary_tables(path)


def _page(path: Path) -> Lines:
    entries = read_page(read_text(path)).entries
    if not entries:
        raise SangamError(
            f"{path}: this page has no dictionary entries; when they show in the browser, "
            "save it as “Web page, complete”."
        )
    lines = [Line(f"entry {at}", written(*each)) for at, each in enumerate(entries, 1)]
    return Lines("Bharatavani pages", lines, may_be_wx=False)


def _dictionary(numbered: Iterator[tuple[int, list[Entry]]]) -> Lines:
    lines = [
        Line(f"line {number}", replace(written(entry.english, entry.hindi), pos=entry.pos))
        for number, entries in numbered
        for entry in entries or [Entry("", "")]
    ]
    return Lines("Anusaaraka dictionary", lines, exact=True, may_be_wx=False)


def _check_size(path: Path, entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise SangamError(f"{path}: one import may not have more than {MAX_ENTRIES:,} entries.")


def _decoded(path: Path, lines: Lines) -> Sequence[Line]:
    for line in lines.lines:
        if max(len(line.entry.english), len(line.entry.hindi)) > MAX_LINE:
            raise SangamError(
                f"{path}, {line.place}: a term or its senses may not be longer than "
                f"{MAX_LINE:,} characters."
            )
    entries = [line.entry for line in lines.lines]
    if not lines.may_be_wx or all(entry.source for entry in entries):
        return lines.lines
    english, hindi = [entry.english for entry in entries], [entry.hindi for entry in entries]
    decoded = Side.of_lines(path, hindi).decoded(english)
    if not any(map(has_devanagari, hindi)) and any(map(has_devanagari, decoded)):
        # A lone technical word is too little to be recognised by, and its neighbours are WX.
        decoded = decode_hindi(decoded, english, assume_wx=True)
    return [
        Line(line.place, replace(line.entry, hindi=text))
        for line, text in zip(lines.lines, decoded, strict=True)
    ]


def _entries(line: Line, exact: bool, source: str, domain: str) -> list[LexiconEntry]:
    as_written = line.entry
    if as_written.source:
        return (
            [replace(as_written, domain=domain)] if as_written.english and as_written.hindi else []
        )
    found = [as_written] if exact else cleaned(as_written)
    found = [it for it in found if it.english and it.hindi and not has_devanagari(it.english)]
    words = " ".join(f"{as_written.english} – {as_written.hindi}".split())
    evidence = [line.place[0].upper() + line.place[1:], as_written.evidence]
    if [f"{it.english} – {it.hindi}" for it in found] != [words]:
        evidence[0] += f": {words}"
    said = " ".join(" · ".join(filter(None, evidence)).split())
    return [replace(it, source=source, domain=domain, evidence=said) for it in found]
