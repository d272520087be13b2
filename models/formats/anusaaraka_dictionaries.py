"""Anusaaraka's default, domain and multi-word dictionaries.

A line is `bank_noun<TAB>bEMka/kinArA`, or `river_bank<TAB>meaning#gloss#noun#2#RM`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import get_args

from msgspec import Struct

from models.errors import LineError, SangamError
from models.lexicon.bundled import headword
from models.lexicon.entries import DictionaryFile, Entry, Role
from models.lexicon.tags import CATEGORIES, category_of, tag_named
from models.phrasing import abridged
from models.text import wx
from models.text.files import read_text, split_lines

ROLES: tuple[Role, ...] = get_args(Role)

MAX_BYTES = 50 * 1024**2

# Categories in capitals, such as UNDEFINED and ABBR, say nothing about the part of speech.
_CATEGORY = re.compile(f"_((?i:{'|'.join(CATEGORIES)})|[A-Z]{{3,}})$")
_NOTE = re.compile(r"\{[^{}]*\}|\[[^\[\]]*\]")
_PLAIN = re.compile("[a-z]+(?:[-_][a-z]+)*")
_SAMPLE_CHARACTERS = 20_000


class FinalEntry(Entry, frozen=True):
    """Its Hindi is not to be inflected: `WM` in a multi-word dictionary."""


class Reading(Struct, frozen=True):
    file: DictionaryFile
    entries: int
    malformed: list[int]
    """The numbers of the lines that will never be used."""

    def summary(self) -> str:
        text = f"{self.file.name}: {self.entries:,} entries."
        if not self.malformed:
            return text
        lines = abridged(self.malformed)
        noun = "lines" if len(self.malformed) > 1 else "line"
        return f"{text} Left out, for want of a headword, a tab or a meaning: {noun} {lines}."


def read_dictionary(path: Path, role: Role) -> Reading:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise SangamError(f"{path}: a dictionary may not be larger than 50 MB.")
    text = read_text(path)
    entries, malformed = 0, []
    for number, english, rest in _rows(text):
        if english and _NOTE.sub("", rest.partition("#")[0]).strip("/_ "):
            entries += 1
            if entries == 1 and role != "multi-word" and rest.endswith(("#RM", "#WM")):
                raise LineError(path, number, f"this is a multi-word dictionary, not a {role} one.")
        else:
            malformed.append(number)
    if not entries:
        raise SangamError(
            f"{path}, line {min(malformed, default=1)}: this is not one of Anusaaraka's "
            "dictionaries, whose lines hold a headword, a tab and its meanings."
        )
    return Reading(DictionaryFile(path.name, role, text), entries, malformed)


class ImportedDictionary(Mapping[str, list[Entry]]):
    """Entries by `headword`. It is indexed on first use, and a line is read only when asked for."""

    def __init__(self, file: DictionaryFile) -> None:
        self._file = file

    @cached_property
    def _lines(self) -> dict[str, list[tuple[str, str, str]]]:
        lines: dict[str, list[tuple[str, str, str]]] = {}
        for _, english, rest in _rows(self._file.text):
            english, category = _parted(english, self._file.role)
            # An affix, such as -wise, must not pass for the word.
            if english and rest and "-" not in (english[0], english[-1]):
                lines.setdefault(_key(english), []).append((english, category, rest))
        return lines

    def __getitem__(self, key: str) -> list[Entry]:
        return [entry for line in self._lines[key] for entry in _entries(*line)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


@lru_cache(maxsize=16)
def imported(file: DictionaryFile) -> ImportedDictionary:
    return ImportedDictionary(file)


def role_of(text: str) -> Role | None:
    """What the text is by its lines, if a dictionary. A default one is just like a domain's."""
    rows = [(english, rest) for _, english, rest in _rows(text[:_SAMPLE_CHARACTERS])]
    if 2 * sum(rest.endswith(("#RM", "#WM")) for _, rest in rows) > len(rows):
        return "multi-word"
    marked = sum(bool(rest and _CATEGORY.search(english)) for english, rest in rows)
    return "domain" if 2 * marked > len(rows) else None


def numbered_entries(text: str, role: Role) -> Iterator[tuple[int, list[Entry]]]:
    """Each line's number and entries."""
    for number, english, rest in _rows(text):
        english, category = _parted(english, role)
        entries = _entries(english, category, rest) if english else ()
        yield number, [entry for entry in entries if entry.hindi]


def dictionary_line(entries: Sequence[Entry], role: Role) -> str:
    """For the entries of one headword and part of speech. Only names keep their capitals."""
    first = entries[0]
    words = (first.english if first.pos == "PROPN" else first.english.lower()).split()
    meanings = "/".join(wx.encode_symbol(entry.hindi) for entry in entries)
    english, category = "_".join(words), category_of(first.pos) or "UNDEFINED"
    if role != "multi-word":
        return f"{english}_{category}\t{meanings}\n"
    head = 1 if first.pos == "VERB" else words.index("of") if "of" in words[1:] else len(words)
    return f"{english}\t{meanings}#{meanings}#{category}#{max(head, 1)}#RM\n"


def _parted(english: str, role: Role) -> tuple[str, str]:
    """The headword and its category."""
    marked = role != "multi-word" and _CATEGORY.search(english)
    return (english[: marked.start()], marked[1]) if marked else (english, "")


def _rows(text: str) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(split_lines(text), 1):
        if line.strip() and not line.startswith("#"):
            english, _, rest = line.partition("\t")
            # A spreadsheet may have added quotes, and the linguist a column of remarks.
            yield number, english.strip(' "'), rest.strip().partition("\t")[0].strip(' "')


def _key(english: str) -> str:
    lower = english.lower()
    if _PLAIN.fullmatch(lower):  # Nearly all are, and need not be tokenized.
        return lower.replace("-", " ").replace("_", " ")
    return headword(english)


def _entries(english: str, category: str, rest: str) -> Iterator[Entry]:
    written, *fields = rest.split("#")
    pos = tag_named(fields[-3] if len(fields) > 2 else category)
    if english[0].isupper() and pos in ("NOUN", "") and not fields:
        pos = "PROPN"
    kind = FinalEntry if fields[-1:] == ["WM"] else Entry
    for alternative in _NOTE.sub("", written).split("/"):
        if hindi := wx.decode_symbol(alternative):
            yield kind(english.replace("_", " "), "" if hindi == "-" else hindi, pos)
