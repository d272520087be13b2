"""Pairs from two files that have the same sentences in the same order."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from models.corpus.pair import Language
from models.errors import SangamError
from models.formats.conllu import Block
from models.formats.delimited import single_cells
from models.formats.docx import read_paragraphs
from models.formats.draft import Reading, Side, checked_document, no_sentences
from models.formats.kinds import Kind, kind_of
from models.formats.tables import read_tables
from models.formats.treebank import read_trees, side_of, with_trees
from models.formats.tsv import on_one_line
from models.formats.wpt import read_numbered
from models.text.files import read_text, split_lines
from models.text.recognition import looks_hindi, looks_tokenized


class UnequalLengths(SangamError):
    """The two files could still be aligned by their content."""

    def __init__(self, english: Side, hindi: Side) -> None:
        self.english = english.lines
        self.counts = (
            f"{english.file} has {len(english.lines)} lines but {hindi.file} has {len(hindi.lines)}"
        )
        super().__init__(
            f"{self.counts}; the two files must have the same sentences, line by line."
        )


class SentenceFile(Struct, frozen=True):
    """A file in one language."""

    kind: Kind
    side: Side
    trees: list[Block] = []
    numbers: list[int] = []
    """Those that the file gives its sentences."""


def read_sentence_file(path: Path) -> SentenceFile:
    kind = kind_of(path)
    match kind:
        case Kind.CONLLU:
            trees = read_trees(path)
            return SentenceFile(kind, side_of(path, trees), trees)
        case Kind.WPT:
            found = dict(sorted(read_numbered(path).items()))
            texts, lines = [text for _, text in found.values()], [at for at, _ in found.values()]
            return SentenceFile(kind, Side.of_lines(path, texts, lines), numbers=list(found))
        case Kind.DOCX:
            side = Side.of_lines(path, [on_one_line(each) for each in read_paragraphs(path)])
            return SentenceFile(kind, replace(side, place=f"{path}, paragraph"))
        case Kind.XLSX:
            return SentenceFile(kind, _single_column(path))
        case Kind.TMX | Kind.XLIFF:
            raise SangamError(f"{path}: a {kind} file holds both languages; import it on its own.")
        case Kind.ICON | Kind.SSF:
            raise SangamError(f"{path}: the format is {kind}; import this file on its own.")
    text = read_text(path)
    if path.suffix.lower() == ".csv" and (rows := single_cells(text, path)):
        cells = [on_one_line(cell) for _, cell in rows]
        return SentenceFile(Kind.TEXT, Side.of_lines(path, cells, [line for line, _ in rows]))
    return SentenceFile(Kind.TEXT, Side.of_lines(path, split_lines(text)))


def check_order(english: Side, hindi: Side) -> None:
    if looks_hindi(english.lines):
        both = looks_hindi(hindi.lines)
        remedy = "both files are" if both else "give the English first, as this one is"
        raise SangamError(f"{english.file}: an English file is expected; {remedy} in Hindi.")


def read_line_parallel(english_path: Path, hindi_path: Path, tokenized: bool) -> Reading:
    english, hindi = read_sentence_file(english_path), read_sentence_file(hindi_path)
    check_order(english.side, hindi.side)
    if english.numbers and hindi.numbers and english.numbers != hindi.numbers:
        number = min(set(english.numbers) ^ set(hindi.numbers))
        lacking = hindi_path if number in english.numbers else english_path
        raise SangamError(f"{lacking}: sentence {number} is missing, which the other file has.")
    sides = _in_step(english.side, hindi.side)
    tokenized = tokenized or (english.kind is Kind.WPT and looks_tokenized(sides[0].lines))
    document = checked_document(english_path.stem, *sides, tokenized)
    document = with_trees(document, {Language.ENGLISH: english.trees, Language.HINDI: hindi.trees})
    kinds = " and ".join(dict.fromkeys((english.kind, hindi.kind)))
    return Reading(f"Two files: {kinds}", [document], numbers=english.numbers)


def _in_step(english: Side, hindi: Side) -> tuple[Side, Side]:
    count = min(len(english.lines), len(hindi.lines))
    # Editors leave blank lines at the end; those that pair with nothing say nothing.
    if any(map(str.strip, [*english.lines[count:], *hindi.lines[count:]])):
        for side in (english, hindi):
            if not any(map(str.strip, side.lines)):
                raise no_sentences(side.file)
        raise UnequalLengths(english, hindi)
    english, hindi = (
        replace(side, lines=side.lines[:count], numbers=side.numbers[:count])
        for side in (english, hindi)
    )
    return english, hindi


def _single_column(path: Path) -> Side:
    """An empty row keeps its place, as an empty line does."""
    tables = read_tables(path)
    filled = {at for it in tables for _, cells in it.rows for at, cell in enumerate(cells) if cell}
    if len(tables) != 1 or len(filled) != 1:
        raise SangamError(
            f"{path}: a workbook is imported on its own, unless it has just one column of text."
        )
    rows, column = dict(tables[0].rows), filled.pop()
    numbers = range(1, max(rows) + 1)
    lines = [on_one_line(rows[at][column]) if at in rows else "" for at in numbers]
    return Side(str(path), tables[0].place, numbers, lines)
