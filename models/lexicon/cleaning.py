"""From a glossary's line, as a printed book has it, to entries of one term and one sense each."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from models.lexicon.entries import LexiconEntry
from models.lexicon.tags import tag_named
from models.text.tokens import has_letter

LONGEST_TERM = 12
"""In words. What is longer is a definition."""

# Glossaries that were scanned often lack the closing bracket.
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)(?:[)\]}]|$)")
_NUMBERING = re.compile(r"(?:^|(?<=[\s;])|(?<=\D,))(?:\(\d{1,2}\)|\d{1,2}[.)])(?=\s*[^\d\s])")
_BETWEEN_SENSES = re.compile(r"[;।|\n]|,(?!\d)|(?<!\d),")
_QUOTES = re.compile("[\"“”‘]|(?<![A-Za-z])['’]|['’](?![A-Za-z])")
_COLON_FOR_VISARGA = re.compile("(?<=[क-ह]):")
_ACRONYM = re.compile("[A-Z][A-Z/.&0-9]+")
_LOOSE_ENDS = " \t.:*-–—)]}"


def cleaned(line: LexiconEntry) -> list[LexiconEntry]:
    """An entry for each of the line's terms with each of its senses."""
    terms, pos = _terms(line.english)
    senses = split_senses(line.hindi, slashes="/" not in line.english)
    return [
        replace(line, english=term, hindi=sense, pos=line.pos or pos)
        for term in terms
        for sense in senses
    ]


def split_senses(hindi: str, *, slashes: bool = True) -> list[str]:
    """Without their numbers, quotation marks and bracketed notes."""
    text = _QUOTES.sub("", _without_brackets(_NUMBERING.sub(";", hindi)))
    parts = _BETWEEN_SENSES.split(_COLON_FOR_VISARGA.sub("ः", text))
    if slashes:
        parts = [alternative for part in parts for alternative in _alternatives(part)]
    return _tidy(parts)


def _alternatives(sense: str) -> list[str]:
    """In पठन/लेखन शीर्ष the slash is within one term."""
    parts = sense.split("/")
    return parts if " / " in sense or len({len(part.split()) for part in parts}) == 1 else [sense]


def _terms(english: str) -> tuple[list[str], str]:
    """The headword and its other names, and any part of speech. Other brackets only explain."""
    names = re.split("[=;\n]", _without_brackets(english))
    head, pos = names[0].strip(), ""
    for note in _notes(english):
        if note.startswith("="):
            names += re.split("[=;,]", note)
        elif _abbreviates(note, head) or _abbreviates(head, note):
            names.append(note)
        else:
            pos = pos or tag_named(note)
    return _tidy(names), pos


def _notes(english: str) -> Iterator[str]:
    return (note.strip() for note in _BRACKETED.findall(english))


def _abbreviates(short: str, full: str) -> bool:
    return (
        bool(_ACRONYM.fullmatch(short))
        and len(re.split("[ -]", full)) > 1
        and short[0] == full[0].upper()
    )


def _without_brackets(text: str) -> str:
    return _BRACKETED.sub(" ", _BRACKETED.sub(" ", text))  # Twice, for brackets within brackets.


def _tidy(parts: list[str]) -> list[str]:
    texts = (" ".join(part.split()) for part in parts)
    # The stops of .NET and of डी.एन.ए. are their own.
    trimmed = (
        text if text.count(".") > 1 else text.rstrip(_LOOSE_ENDS).lstrip("*•–— ") for text in texts
    )
    kept = (text for text in trimmed if has_letter(text) and text.count(" ") < LONGEST_TERM)
    return list(dict.fromkeys(kept))
