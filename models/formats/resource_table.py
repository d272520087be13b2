"""Anusaaraka's All_Resources.csv: a row for each resource, a column for each English word.

Links here hold Anusaaraka's word ids, which count from 1 and skip punctuation.
"""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from models.corpus.pair import MAX_TOKENS, Link
from models.errors import LineError, SangamError
from models.text.files import read_text

HEADER = "English_word_ids"

_EMPTY = frozenset({"", "0", "_", "-"})
_GROUP = re.compile(r"\d{1,9}(\s+\d{1,9})*")


def runs(words: Sequence[int]) -> list[tuple[int, ...]]:
    """The format knows only multi-words whose words are adjacent."""
    by_gap = groupby(enumerate(words), key=lambda item: item[1] - item[0])
    return [tuple(word for _, word in run) for _, run in by_gap]


def format_table(word_count: int, rows: Mapping[str, Iterable[Link]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([HEADER, *range(1, word_count + 1)])
    writer.writerows([label, *_cells(word_count, links)] for label, links in rows.items())
    return text.getvalue()


def _cells(word_count: int, links: Iterable[Link]) -> list[str]:
    choices: dict[tuple[int, ...], dict[str, None]] = {}
    for link in links:
        for run in runs(link.english):
            choices.setdefault(run, {})[" ".join(map(str, link.hindi))] = None
    cells = ["0"] * word_count
    for run in sorted(choices, key=len, reverse=True):
        if all(cells[word - 1] == "0" for word in run):
            value = "/".join(choices[run])
            spread = [value] if len(run) == 1 else ["(~", *"~" * (len(run) - 2), f"{value})"]
            cells[run[0] - 1 : run[-1]] = spread
    return cells


def read_table(path: Path) -> tuple[list[int], dict[str, list[Link]]]:
    """The English word ids, and each row's links by its label."""
    text = read_text(path)
    # The header's first cell is known, so what follows it is the separator, whichever it is.
    # Nothing follows it for a sentence with no words.
    header = re.search(
        rf'^"?\s*{HEADER}[ "]*(?:([,;\t#])|\r?$)', text, re.MULTILINE | re.IGNORECASE
    )
    if header is None:
        raise SangamError(f"{path}: no row begins with {HEADER}, so this is not a resource table.")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=header[1] or ",")
    words: list[int] = []
    rows: dict[str, list[Link]] = {}
    try:
        for cells in reader:
            label, *cells = [cell.strip() for cell in cells] or [""]
            while cells and not cells[-1]:
                cells.pop()
            if label.lower() == HEADER.lower():
                words = _word_ids(cells)
            elif words and cells:
                rows.setdefault(label, []).extend(_links(words, cells))
    except (ValueError, csv.Error) as error:
        raise LineError(path, reader.line_num, f"{error}.") from error
    return words, rows


def _word_ids(cells: list[str]) -> list[int]:
    if len(cells) > MAX_TOKENS:
        raise ValueError(f"there are more words than the limit of {MAX_TOKENS:,}")
    for cell in cells:
        if not cell.isdecimal():
            raise ValueError(f"“{cell}” is not a word id")
    return [int(cell) for cell in cells]


def _links(words: list[int], cells: list[str]) -> list[Link]:
    if len(cells) > len(words):
        raise ValueError(f"this row has {len(cells)} cells for {len(words)} English words")
    links = []
    unit: list[int] = []
    for word, cell in zip(words, cells, strict=False):
        unit.append(word)
        if cell in ("(~", "~"):
            continue
        for choice in cell.strip("()").split("/"):
            if (choice := choice.strip()) in _EMPTY:
                continue
            if not _GROUP.fullmatch(choice):
                raise ValueError(f"“{cell}” is not a list of Hindi word ids, such as 4 5 or 4/7")
            links.append(Link(tuple(unit), tuple(int(each) for each in choice.split())))
        unit = []
    if unit:
        raise ValueError("a multi-word that begins with (~ is never closed")
    return links
