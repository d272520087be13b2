"""The numbered sentences of the 2003 and 2005 shared tasks on word alignment."""

import re
from pathlib import Path

from models.errors import LineError, SangamError
from models.text.files import read_text

_START = re.compile(r"""<s\s+snum\s*=\s*["']?(\d{1,9})["']?\s*>""", re.IGNORECASE | re.ASCII)


def read_numbered(path: Path) -> dict[int, tuple[int, str]]:
    """Each sentence's line and text, by its number."""
    before, *pieces = _START.split(read_text(path))
    sentences: dict[int, tuple[int, str]] = {}
    line = before.count("\n") + 1
    if before.strip():
        raise SangamError(f"{path}, line 1: expected a sentence such as <s snum=1> … </s>.")
    for number, piece in zip(map(int, pieces[::2]), pieces[1::2], strict=True):
        text = piece.rstrip()
        if text[-4:].lower() != "</s>" or "</s>" in text[:-4]:
            raise LineError(path, line, "this sentence does not end with one </s>.")
        if number in sentences:
            raise LineError(path, line, f"there is already a sentence {number}.")
        sentences[number] = line, " ".join(text[:-4].split())
        line += piece.count("\n")
    return sentences
