"""The column files of the ICON 2011 contest on anaphora."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from models.anaphora.values import Chain, Mention, Sentence
from models.errors import LineError
from models.formats.annotated import Annotated, Token, Warn, joined_chains, mention_of
from models.formats.coreference import NO_CHAIN

_COLUMNS = 8
_BEGIN = re.compile(r"\W*#\s*begin document\W*([^()]*)", re.IGNORECASE)
_END = re.compile(r"\W*#\s*end document", re.IGNORECASE)
_CHUNK = re.compile(r"[BI]-\w+|[Oo_-]")
_QUOTED = re.compile(r'"(?:[^"]|"")++"')
_MARK = re.compile(r"(\()?(\d+)(\))?")
_LAST_COLUMN = re.compile(r"(?<!\s)\s++(?:-|[\d|]*+[()][\d()|]*+)\s*+\Z")


def read_icon(lines: Sequence[str], path: Path, warn: Warn) -> list[Annotated]:
    documents = [Annotated(path.name)]
    sentence: list[Token] = []
    for number, line in enumerate(lines, 1):
        if not _is_row(line):
            sentence = []
            if begin := _BEGIN.match(line):
                documents.append(Annotated(begin[1].strip() or path.name))
            elif _END.match(line):
                documents.append(Annotated(path.name))
            continue
        fields, fault = _fields(line)
        if fault:
            warn(str(LineError(path, number, fault)))
        if fields:
            if not sentence or fields[2] == "0":
                documents[-1].tokens.append(sentence := [])
            form, tag, chunk, entity = ("_".join(field.split()) for field in fields[3:7])
            sentence.append(Token(form, tag, chunk, entity, number, "|".join(fields[7:])))
    return [document for document in documents if document.tokens]


def refilled(lines: Sequence[str], marks: Mapping[int, str]) -> Iterator[str]:
    """The same lines with a new last column: `marks`, by line number."""
    for number, line in enumerate(lines, 1):
        if not _is_row(line):
            yield line
        elif fields := _fields(line)[0]:
            yield "\t".join([*fields[: _COLUMNS - 1], marks.get(number, NO_CHAIN)])
        else:
            yield f"{_LAST_COLUMN.sub('', line)}\t{NO_CHAIN}"


def icon_chains(
    document: Annotated, sentences: Sequence[Sentence], path: Path, warn: Warn
) -> list[Chain]:
    groups: dict[str, list[Mention]] = defaultdict(list)
    for number, tokens in enumerate(document.tokens):
        opened: dict[str, list[int]] = defaultdict(list)
        for at, token in enumerate(tokens):
            for opens, chain, closes in _MARK.findall(token.marks):
                if opens:
                    opened[chain].append(at)
                if closes:
                    if not opened[chain]:
                        cause = f"chain {chain} is closed but was not opened; this word is taken."
                        warn(str(LineError(path, token.line, cause)))
                    start = opened[chain].pop() if opened[chain] else at
                    groups[chain].append(mention_of(sentences, number, start, at + 1))
        for chain, starts in opened.items():
            for start in starts:
                cause = f"chain {chain} is opened but not closed; this word is taken."
                warn(str(LineError(path, tokens[start].line, cause)))
                groups[chain].append(mention_of(sentences, number, start, start + 1))
    return joined_chains(groups.values())


def _is_row(line: str) -> bool:
    return bool(line.replace('""', "").strip()) and not line.lstrip('" \t\ufeff').startswith("#")


def _unquoted(field: str) -> str:
    """A spreadsheet quotes every field, or all but the numbers, or just a quotation mark."""
    return field[1:-1].replace('""', '"') if _QUOTED.fullmatch(field) else field


def _is_sound(fields: Sequence[str]) -> bool:
    """A short row has lost its last column only if its chunk is still in its place."""
    return (
        len(fields) >= _COLUMNS - 1
        and fields[2].strip().isdecimal()
        and bool(fields[3].strip())
        and (len(fields) >= _COLUMNS or fields[5].startswith(("B-", "I-", "O")))
        and bool(_CHUNK.fullmatch(fields[5].strip()))
    )


def _fields(line: str) -> tuple[list[str], str]:
    """A row's fields, none if they cannot be told apart, and what is wrong with it.

    A row with no last column is as good as one whose last column is empty.
    """
    fields, fault = [_unquoted(field) for field in line.split("\t")], ""
    if line.startswith('"'):
        fields = ["" if field == '""' else field for field in fields]
    if not _is_sound(fields) and _is_sound(line.split()):
        fields = line.split()
        fault = "the columns are not separated by single tabs; the row is mended."
    if not _is_sound(fields):
        if len(fields) == _COLUMNS and fields[3].strip():
            return fields, "the word's number or its chunk is malformed; the row is used as it is."
        return [], "expected 8 columns, with a word in the fourth; the row is passed over."
    if len(fields) > _COLUMNS:
        return fields, f"the row has {len(fields)} columns, not 8; the first seven are used."
    if len(fields) < _COLUMNS and _LAST_COLUMN.match(f" {fields[-1]}"):
        return [*fields[:-1], "o", fields[-1]], "the named entity is missing; the row is mended."
    return fields, fault
