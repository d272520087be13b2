"""A page of one of Bharatavani's dictionaries."""

import re
from typing import NamedTuple

from models.formats.containers import Element
from models.text.recognition import has_devanagari

HTML = re.compile(r"(?i)<(?:!doctype\s+html|html|body|div)[\s>]")

_HAS_CLASS = "contains(concat(' ', normalize-space(@class), ' '), ' {} ')"
_ENTRIES = f"//div[{_HAS_CLASS.format('oneword')} or {_HAS_CLASS.format('wordbox')}]"
_PAGER = f"//div[{_HAS_CLASS.format('dnavigation')}]"
_LABEL = re.compile(r"^(?:[A-Za-z ]+|हिंदी|हिन्दी|अर्थ) ?: ")
_PAGE_NUMBER = re.compile(r"\d{1,5}")


class Page(NamedTuple):
    entries: list[tuple[str, str]]
    """Each headword with its Hindi, a meaning a line. Other scripts are left out."""
    last: int
    """The highest number in its pager."""


def read_page(html: str) -> Page:
    from lxml import etree

    # As bytes, for a saved page may declare an encoding that it no longer has.
    root = etree.fromstring(html.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return Page([], 1)
    etree.strip_elements(root, "script", "style", with_tail=False)
    for line_break in root.iter("br"):
        line_break.text = ";"
    headings = dict.fromkeys(root.xpath(f"{_ENTRIES}//h4"))
    numbers = [text.strip().replace(",", "") for text in root.xpath(f"{_PAGER}//text()")]
    pages = [int(number) for number in numbers if _PAGE_NUMBER.fullmatch(number)]
    entries = [(_text(heading).strip("; "), _meanings(heading)) for heading in headings]
    return Page([entry for entry in entries if entry[0]], max(pages, default=1))


def _meanings(heading: Element) -> str:
    box = next(it for it in heading.iterancestors("div") if _is_entry(it))
    parts = [it for it in box.iter("h5", "p", "li") if not it.xpath(".//p|.//li")]
    return "\n".join(_LABEL.sub("", text) for text in map(_text, parts) if has_devanagari(text))


def _is_entry(element: Element) -> bool:
    return not {"oneword", "wordbox"}.isdisjoint(element.get("class", "").split())


def _text(element: Element) -> str:
    return " ".join(element.xpath("string()").split())
