"""Folders of rule files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from models.errors import SangamError, explaining
from models.text.files import read_text
from rules.problems import Problem, Severity
from rules.syntax import MAX_CHARACTERS
from rules.word_lists import find_word_lists

SUFFIX = ".clp"
TENSE_SUFFIX = "_tam.clp"
"""Files for Anusaaraka's separate pass over tense and aspect."""
SHIPPED_RULES = Path(__file__).parent / "system"

_MAX_FILE_BYTES = 4 * MAX_CHARACTERS
# Notepad adds .txt unseen. Anusaaraka runs on Linux, where bank.CLP is another name.
_MISNAMED = re.compile(r"(.+)\.clp(?:\.txt)?", re.IGNORECASE)


def read_rules(path: Path) -> str:
    """A rule file's text. Stray bytes do no harm: the stock rules have some in a comment."""
    if path.is_file() and path.stat().st_size > _MAX_FILE_BYTES:
        raise SangamError(f"{path}: a rule file may not be larger than 4 MB.")
    return read_text(path, errors="replace")


def word_files(names: Iterable[str]) -> dict[str, str]:
    """The file for each word. Words are only looked up here, and never made into a path."""
    return {
        name.removesuffix(SUFFIX): name
        for name in names
        if name.endswith(SUFFIX) and not name.endswith(TENSE_SUFFIX)
    }


class RuleFolder(Mapping[str, str]):
    """Each file's text by its name: listed once, read on first use. Make another to see edits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with explaining(path, "cannot be read as a folder"), os.scandir(path) as entries:
            names = [it.name for it in entries if SUFFIX in it.name.lower() and it.is_file()]
        names.sort()
        self._texts: dict[str, str | None] = {it: None for it in names if it.endswith(SUFFIX)}
        self._misnamed = list(filter(None, map(_MISNAMED.fullmatch, names)))

    def __getitem__(self, name: str) -> str:
        text = self._texts[name]
        if text is None:
            text = self._texts[name] = read_rules(self.path / name)
        return text

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def label(self, name: str) -> str:
        """How messages name a file."""
        return f"{self.path}{os.sep}{name}"

    def oversights(self) -> list[Problem]:
        """Warnings for files that were meant as rules but are not loaded, or for having none."""
        texts = {
            self.label(it[0]): f"This file is never loaded; rename it to {it[1]}{SUFFIX}."
            for it in self._misnamed
            if it[1] + SUFFIX not in self
        }
        if not (texts or self):
            texts[str(self.path)] = f"This folder has no rule files, such as bank{SUFFIX}."
        return [Problem(file, 1, 0, 0, Severity.WARNING, text) for file, text in texts.items()]

    @cached_property
    def words(self) -> dict[str, str]:
        return word_files(self)

    @cached_property
    def word_lists(self) -> dict[str, str]:
        return find_word_lists(self.path)


def system_rules(folder: str | Path | None = None) -> Mapping[str, str]:
    """The user's folder if there is one, else the rules shipped with Sangam."""
    return RuleFolder(Path(folder or SHIPPED_RULES))
