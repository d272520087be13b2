"""Bringing glossaries into the lexicon."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from app.workspace import Workspace
from models.corpus.decisions import LexiconChange
from models.formats.glossary.reading import Glossary, read_glossary
from models.lexicon.admission import Outcome, Preview, outcomes
from models.lexicon.bharatavani.request import Fetch
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.phrasing import abridged, counted
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project

_ROWS_SHOWN = 10_000
_COUNTED = {
    Outcome.KNOWN: "already in the lexicon",
    Outcome.REJECTED: "kept out as rejected or reworded",
    Outcome.REMOVED: "kept out as removed",
}


class GlossaryImport(Struct, frozen=True):
    paths: Sequence[Path]
    domain: str = ""
    proposed: bool = False
    """Whether the entries are to await review."""
    restore: bool = False

    @property
    def source(self) -> str:
        return self.paths[0].absolute().name


class Imported(Struct, frozen=True):
    change: Change | None
    """None if nothing was new."""
    summary: str
    source: str
    """That of the new entries, if they have but one."""


def preview(project_path: Path, request: GlossaryImport, progress: Progress) -> Preview:
    with Project(project_path) as project:
        return _judged(project, request, progress)


def short_preview(project_path: Path, request: GlossaryImport, progress: Progress) -> Preview:
    """What stays out comes first, then what is new."""
    whole = preview(project_path, request, progress)
    places = {Outcome.NEW: 1, Outcome.KNOWN: 2}
    rows = sorted(whole.rows, key=lambda row: places.get(row[1], 0))
    more = f" The first {_ROWS_SHOWN:,} are shown." * (len(rows) > _ROWS_SHOWN)
    return Preview(whole.format, rows[:_ROWS_SHOWN], whole.summary + more)


def import_glossary(
    project_path: Path, annotator: str, request: GlossaryImport, progress: Progress
) -> Imported:
    with Project(project_path, annotator=annotator) as project:
        found = _judged(project, request, progress)
        progress("Saving", 0, 0)
        # The lexicon lists the newest first, and a term's first sense is its default.
        new = [entry for entry, outcome in reversed(found.rows) if outcome is Outcome.NEW]
        made = [(None, LexiconChange(entry)) for entry in new]
        change = project.history.record(f"Import glossary {request.source}", made) if new else None
    sources = {entry.source for entry in new}
    source = sources.pop() if len(sources) == 1 else ""
    return Imported(change, f"{request.source}: {found.summary}", source)


def fetch_glossary(_: Workspace, request: Fetch, progress: Progress) -> Path:
    """As a job of the window's. Returns the folder of pages."""
    from models.lexicon.bharatavani.fetching import fetch_pages

    return fetch_pages(request, progress)


def _judged(project: Project, request: GlossaryImport, progress: Progress) -> Preview:
    domain = " ".join(request.domain.split())
    glossary = read_glossary(request.paths, request.source, domain, progress)
    entries = [_awaiting(entry) if request.proposed else entry for entry in glossary.entries]
    fates = outcomes(entries, project.decisions(LexiconChange), restore=request.restore)
    rows = list(zip(entries, fates, strict=True))
    return Preview(glossary.format, rows, _summary(glossary, Counter(fates)))


def _awaiting(entry: LexiconEntry) -> LexiconEntry:
    accepted = entry.status is EntryStatus.ACCEPTED
    return replace(entry, status=EntryStatus.PROPOSED) if accepted else entry


def _summary(glossary: Glossary, counts: Counter[Outcome]) -> str:
    parts = [counted(counts[Outcome.NEW], "new entry", "new entries")]
    parts += [
        f"{counts[outcome]:,} {said}" for outcome, said in _COUNTED.items() if counts[outcome]
    ]
    text = f"{', '.join(parts)}."
    if glossary.unusable:
        places = abridged(list(dict.fromkeys(line.place for line in glossary.unusable)))
        text += f" Left out, for want of an English term or a short Hindi sense: {places}."
    return text
