"""Telling what the Hindi side of a file is written in."""

import re
from collections.abc import Sequence

from models.text import wx

_DEVANAGARI = re.compile("[ऄ-हक़-ॡ]")


def decode_hindi(
    hindi: Sequence[str], english: Sequence[str], *, assume_wx: bool = False
) -> list[str]:
    if not assume_wx and any(map(_DEVANAGARI.search, hindi)):
        return list(hindi)
    return [line if _DEVANAGARI.search(line) else wx.decode(line) for line in hindi]


def looks_hindi(lines: Sequence[str]) -> bool:
    return any(_DEVANAGARI.search(line) or re.search("[a-z][AEIM]", line) for line in lines[:200])
