"""Parallel text from two line-parallel files or one table."""

from collections.abc import Sequence
from pathlib import Path

from models.corpus.document import Document
from models.corpus.pair import MAX_TOKENS, Language, check_length
from models.errors import SangamError
from models.formats.tsv import read_bilingual_table
from models.text.files import read_lines
from models.text.recognition import decode_hindi, looks_hindi


def read_parallel(paths: Sequence[Path], *, tokenized: bool = False) -> Document:
    """One bilingual file, or English then Hindi. Hindi in WX is decoded."""
    if len(paths) == 1:
        numbers, english, typed = read_bilingual_table(paths[0])
    else:
        english, typed = _read_in_step(*paths)
        numbers = range(1, len(english) + 1)
    if not any(map(str.strip, english)) and not any(map(str.strip, typed)):
        raise SangamError(f"{paths[0]}: there are no sentences in this file.")
    _check_lengths(paths[0], numbers, english, Language.ENGLISH, tokenized)
    _check_lengths(paths[-1], numbers, typed, Language.HINDI, tokenized)
    try:
        hindi = decode_hindi(typed, english)
    except SangamError as error:
        raise SangamError(f"{paths[-1]}: {error}") from error
    _check_lengths(paths[-1], numbers, hindi, Language.HINDI, tokenized)
    return Document(paths[0].stem, english, hindi, typed, tokenized)


def english_first(paths: Sequence[Path]) -> list[Path]:
    """Orders two files that came with no order, as from a file dialog or a drop."""
    return sorted(paths, key=lambda path: looks_hindi(read_lines(path)))


def read_english(path: Path, *, tokenized: bool = False) -> list[str]:
    lines = read_lines(path)
    _check_lengths(path, range(1, len(lines) + 1), lines, Language.ENGLISH, tokenized)
    if looks_hindi(lines):
        raise SangamError(f"{path}: this file is in Hindi, where English is expected.")
    return lines


def _read_in_step(english_path: Path, hindi_path: Path) -> tuple[list[str], list[str]]:
    english, hindi = read_lines(english_path), read_lines(hindi_path)
    shorter, longer = sorted((english, hindi), key=len)
    # Editors leave blank lines at the end; those that pair with nothing say nothing.
    if not any(map(str.strip, longer[len(shorter) :])):
        del longer[len(shorter) :]
    if len(english) != len(hindi):
        raise SangamError(
            f"{english_path} has {len(english)} lines but {hindi_path} has {len(hindi)}; "
            "the two files must have the same sentences, line by line."
        )
    if looks_hindi(english):
        remedy = (
            "both files are" if looks_hindi(hindi) else "give the English first, as this one is"
        )
        raise SangamError(f"{english_path}: an English file is expected; {remedy} in Hindi.")
    return english, hindi


def _check_lengths(
    path: Path, numbers: Sequence[int], lines: Sequence[str], language: Language, tokenized: bool
) -> None:
    for number, line in zip(numbers, lines, strict=True):
        if len(line) > MAX_TOKENS:
            try:
                check_length(line, language.tokenizer(tokenized=tokenized))
            except SangamError as error:
                raise SangamError(f"{path}, line {number}: {error}") from error
