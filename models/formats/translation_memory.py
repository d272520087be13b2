"""Pairs from the files of translation tools: TMX, and XLIFF 1.2 and 2."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from models.corpus.decisions import Note
from models.errors import SangamError
from models.formats.containers import Element, local_name, xml_elements
from models.formats.draft import Reading, Side, checked_document, no_sentences
from models.formats.kinds import Kind
from models.phrasing import abridged
from models.text.recognition import looks_hindi

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_LANGUAGES = {
    **dict.fromkeys(("en", "eng", "english"), 0),
    **dict.fromkeys(("hi", "hin", "hindi"), 1),
}
# These hold the formatting codes of the translated file; all other inline elements hold text.
_CODES = frozenset({"bpt", "ept", "ph", "it", "ut", "x", "bx", "ex", "sc", "ec"})
_BREAK_CODE = re.compile(r"(?i)<br\b|\\(?:line|par|tab)\b|\b(?:lb|tab)\b")
_LAYOUT = re.compile(r"[ \t]*[\t\r\n][ \t\r\n]*")
_SPACES = re.compile(" {2,}")
_CODE_POINT = re.compile("[0-9A-Fa-f]{1,5}")


class _Unit(NamedTuple):
    line: int
    english: str
    hindi: str
    note: str


def read_translation_memory(path: Path, kind: Kind, tokenized: bool) -> Reading:
    others: Counter[str] = Counter()
    found = list((_tmx_units if kind is Kind.TMX else _xliff_units)(path, others))
    units = [unit for unit in found if unit.english.strip() or unit.hindi.strip()]
    english, hindi = [unit.english for unit in units], [unit.hindi for unit in units]
    if others and not (any(english) and any(hindi)):
        raise SangamError(
            f"{path}: this file does not pair English with Hindi; "
            f"it has text in {abridged(sorted(others))}."
        )
    if not units:
        raise no_sentences(path)
    if looks_hindi(english) and not looks_hindi(hindi):
        english, hindi = hindi, english
    numbers = [unit.line for unit in units]
    sides = Side.of_lines(path, english, numbers), Side.of_lines(path, hindi, numbers)
    document = checked_document(path.stem, *sides, tokenized)
    made = [(at, Note(unit.note)) for at, unit in enumerate(units) if unit.note]
    warnings = [f"Left out: the text in {abridged(sorted(others))}."] if others else []
    return Reading(kind, [replace(document, decisions=made)], warnings)


def language_code(element: Element) -> str:
    return element.get(_XML_LANG) or element.get("lang") or "no stated language"


def side_of(code: str) -> int | None:
    """0 for English, 1 for Hindi, whatever the region or script."""
    return _LANGUAGES.get(code.strip().lower().replace("_", "-").partition("-")[0])


def _tmx_units(path: Path, others: Counter[str]) -> Iterator[_Unit]:
    with path.open("rb") as stream:
        for unit in xml_elements(stream, path, "tu"):
            texts = ["", ""]
            for variant in unit.iterchildren("{*}tuv"):
                code = language_code(variant)
                side = side_of(code)
                if side is None:
                    others[code] += 1
                elif not texts[side]:
                    texts[side] = " ".join(
                        [plain_text(it) for it in variant.iterchildren("{*}seg")]
                    )
            yield _Unit(unit.sourceline or 0, texts[0], texts[1], _note(unit))


def _xliff_units(path: Path, others: Counter[str]) -> Iterator[_Unit]:
    with path.open("rb") as stream:
        for unit in xml_elements(stream, path, "trans-unit", "unit"):
            codes = _languages(unit)
            foreign = [code for code in codes if code and side_of(code) is None]
            others.update(foreign)
            if foreign:
                continue
            note = _note(unit)
            for source, target in _segments(unit):
                # Where the languages are not stated, the text will tell.
                texts = (target, source) if side_of(codes[0]) == 1 else (source, target)
                yield _Unit(unit.sourceline or 0, *texts, note)
                note = ""


def _languages(unit: Element) -> tuple[str, str]:
    for above in unit.iterancestors():
        if source := above.get("source-language") or above.get("srcLang"):
            return source, above.get("target-language") or above.get("trgLang") or ""
    return "", ""


def _segments(unit: Element) -> Iterator[tuple[str, str]]:
    for part in unit.iterchildren("{*}segment") if local_name(unit) == "unit" else [unit]:
        children = {local_name(child): child for child in part}
        target = children.get("target")
        # XLIFF 1.2 marks the sentences of a paragraph in a second copy of the source.
        sources = _marked(children.get("seg-source"))
        targets = _marked(target) if sources else {}
        if sources and (targets or not plain_text(target)):
            yield from ((text, targets.get(id_, "")) for id_, text in sources.items())
        else:
            yield plain_text(children.get("source")), plain_text(target)


def _marked(element: Element | None) -> dict[str | None, str]:
    marks = () if element is None else element.iter("{*}mrk")
    return {mark.get("mid"): plain_text(mark) for mark in marks if mark.get("mtype") == "seg"}


def _note(unit: Element) -> str:
    return "\n".join(
        [text for note in unit.iter("{*}note") if (text := note.text) and text.strip()]
    )


def plain_text(element: Element | None) -> str:
    """Without inline markup, and without the line breaks that lay the XML out."""
    if element is None:
        return ""
    text = _SPACES.sub(" ", _content(element)).strip(" ") if len(element) else element.text or ""
    if "\n" in text or "\t" in text or "\r" in text:
        return _LAYOUT.sub(" ", text).strip(" ")
    return text


def _content(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        name = local_name(child)
        if not isinstance(child.tag, str):
            pieces.append(html.unescape(child.text or ""))  # An entity such as &nbsp;.
        elif name == "cp" and _CODE_POINT.fullmatch(point := child.get("hex", "")):
            pieces.append(html.unescape(f"&#x{point};"))
        elif name not in _CODES:
            pieces.append(_content(child))
        elif _BREAK_CODE.search(" ".join([child.text or "", *child.values()])):
            pieces.append(" ")
        pieces.append(child.tail or "")
    return "".join(pieces)
