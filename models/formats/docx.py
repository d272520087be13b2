"""The paragraphs and tables of a Word document, as they read with all tracked changes accepted.

python-docx leaves out tracked insertions and content controls, so the XML is walked here.
"""

from collections.abc import Iterator
from pathlib import Path

from models.formats.containers import Element, local_name, open_archive, xml_elements

_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, formatting, ruby guides, and the second copy that Word keeps of a text box.
_UNREAD = frozenset({"del", "moveFrom", "pPr", "rPr", "rt", "Fallback"})


def read_paragraphs(path: Path) -> list[str]:
    """In reading order, those in tables too. Headers, footnotes and comments are left out."""
    return [text for block in _blocks(path) for text in _text(block).split("\f") if text.strip()]


def read_docx_tables(path: Path) -> list[list[list[str]]]:
    """Each table's rows of cells."""
    return [
        [_cells(row) for row in _children(block, "tr")]
        for block in _blocks(path)
        if local_name(block) == "tbl"
    ]


def _blocks(path: Path) -> Iterator[Element]:
    with open_archive(path) as archive:
        name = min(name for name in archive.namelist() if name.startswith("word/document"))
        with archive.open(name) as stream:
            yield from xml_elements(stream, path, "p", "tbl")


def _children(element: Element, name: str) -> Iterator[Element]:
    """Also those that a content control wraps."""
    for child in element:
        if (found := local_name(child)) == name:
            yield child
        elif found in ("sdt", "sdtContent", "customXml"):
            yield from _children(child, name)


def _cells(row: Element) -> list[str]:
    cells = []
    for cell in _children(row, "tc"):
        cells.append(_text(cell).strip("\f").replace("\f", " "))
        for span in cell.iterchildren("{*}tcPr"):
            for width in span.iterchildren("{*}gridSpan"):
                columns = "".join(width.values())
                # Word allows 63 columns.
                cells += [""] * (int(columns[:2]) - 1 if columns.isdecimal() else 0)
    return cells


def _text(element: Element) -> str:
    """A form feed, which XML cannot hold, marks where a paragraph begins and ends."""
    name = local_name(element)
    if name == "t":
        return element.text or ""
    if name in _UNREAD:
        return ""
    text = _CHARACTERS.get(name) or "".join([_text(child) for child in element])
    return f"{text}\f" if name == "p" else f"\f{text}" if name == "txbxContent" else text
