"""The manual's pages as HTML, with their contents, and searching in them."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

HOME = "README.md"
SCHEME = "manual"
"""Links within the manual become `manual:/docs/rules.md#files`."""

_LICENCE = "LICENSE"
_BEFORE_A_HIT, _EXCERPT = 25, 110
_HEADING_WEIGHT = 20


@dataclass(frozen=True)
class Section:
    address: str
    """`docs/rules.md#files`; for the top of a page, its name alone."""
    heading: str
    level: int
    text: str = ""


@dataclass(frozen=True)
class Page:
    html: str
    sections: Sequence[Section]
    links: Sequence[str] = ()
    """The addresses within the manual that it names, its images' too."""

    @property
    def title(self) -> str:
        return self.sections[0].heading


@dataclass(frozen=True)
class Hit:
    address: str
    title: str
    excerpt: str


class Manual:
    def __init__(self, root: Path) -> None:
        self.root = root
        names = [HOME, *sorted(f"docs/{it.name}" for it in root.glob("docs/*.md")), "CHANGELOG.md"]
        pages = {name: _read(name, (root / name).read_text(encoding="utf-8")) for name in names}
        licence = escape((root / _LICENCE).read_text(encoding="utf-8"))
        pages[_LICENCE] = Page(f"<pre>{licence}</pre>", [Section(_LICENCE, "Licence", 1)])
        # The README ends with a table of the pages, so its last mention of each gives the order.
        places = {HOME: -1} | {link: at for at, link in enumerate(pages[HOME].links)}
        order = sorted(pages, key=lambda name: places.get(name, len(pages[HOME].links)))
        self.pages = {name: pages[name] for name in order}

    def search(self, query: str) -> list[Hit]:
        """The sections that have every word: first those whose headings have them."""
        words = query.lower().split()
        found = []
        for page in self.pages.values():
            for section in page.sections:
                title = " › ".join(dict.fromkeys((page.title, section.heading)))
                heading, text = section.heading.lower(), section.text.lower()
                if words and all(word in title.lower() or word in text for word in words):
                    score = sum(_HEADING_WEIGHT * (it in heading) + text.count(it) for it in words)
                    found.append((score, Hit(section.address, title, _excerpt(section, words))))
        return [hit for _, hit in sorted(found, key=lambda each: -each[0])]


def _excerpt(section: Section, words: Sequence[str]) -> str:
    text = section.text
    first = min((at for word in words if (at := text.lower().find(word)) >= 0), default=0)
    start = text.rfind(" ", 0, max(first - _BEFORE_A_HIT, 0)) + 1
    end = text.find(" ", start + _EXCERPT)
    return "…" * bool(start) + (text[start:] if end < 0 else f"{text[start:end]}…")


def _read(name: str, markdown: str) -> Page:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    links = list(_resolve_links(name, tokens))
    sections: list[Section] = []
    anchors: list[str] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            heading = _plain(token)
            # As GitHub makes them, so that the same links work there.
            anchor = regex.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
            anchors.append(anchor)
            anchor += f"-{repeats}" if (repeats := anchors.count(anchor) - 1) else ""
            before.attrSet("id", anchor)
            address = f"{name}#{anchor}" if sections else name
            sections.append(Section(address, heading, int(before.tag[1])))
        elif sections and token.content:
            text = f"{sections[-1].text} {_plain(token)}".strip()
            sections[-1] = replace(sections[-1], text=text)
        if token.type == "fence":
            # Qt would draw the last line end as an empty line.
            token.content = token.content.rstrip("\n")
    html = parser.renderer.render(tokens, parser.options, {})
    return Page(html, sections or [Section(name, name, 1)], links)


def _plain(token: Token) -> str:
    parts = (" " if it.type == "softbreak" else it.content for it in token.children or [token])
    return " ".join("".join(parts).split())


def _resolve_links(name: str, tokens: Sequence[Token]) -> Iterator[str]:
    """Makes the relative ones absolute, and gives those."""
    for token in (child for parent in tokens for child in parent.children or ()):
        for attribute in {"href", "src"} & token.attrs.keys():
            url = urlsplit(str(token.attrs[attribute]))
            if not (url.scheme or url.netloc):
                path = posixpath.join(posixpath.dirname(name), url.path) if url.path else name
                address = f"{posixpath.normpath(path)}#{url.fragment}".removesuffix("#")
                token.attrSet(attribute, f"{SCHEME}:/{address}")
                yield address
