"""Giving colleagues parts of the project."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec import Struct

from models.errors import SangamError
from models.progress import Progress
from models.store import splitting
from models.store.backups import refuse_taken
from models.store.project import SUFFIX, Project
from models.store.sqlite import SentenceIds

MOST_PARTS = 100
_RANGE = re.compile(r"(\d{1,12})(?:([-–—])(\d{0,12}))?")


class Request(Struct, frozen=True):
    file: Path
    document_ids: Sequence[int] = ()
    """None for all."""
    pairs: str = ""
    """Numbers and ranges of numbers; none for all."""
    blind: bool = False
    parts: int = 1
    overlap: int = 0

    def files(self) -> list[Path]:
        """Refuses names that are taken."""
        if not 1 <= self.parts <= MOST_PARTS:
            raise SangamError(f"The number of parts must be from 1 to {MOST_PARTS}.")
        stem = self.file.name.removesuffix(SUFFIX)
        ends = [f"-{at + 1}" for at in range(self.parts)] if self.parts > 1 else [""]
        files = [self.file.parent / f"{stem}{end}{SUFFIX}" for end in ends]
        if self.file.is_dir():
            raise SangamError(f"{self.file}: this is a folder; name a file.")
        for file in files:
            refuse_taken(file)
        return files


def ranges(text: str, total: int) -> list[slice]:
    """Of numbers from 1, such as `1-100, 250, 900-`."""
    found = []
    for item in re.sub(r"\s*([-–—])\s*(?=\d)", r"\1", text).replace(",", " ").split():
        if not (match := _RANGE.fullmatch(item)):
            raise SangamError(f"“{item}” is not a range of pairs; write them like 1-100, 250.")
        first, last = int(match[1]), int(match[3] or total) if match[2] else int(match[1])
        if not 1 <= first <= last <= total:
            raise SangamError(f"There are no pairs {item}: the project's run from 1 to {total:,}.")
        found.append(slice(first - 1, last))
    return found


def split(path: Path, request: Request, progress: Progress) -> list[str]:
    """Returns a line on each part. The project is only read."""
    files, lines = request.files(), []
    with Project(path) as project:
        ids = _chosen(project, request)
        if not 0 <= request.overlap <= len(ids):
            raise SangamError(f"The overlap must be from 0 to the {len(ids):,} pairs chosen.")
        common, rest = np.split(ids, [request.overlap])
        shares = [np.concatenate([common, own]) for own in np.array_split(rest, len(files))]
        if not len(shares[-1]):
            raise SangamError(f"There are too few pairs for {len(files)} parts: {len(ids):,}.")
        for file, share in zip(files, shares, strict=True):
            splitting.split(project, share, file, blind=request.blind, progress=progress)
            lines.append(f"Wrote {file}{', blind' * request.blind}. Pairs: {len(share):,}.")
    return lines


def _chosen(project: Project, request: Request) -> SentenceIds:
    ids = project.sentence_ids()
    wanted = ranges(request.pairs, len(ids))
    keep = np.full(len(ids), not wanted)
    for each in wanted:
        keep[each] = True
    if request.document_ids:
        keep &= np.isin(ids, np.concatenate(list(map(project.sentence_ids, request.document_ids))))
    if not keep.any():
        raise SangamError("No pair is both in these documents and in these ranges.")
    return ids.compress(keep)
