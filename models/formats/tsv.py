"""Tab-separated lines that no spreadsheet runs as formulas."""

import re
from collections.abc import Iterable

_FORMULA = r"""'*[ "]*(?:[=@]|[-+](?![\d.,]*$))"""
_STARTS_FORMULA = re.compile(_FORMULA)
_GUARDED = re.compile(f"'{_FORMULA}")
_BREAKS = re.compile(r"[\t\r\n]+")


def guarded(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    return f"'{cell}" if _STARTS_FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if _GUARDED.match(cell) else cell


def on_one_line(cell: str) -> str:
    return _BREAKS.sub(" ", cell) if "\n" in cell or "\t" in cell or "\r" in cell else cell


def tsv_line(cells: Iterable[str]) -> str:
    return "\t".join(guarded(on_one_line(cell)) for cell in cells) + "\n"
