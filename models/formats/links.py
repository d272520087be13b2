"""Reading files of word links."""

import re
from pathlib import Path

from models.errors import SangamError
from models.text.files import read_lines

Cells = list[tuple[int, int]]

# Some tools write a possible link as 3?4 or 3p4, and some add its probability.
_PHARAOH = re.compile(r"(\d{1,9})[-?p](\d{1,9})(?::[\d.e-]+)?", re.ASCII)


def read_pharaoh(path: Path) -> list[Cells]:
    lines = []
    for number, line in enumerate(read_lines(path), 1):
        cells = []
        for link in line.split():
            if not (match := _PHARAOH.fullmatch(link)):
                raise SangamError(
                    f"{path}, line {number}: “{link[:40]}” is not a link such as 3-4."
                )
            cells.append((int(match[1]), int(match[2])))
        lines.append(cells)
    return lines


def check_range(cells: Cells, english_count: int, hindi_count: int, place: str) -> None:
    for english, hindi in cells:
        if english >= english_count or hindi >= hindi_count:
            raise SangamError(
                f"{place}: the link {english}-{hindi} lies outside the pair, which has "
                f"{english_count} English and {hindi_count} Hindi tokens, counted from 0."
            )
