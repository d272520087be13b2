"""TermBase eXchange: read in its forms of 2008 and 2019, and written in the first."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from models.errors import SangamError
from models.formats.containers import Element, local_name, xml_elements
from models.formats.export.markup import xml_text
from models.formats.glossary.lines import Line, Lines
from models.formats.translation_memory import language_code, plain_text, side_of
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.tags import category_of, tag_named
from models.phrasing import abridged

ROOT = re.compile(r"<(?:\w+:)?(?:martif|tbx)[\s>]")

_CAUTION = "Caution: "
_NOT_TO_BE_USED = ("deprecated", "superseded", "notrecommended", "obsolete")
_STATUS_NOTES = {
    EntryStatus.ACCEPTED: ("administrativeStatus", "admittedTerm-admn-sts"),
    EntryStatus.REJECTED: ("administrativeStatus", "deprecatedTerm-admn-sts"),
    EntryStatus.PROPOSED: ("processStatus", "unprocessed"),
}


def read_tbx(path: Path) -> Lines:
    """Each English term of a concept is paired with each Hindi one."""
    lines: list[Line] = []
    others: set[str] = set()
    with path.open("rb") as stream:
        for concept in xml_elements(stream, path, "termEntry", "conceptEntry"):
            sides: tuple[list[Element | None], list[Element | None]] = [], []
            for section in concept.iter("{*}langSet", "{*}langSec"):
                code = language_code(section)
                if (side := side_of(code)) is None:
                    others.add(code)
                else:
                    sides[side].extend(section.iter("{*}term"))
            lines += [
                Line(f"line {concept.sourceline}", _entry(concept, english, hindi))
                for english in sides[0] or [None]
                for hindi in sides[1] or [None]
            ]
    if others and not any(line.entry.english and line.entry.hindi for line in lines):
        raise SangamError(
            f"{path}: this file does not pair English with Hindi; "
            f"it has terms in {abridged(sorted(others))}."
        )
    return Lines("TBX", lines, exact=True)


def _entry(concept: Element, english: Element | None, hindi: Element | None) -> LexiconEntry:
    terms = [_facts(term.getparent()) for term in (english, hindi) if term is not None]
    own = _facts(concept)
    facts = _facts(concept, everywhere=True) | {k: v for each in terms for k, v in each.items()}
    status = EntryStatus.ACCEPTED
    if any(it.get("administrativeStatus", "").lower().startswith(_NOT_TO_BE_USED) for it in terms):
        status = EntryStatus.REJECTED
    elif any(it.get("processStatus") == "unprocessed" for it in terms):
        status = EntryStatus.PROPOSED
    return LexiconEntry(
        plain_text(english).strip(),
        plain_text(hindi).strip(),
        tag_named(facts.get("partOfSpeech", "")),
        # Elsewhere, a source is that of one term or of a definition.
        source=own.get("originatingDatabase", ""),
        domain=facts.get("subjectField", ""),
        evidence=facts.get("note") or facts.get("definition", ""),
        status=status,
        sense=own.get("explanation", ""),
        caution=facts.get("usageNote", "").partition(_CAUTION)[2],
    )


def _facts(element: Element | None, *, everywhere: bool = False) -> dict[str, str]:
    """What is said of it, as `<descrip type="definition">` or as `<basic:definition>`."""
    if element is None:
        return {}
    children = element.iterdescendants() if everywhere else element
    return {it.get("type") or local_name(it): plain_text(it).strip() for it in children if it.text}


def tbx_text(entries: Iterable[LexiconEntry]) -> Iterator[str]:
    yield (
        '<?xml version="1.0" encoding="UTF-8"?>\n<martif type="TBX" xml:lang="en">\n'
        "<martifHeader><fileDesc><sourceDesc><p>Sangam</p></sourceDesc></fileDesc></martifHeader>\n"
        "<text><body>\n"
    )
    for number, entry in enumerate(entries, 1):
        pos = _fact("termNote", "partOfSpeech", category_of(entry.pos) or entry.pos)
        status = _fact("termNote", *_STATUS_NOTES[entry.status])
        caution = _fact("termNote", "usageNote", entry.caution and _CAUTION + entry.caution)
        yield (
            f'<termEntry id="e{number}">'
            + _fact("descrip", "subjectField", entry.domain)
            + _fact("descrip", "explanation", entry.sense)
            + _fact("admin", "originatingDatabase", entry.source)
            + (f"<note>{xml_text(entry.evidence)}</note>" if entry.evidence else "")
            + _language("en", entry.english, pos)
            + _language("hi", entry.hindi, status + caution)
            + "\n</termEntry>\n"
        )
    yield "</body></text>\n</martif>\n"


def _fact(element: str, kind: str, text: str) -> str:
    return f'<{element} type="{kind}">{xml_text(text)}</{element}>' if text else ""


def _language(code: str, term: str, notes: str) -> str:
    group = f"<tig><term>{xml_text(term)}</term>{notes}</tig>"
    return f'\n  <langSet xml:lang="{code}">{group}</langSet>'
