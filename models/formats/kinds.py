"""Telling a file's format by how it begins: names are often missing or wrong."""

import re
from enum import StrEnum
from pathlib import Path

from models.errors import SangamError
from models.formats.containers import open_archive
from models.text.files import read_start, refuse_other_format, start_as_text


class Kind(StrEnum):
    TEXT = "Text"
    DOCX = "Word document"
    XLSX = "Excel workbook"
    TMX = "TMX"
    XLIFF = "XLIFF"
    CONLLU = "CoNLL-U"
    JSONL = "JSON Lines"
    WPT = "WPT numbered sentences"
    ICON = "ICON columns"
    SSF = "SSF"


_PROLOG = r"\s*+(?:<\?.*?\?>\s*+|<!--.*?-->\s*+|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*+)?>\s*+)*+"
_BEGINNINGS = {
    Kind.TMX: re.compile(rf"{_PROLOG}<(?:\w+:)?tmx\b", re.DOTALL),
    Kind.XLIFF: re.compile(rf"{_PROLOG}<(?:\w+:)?xliff\b", re.DOTALL),
    Kind.WPT: re.compile(r"\s*+<s\s+snum\s*=", re.IGNORECASE),
    Kind.ICON: re.compile(
        r"(?:[^\n]*+\n){0,5}?"  # A title may come first.
        r'(?:[\s"]*+#\s*begin document|(?:[^\t\n]+\t){2}"?0"?(?:\t[^\t\n]+){2}\t"?B-[A-Z])'
    ),
    Kind.SSF: re.compile(r"\s*+<(?:.*?[\r\n][ \t]*<)??Sentence\s+id\s*=", re.DOTALL),
    Kind.JSONL: re.compile(r'\s*+\{\s*"[^"\n]*"\s*:'),
    Kind.CONLLU: re.compile(
        r"(?:\s|#[^\r\n]*+)*+1(?:-\d+)?(?:\t[^\t\r\n]++){5}\t(?:\d+|_)(?:\t[^\t\r\n]++){3}(?:[\r\n]|\Z)"
    ),
}
_WEB_PAGE = re.compile(rf"{_PROLOG}<(?:html|head|body)\b", re.DOTALL | re.IGNORECASE)
_SUFFIXES = {".tmx": Kind.TMX, ".xlf": Kind.XLIFF, ".xliff": Kind.XLIFF, ".conllu": Kind.CONLLU}


def kind_of(path: Path) -> Kind:
    start = read_start(path)
    if start.startswith(b"PK\x03\x04"):
        return _kind_of_archive(path)
    refuse_other_format(path, start)
    text = start_as_text(start)
    if _WEB_PAGE.match(text):
        raise SangamError(
            f"{path}: this file is a web page; copy its text into a text file or a Word document."
        )
    if not text.strip():
        return Kind.TEXT
    found = (kind for kind, beginning in _BEGINNINGS.items() if beginning.match(text))
    return next(found, _SUFFIXES.get(path.suffix.lower(), Kind.TEXT))


def _kind_of_archive(path: Path) -> Kind:
    with open_archive(path) as archive:
        names = archive.namelist()
    if any(name.startswith("word/document") for name in names):
        return Kind.DOCX
    if "xl/workbook.xml" in names:
        return Kind.XLSX
    remedy = "save it as DOCX or XLSX" if "content.xml" in names else "unpack it first"
    raise SangamError(f"{path}: this archive is neither a DOCX nor an XLSX file; {remedy}.")
