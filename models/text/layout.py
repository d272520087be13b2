"""Which line ends of a text end a sentence, and which are only where a long line was wrapped."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from models.text.tokens import Span

LIST_MARKER = regex.compile(
    r"[•◦▪●‣*#–—-]{1,4}|\d{1,2}(?:\.\d{1,2})++\.?"
    r"|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}|[कखगघङचछजअब])[.)]"
)

_LINE = regex.compile(r"([^\r\n\f\v\x85\u2028\u2029]*+)(\r*\n|.|\Z)", regex.DOTALL)
_ITEM = regex.compile(rf"(?:{LIST_MARKER.pattern})\s|[•◦▪●‣]")
_CLOSED = regex.compile(r"(?r)[.!?…।॥|:][\s\"'”’»)\]]{0,4}\Z")
_STOP = regex.compile(r"[.!?।॥|]")
_TITLE = regex.compile(r"(?:(?:[\p{Lu}\p{N}]\S*+|[a-z]{1,3}|\p{P})\s++)*+[\p{Lu}\p{N}][^\s,]*+")
_UNFINISHED = regex.compile(r"(?r)(?:,|\s(?:और|या|कि|का|के|ने|को|में|से|the|of|and|to))\Z")
_WIDTHS = range(20, 200)
"""What a text can be wrapped to."""
_FULL = 0.75
"""The share of the width that a wrapped line fills, at least: letters differ in width."""


class _Line(NamedTuple):
    text: str
    start: int
    end: int


def blocks(text: str) -> Iterator[Span]:
    """Paragraphs, headings and items of lists: no sentence runs from one into the next."""
    lines = [_Line(line[1].strip(), *line.span(1)) for line in _LINE.finditer(text)]
    texts = [line.text for line in lines]
    punctuated = bool(_STOP.search(text))
    width = _wrapped_width(texts) if punctuated else None
    start = 0
    for line, following in pairwise([*lines, _Line("", len(text), len(text))]):
        if not (punctuated and _runs_on(line.text, following.text, width)):
            if line.text:
                yield start, line.end
            start = following.start


def _wrapped_width(lines: Sequence[str]) -> int | None:
    """None for a text with a paragraph or a sentence on each line."""
    inner = [line for line, following in pairwise(lines) if line and following]
    if not inner:
        return None
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10]
    full = [line for line in inner if len(line) >= _FULL * width]
    broken = [line for line in full if not _CLOSED.search(line)]
    wrapped = width in _WIDTHS and 3 * len(full) >= len(inner) and 2 * len(broken) >= len(full)
    return width if wrapped else None


def _runs_on(line: str, following: str, width: int | None) -> bool:
    if not line or not following:
        return False
    filled = (len(line) + 1 + len(following.split(maxsplit=1)[0])) / width if width else 0
    full, room = filled >= _FULL, filled <= 1
    closed = bool(_CLOSED.search(line))
    if _ITEM.match(following):
        # A wrapped line may happen to begin with a dash, an initial or a number and its stop.
        return full and not closed and not _ITEM.match(line) and following[0] not in "•◦▪●‣*#"
    if closed:
        return full
    if following[0].islower() or _UNFINISHED.search(line):
        return True
    return full and not (room and _TITLE.fullmatch(line))
