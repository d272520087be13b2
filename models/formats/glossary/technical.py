"""Anusaaraka's technical glossaries and lookup files: `Bank (river) <> 1. wata 2. kinArA`."""

from collections.abc import Sequence

from models.formats.glossary.lines import Line, Lines, written
from models.lexicon.entries import Entry
from models.text import wx
from models.text.files import split_lines

HEADER = "English <> Hindi\n"
_MARK = "<>"


def read_technical(text: str) -> Lines | None:
    """None if the text is something else."""
    rows = [
        # A spreadsheet adds quotes and separators to a file that it saves again.
        (number, [part.strip(' \t",;') for part in line.split(_MARK)])
        for number, line in enumerate(split_lines(text), 1)
        if line.strip(' \t",;') and not line.startswith("#")
    ]
    if 2 * sum(len(parts) > 1 for _, parts in rows) <= len(rows):
        return None
    lines = [
        Line(f"line {number}", written(parts[0], "".join(parts[1:2])))
        for number, parts in rows
        if [part.lower() for part in parts[:2]] != ["english", "hindi"]
    ]
    return Lines("English <> Hindi glossary", lines)


def technical_line(senses: Sequence[Entry], sentence: int | None = None) -> str:
    """For the entries of one term."""
    fields = [senses[0].english, ", ".join(wx.encode(entry.hindi) for entry in senses)]
    return f" {_MARK} ".join([*fields, str(sentence)] if sentence else fields) + "\n"
