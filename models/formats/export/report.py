"""One HTML file with its data, script, style and font, which draws a page of pairs at a time."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

from msgspec import Struct, json
from msgspec.structs import astuple

from models.bundled import DATA
from models.formats.export.lettering import FONT

_PARTS = DATA / "report"
_SEARCHED = 5


class ReportPair(Struct):
    """The fields are in the order in which report.js reads them."""

    number: int
    document: str
    status: str
    note: str
    texts: Sequence[str]
    english: Sequence[str]
    hindi: Sequence[str]
    links: Sequence[tuple[Sequence[int], Sequence[int], bool]]
    """English positions, Hindi positions, and whether the link is decided."""
    columns: Sequence[Sequence[tuple[str, int]]]
    """For each column, each English token's text and the number of its look."""


class ReportHead(Struct):
    columns: Sequence[tuple[str, str]]
    """Title and description."""
    looks: Sequence[tuple[str, str, str]]
    """Sign, colour and meaning."""
    statuses: Mapping[str, str]
    hindi_tag: str


def report_text(title: str, head: ReportHead, pairs: Iterable[ReportPair]) -> Iterator[str]:
    script, style, body = (
        (_PARTS / f"report.{kind}").read_text(encoding="utf-8") for kind in ("js", "css", "html")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; font-src data:; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{digest}'"
    )
    font = base64.b64encode(FONT.read_bytes()).decode()
    yield (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n"
        f'@font-face {{ font-family: Sangam; src: url("data:font/ttf;base64,{font}"); }}\n'
        f'{style}</style>\n</head>\n<body>\n{body}<script type="application/jsonl" id="data">'
    )
    yield _line(head)
    for fields in map(astuple, pairs):
        # What is searched has a line of its own; the rest is parsed only when it is shown.
        yield _line(fields[:_SEARCHED]) + _line(fields[_SEARCHED:])
    yield f"</script>\n<script>{script}</script>\n</body>\n</html>\n"


def _line(value: object) -> str:
    # With no < in it, no text can end the element that holds the data.
    return json.encode(value).decode().replace("<", "\\u003c") + "\n"
