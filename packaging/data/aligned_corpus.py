"""The open parallel corpora with Sangam's own English analysis and statistical links."""

from pathlib import Path

from msgspec import Struct
from open_data import corpora

from models.alignment.statistical.lines import align_lines
from models.analysis.english import EnglishAnalyser
from models.analysis.words import Word
from models.progress import silent
from models.text.tokens import ENGLISH, HINDI

# The New Testament is left for measuring, and the rest would outweigh all modern text.
FIRST_GOSPEL_VERSE = 40_000_000
BIBLE_STEP = 4


class AlignedPair(Struct):
    source: str
    english: list[str]
    words: tuple[Word, ...]
    hindi: list[str]
    links: list[tuple[int, int]]


def aligned_corpus(data: Path) -> list[AlignedPair]:
    rows = []
    for source, lines in corpora(data).items():
        if source == "bible":
            lines = [line for line in lines if int(line[0]) < FIRST_GOSPEL_VERSE][::BIBLE_STEP]
        rows += [(source, english, hindi) for _, english, hindi in lines]
    sources, english, hindi = zip(*rows, strict=True)
    links = align_lines(english, hindi, ENGLISH, HINDI, silent)
    forms = [ENGLISH.words(line) for line in english]
    analyses = EnglishAnalyser().analyse(forms)
    columns = zip(sources, forms, analyses, map(HINDI.words, hindi), links, strict=True)
    return [AlignedPair(*column) for column in columns]
