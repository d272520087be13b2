"""The formats in which the lexicon is exported."""

from pathlib import Path
from typing import NamedTuple


class Format(NamedTuple):
    title: str
    ending: str
    """Of the name proposed for its file."""
    description: str


FORMATS = {
    "xlsx": Format("Excel workbook", "-lexicon.xlsx", "Every field. It can be imported again."),
    "tsv": Format("Tab-separated table", "-lexicon.tsv", "Every field. It can be imported again."),
    "csv": Format("CSV", "-lexicon.csv", "Every field. It can be imported again."),
    "tbx": Format("TBX", "-lexicon.tbx", "Every field, for translators' tools."),
    "glossary": Format(
        "Anusaaraka: technical glossary", "-glossary.txt", "Accepted entries as English <> Hindi."
    ),
    "dictionary": Format(
        "Anusaaraka: default or domain dictionary", "-dictionary.txt", "Accepted single words."
    ),
    "multi-word": Format(
        "Anusaaraka: multi-word dictionary", "-multi-word.txt", "Accepted terms of several words."
    ),
    "lookup": Format(
        "Anusaaraka: lookup dictionary for this corpus",
        "-lookup.txt",
        "The accepted entries whose English and Hindi are both in some pair.",
    ),
    "lookup-numbered": Format(
        "Anusaaraka: lookup dictionary, by sentence",
        "-lookup-numbered.txt",
        "The accepted entries that are in each pair, with the pair's number.",
    ),
    "usage": Format(
        "Report: use of the terms in this corpus",
        "-term-usage.xlsx",
        "How often each accepted term occurs, and where its translation is not the lexicon's.",
    ),
}


def format_by_name(path: Path | None) -> str:
    ending = path.suffix.lower().removeprefix(".") if path else ""
    return ending if ending in ("xlsx", "csv", "tbx") else "tsv"
