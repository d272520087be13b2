"""A text that is not yet divided into sentences."""

from pathlib import Path

from models.errors import SangamError
from models.formats.docx import read_paragraphs
from models.formats.kinds import Kind, kind_of
from models.text.files import read_text


def read_running_text(path: Path) -> str:
    """Plain text as it is, or a Word document with a blank line between its paragraphs."""
    kind = kind_of(path)
    if kind is Kind.DOCX:
        return "\n\n".join(read_paragraphs(path))
    if kind is not Kind.TEXT:
        raise SangamError(f"{path}: this is not running text; its format is {kind}.")
    return read_text(path)
