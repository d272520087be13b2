"""Text files, read the one way that every reader shares."""

import re
from pathlib import Path

import webencodings

from models.errors import LineError, SangamError

MAX_FILE_BYTES = 2 * 1024**3
_START_BYTES = 64 * 1024

# str.splitlines() also breaks at U+2028 and U+0085, which puts parallel files out of step.
_LINE_END = re.compile(r"\r*\n|\r")


def read_text(path: Path, *, errors: str = "strict") -> str:
    """The text of a UTF-8 file, or of a UTF-16 file with its byte-order mark."""
    try:
        text: str = webencodings.decode(_read_bytes(path), "utf-8", errors)[0]
    except UnicodeDecodeError as error:
        raise _not_text(path, error.object.count(b"\n", 0, error.start)) from error
    if "\0" in text:
        raise _not_text(path, text.count("\n", 0, text.index("\0")))
    return text


def read_start(path: Path) -> bytes:
    """Enough of a file to tell its format. Nothing of a pipe, which can be read only once."""
    return b"" if path.is_fifo() else _read_bytes(path, _START_BYTES)


def start_as_text(start: bytes) -> str:
    text: str = webencodings.decode(start, "utf-8", "replace")[0]
    return text


def split_lines(text: str) -> list[str]:
    """Lines without their ends. The last line's end does not begin another line."""
    lines = _LINE_END.split(text) if "\r" in text else text.split("\n")
    if not lines[-1]:
        lines.pop()
    return lines


def read_lines(path: Path) -> list[str]:
    return split_lines(read_text(path))


def _read_bytes(path: Path, count: int = -1) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SangamError(f"{path}: the file is larger than the limit of 2 GB.")
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise SangamError(f"{path}: cannot be read ({error.strerror}).") from error


def _not_text(path: Path, lines_before: int) -> SangamError:
    cause = "this is not UTF-8 text; save the file as plain text with the encoding UTF-8."
    return LineError(path, lines_before + 1, cause)
