"""Text files, read the one way that every reader shares."""

import re
from pathlib import Path

import webencodings

from models.errors import LineError, SangamError, explaining

MAX_FILE_BYTES = 2 * 1024**3
_START_BYTES = 64 * 1024

# str.splitlines() also breaks at U+2028 and U+0085, which puts parallel files out of step.
_LINE_END = re.compile(r"\r*\n|\r")
_PACKED = "compressed; unpack it first"
_SIGNATURES = {
    b"%PDF-": "a PDF; copy its text into a text file or a Word document",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file, or one with a password; "
    "save it as DOCX or XLSX, with no password",
    b"{\\rtf": "rich text (RTF); save it as DOCX or as plain text",
    b"SQLite format": "a project or another database, not a text",
    b"PK\x03\x04": "a ZIP archive, or from Word or Excel; unpack it, or save it as plain text",
    b"\x1f\x8b": _PACKED,
    b"\xfd7zXZ": _PACKED,
    b"\x28\xb5\x2f\xfd": _PACKED,
    b"7z\xbc\xaf": _PACKED,
    b"Rar!\x1a": _PACKED,
    **{b"BZh%d1AY&SY" % level: _PACKED for level in range(1, 10)},
}


def read_text(path: Path, *, errors: str = "strict") -> str:
    """The text of a UTF-8 file, or of a UTF-16 file with its byte-order mark."""
    content = _read_bytes(path)
    refuse_other_format(path, content)
    try:
        text: str = webencodings.decode(content, "utf-8", errors)[0]
    except UnicodeDecodeError as error:
        raise _not_text(path, error.object.count(b"\n", 0, error.start)) from error
    if "\0" in text:
        raise _not_text(path, text.count("\n", 0, text.index("\0")))
    return text


def refuse_other_format(path: Path, start: bytes) -> None:
    for signature, what in _SIGNATURES.items():
        if start.startswith(signature):
            raise SangamError(f"{path}: this file is {what}.")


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
    with explaining(path, "cannot be read"):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SangamError(f"{path}: the file is larger than the limit of 2 GB.")
        with path.open("rb") as file:
            return file.read(count)


def _not_text(path: Path, lines_before: int) -> SangamError:
    cause = "this is not UTF-8 text; save the file as plain text with the encoding UTF-8."
    return LineError(path, lines_before + 1, cause)
