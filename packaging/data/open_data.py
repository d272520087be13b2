"""The open corpora's files: compressed tables with no header."""

import gzip
from functools import cache
from pathlib import Path


@cache
def rows(path: Path) -> list[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
        return [line.rstrip("\n").split("\t") for line in file]


def corpus_rows(data: Path, corpus: str) -> list[list[str]]:
    """Each row's document, English and Hindi."""
    return rows(data / "open" / "parallel" / f"{corpus}.tsv.gz")


def corpora(data: Path) -> dict[str, list[list[str]]]:
    """All the parallel ones, by name."""
    paths = sorted(data.glob("open/parallel/*.tsv.gz"))
    return {path.name.removesuffix(".tsv.gz"): rows(path) for path in paths}
