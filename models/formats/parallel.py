"""Parallel text in any format, taken as it is paired."""

from collections.abc import Sequence
from pathlib import Path

from models.corpus.document import Document, joined
from models.corpus.pair import Language
from models.errors import SangamError
from models.formats.anusaaraka_output import read_output_folder
from models.formats.bilingual_table import read_bilingual_table
from models.formats.draft import Reading, Side
from models.formats.kinds import Kind, kind_of
from models.formats.line_parallel import read_line_parallel
from models.formats.translation_memory import read_translation_memory
from models.formats.treebank import read_bilingual_treebank
from models.progress import Progress, silent
from models.text.files import read_lines
from models.text.recognition import looks_hindi


def read_parallel(paths: Sequence[Path], *, tokenized: bool = False) -> Document:
    """One bilingual file, or English then Hindi, as one document. Hindi in WX is decoded."""
    return joined(read_corpus(paths, tokenized=tokenized).documents)


def read_corpus(
    paths: Sequence[Path],
    *,
    tokenized: bool = False,
    columns: tuple[int, int] | None = None,
    progress: Progress = silent,
) -> Reading:
    """`columns` are a table's English and Hindi, from 0, where they are not left to be found."""
    if len(paths) == 2:
        return read_line_parallel(paths[0], paths[1], tokenized)
    (path,) = paths
    if path.is_dir():
        return read_output_folder(path, tokenized, progress)
    match kind := kind_of(path):
        case Kind.TMX | Kind.XLIFF:
            return read_translation_memory(path, kind, tokenized)
        case Kind.CONLLU:
            return read_bilingual_treebank(path, tokenized)
        case Kind.JSONL:
            from models.formats.jsonl import read_jsonl

            return Reading(kind, read_jsonl(path))
        case Kind.ICON | Kind.SSF:
            from models.formats.chained_text import read_chained_text

            return read_chained_text(path, kind)
        case Kind.WPT:
            raise SangamError(f"{path}: this file has one language; give two, English and Hindi.")
    return read_bilingual_table(path, tokenized, columns)


def read_english(path: Path, *, tokenized: bool = False) -> list[str]:
    lines = read_lines(path)
    Side.of_lines(path, lines).check_lengths(Language.ENGLISH, tokenized)
    if looks_hindi(lines):
        raise SangamError(f"{path}: this file is in Hindi, where English is expected.")
    return lines
