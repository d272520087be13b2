"""Keeping a project's provisional rules in step with a folder, without losing either side."""

import codecs
import os
import re
import shutil
from collections.abc import Callable, Mapping
from hashlib import blake2b
from pathlib import Path
from uuid import uuid4

from msgspec import Struct

from models.errors import SangamError, explaining
from rules.file_names import is_file_name
from rules.folders import read_rules

MAX_FILES = 5_000

_LINE_END = re.compile(r"\r\n?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *\.", re.IGNORECASE)


class Agreed(Struct, frozen=True, array_like=True):
    """A file as it was when both sides last had the same."""

    digest: str
    written: bool
    """Whether Sangam put that text in the folder."""


class Clash(Struct, frozen=True):
    """A side is None where it has no such file."""

    name: str
    project: str | None
    folder: str | None


class Outcome(Struct):
    incoming: dict[str, str | None] = {}
    """What the project should take. They count as agreed once it has them."""
    clashes: list[Clash] = []
    problems: list[str] = []


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text)


class FolderSync:
    def __init__(self, folder: Path, agreed: Mapping[str, Agreed]) -> None:
        self.folder, self.agreed = folder, dict(agreed)
        self._seen: dict[str, tuple[tuple[int, ...], str]] = {}

    def run(self, files: Mapping[str, str], is_kept: Callable[[str, str], bool]) -> Outcome:
        """Writes what only the project has changed, and reports the rest.

        `is_kept` says whether the project's history holds a file's text. An outside edit that was
        taken in and then undone is nowhere but in the folder, and must not be overwritten.
        """
        outcome, listed = Outcome(), self._list()
        for name in sorted({*files, *listed, *self.agreed}):
            try:
                self._check(name)
                ours = with_plain_line_ends(files[name]) if name in files else None
                theirs = self._read(name, listed[name]) if name in listed else None
                self._reconcile(Clash(name, ours, theirs), is_kept, outcome)
            except SangamError as error:
                outcome.problems.append(str(error))
        return outcome

    def keep_project(self, clash: Clash) -> None:
        """Overwrites the folder's side, if that is still what the linguist was shown."""
        path = self._check(clash.name)
        if (_text_of(path) if os.path.lexists(path) else None) != clash.folder:
            raise SangamError(f"{path}: the folder has other text under this name than was seen.")
        with explaining(path, "cannot be written"):
            if clash.project is None:
                path.unlink(missing_ok=True)
            else:
                _write(path, clash.project)
        self._seen.pop(clash.name, None)
        self._agree(clash.name, clash.project, written=True)

    def _reconcile(
        self, sides: Clash, is_kept: Callable[[str, str], bool], outcome: Outcome
    ) -> None:
        name, agreed = sides.name, self.agreed.get(sides.name)
        last = agreed.digest if agreed else None
        if sides.project == sides.folder:
            if _digest(sides.folder) != last:
                self._agree(name, sides.folder, written=False)
        elif _digest(sides.project) == last:
            outcome.incoming[name] = sides.folder
        elif _digest(sides.folder) == last and (
            sides.folder is None or (agreed and agreed.written) or is_kept(name, sides.folder)
        ):
            self.keep_project(sides)
        else:
            outcome.clashes.append(sides)

    def _agree(self, name: str, text: str | None, *, written: bool) -> None:
        if digest := _digest(text):
            self.agreed[name] = Agreed(digest, written)
        else:
            self.agreed.pop(name, None)

    def _check(self, name: str) -> Path:
        if not is_file_name(name) or (os.name == "nt" and _WINDOWS_DEVICE.match(name)):
            raise SangamError(f"{name[:60]!r} cannot be a file's name, and stays in the project.")
        return self.folder / name

    def _list(self) -> dict[str, tuple[int, ...]]:
        """Each file with what shows that it has changed."""
        with (
            explaining(self.folder, "cannot be read as a folder"),
            os.scandir(self.folder) as entries,
        ):
            found = {it.name: it.stat() for it in entries if is_file_name(it.name) and it.is_file()}
        if len(found) > MAX_FILES:
            raise SangamError(f"{self.folder}: more than the limit of {MAX_FILES:,} rule files.")
        return {name: (it.st_size, it.st_mtime_ns, it.st_ctime_ns) for name, it in found.items()}

    def _read(self, name: str, status: tuple[int, ...]) -> str:
        if name not in self._seen or self._seen[name][0] != status:
            self._seen[name] = status, _text_of(self.folder / name)
        return self._seen[name][1]


def _text_of(path: Path) -> str:
    if not path.is_file():
        raise SangamError(f"{path}: this is not a plain file.")
    return with_plain_line_ends(read_rules(path))


def _digest(text: str | None) -> str | None:
    return None if text is None else blake2b(text.encode(), digest_size=8).hexdigest()


def _write(path: Path, text: str) -> None:
    """Whole or not at all. A link is replaced, not followed, so nothing outside is written."""
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        partial.write_bytes(_encoded_like(path.read_bytes() if path.exists() else b"", text))
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _encoded_like(old: bytes, text: str) -> bytes:
    """A line that was not edited keeps its bytes, even those that are no UTF-8."""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    line_end = b"\r\n" if 2 * old.count(b"\r\n") > old.count(b"\n") else b"\n"
    unedited: dict[str, list[bytes]] = {}
    for raw in reversed(old.removeprefix(mark).splitlines(keepends=True)):
        unedited.setdefault(with_plain_line_ends(raw.decode(errors="replace")), []).append(raw)
    lines = (
        same.pop() if (same := unedited.get(line.decode())) else line.replace(b"\n", line_end)
        for line in text.encode().splitlines(keepends=True)
    )
    return mark + b"".join(lines)
