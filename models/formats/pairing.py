"""Which files translate each other, going by their names and their language."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from models.errors import SangamError, explaining
from models.formats.anusaaraka_output import is_output_folder
from models.formats.line_parallel import read_sentence_file
from models.phrasing import abridged
from models.text.recognition import looks_hindi

_LANGUAGE = re.compile(
    r"(?i:(?<![a-z])(?:english|eng|en|hindi|hin|hi)(?:[-_](?:us|gb|in))?(?![a-z]))|(?<=[a-z0-9])[EH]\Z"
)
_EXTENSION = re.compile(r"(?i)\.(?:txt|docx|conllu|xlsx|wx|utf8)\Z")
_NAME_PART = re.compile(r"([0-9]+)|[^\s._0-9-]+")
_CLUTTER = re.compile(r"(?i)[.~].*|thumbs\.db|desktop\.ini|.*\.sangam(?:-journal)?")
_FILES_SAMPLED = 3

_Name = tuple[str, ...]


def english_first(paths: Sequence[Path]) -> list[Path]:
    """Orders two files or folders that came with no order, as from a file dialog or a drop."""
    return sorted(paths, key=_is_hindi) if len(paths) > 1 else list(paths)


def sources(paths: Sequence[Path]) -> tuple[list[list[Path]], list[str]]:
    """The file or two that make each document, and a warning about those left over."""
    folders = [path for path in paths if path.is_dir()]
    if not folders or (len(paths) == 1 and is_output_folder(paths[0])):
        return [list(paths)], []
    if len(folders) < len(paths):
        raise SangamError(f"{folders[0]} is a folder; give two folders, or two files.")
    listed = [_by_name(folder) for folder in folders]
    groups, alone = [], []
    for name in sorted({name for files in listed for name in files}):
        sides = [files.get(name, []) for files in listed]
        files = [file for side in sides for file in side]
        if len(folders) == 2 and all(len(side) == 1 for side in sides):
            groups.append(files)
        elif len(folders) == 1 and len(files) == 2:
            groups.append(english_first(files))
        else:
            alone += files
    if len(folders) == 1 and not groups:
        # With no two names alike, each file must hold both languages.
        groups, alone = [[file] for file in alone], []
    if not groups:
        cause = "no file has a namesake in the other folder" if alone else "there are no files here"
        raise SangamError(f"{folders[0]}: {cause}.")
    names = abridged([file.name for file in alone])
    return groups, [f"Left out, having no one translation of the same name: {names}."] * bool(alone)


def _by_name(folder: Path) -> dict[_Name, list[Path]]:
    with explaining(folder, "cannot be read as a folder"):
        files = sorted(it for it in folder.iterdir() if it.is_file())
    named = defaultdict(list)
    for file in files:
        if not _CLUTTER.fullmatch(file.name):
            named[_bare_name(file)].append(file)
    return named


def neutral_stem(file: Path) -> str:
    """`chapter` for `chapter-en.txt`: a name for both languages."""
    marks = [mark for mark in _LANGUAGE.finditer(file.stem) if mark.end() == len(file.stem)]
    return (file.stem[: marks[0].start()].rstrip(" ._-") if marks else "") or file.stem


def _bare_name(file: Path) -> _Name:
    """Without its language, and such that chapter 2 sorts before chapter 10."""
    name = _LANGUAGE.sub("", _EXTENSION.sub("", file.name)).lower()
    return tuple(part[1].zfill(20) if part[1] else part[0] for part in _NAME_PART.finditer(name))


def _is_hindi(path: Path) -> bool:
    files = [files[0] for files in _by_name(path).values()] if path.is_dir() else [path]
    try:
        lines = [
            it for file in files[:_FILES_SAMPLED] for it in read_sentence_file(file).side.lines
        ]
    except SangamError:
        return False  # Reading it in earnest will name the cause.
    return looks_hindi(lines)
