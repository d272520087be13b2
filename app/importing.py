"""Bringing text into a project."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from app.earlier_versions import Versioned, earlier_versions
from app.import_reading import alignment_offer, read_request
from app.revising import revise_all
from models.corpus.decisions import DoubtfulBead
from models.corpus.document import Document
from models.corpus.revision import Revision
from models.errors import SangamError
from models.formats.request import ImportRequest, Offer
from models.phrasing import abridged, counted
from models.progress import Progress
from models.store.format import is_blank
from models.store.history import Change
from models.store.project import Project


class Imported(Struct, frozen=True):
    change: Change | None
    """None where the project had it all already."""
    summary: str
    warnings: Sequence[str] = ()
    differences: Sequence[str] = ()
    """Between a revised text and the stored one."""
    offer: Offer | None = None
    doubtful: int = 0


def import_files(
    project_path: Path, request: ImportRequest, annotator: str, progress: Progress
) -> Imported:
    """Reads everything before the project is touched, and stores it as one step of undo."""
    if project_path.is_file() and not is_blank(project_path):
        # With the project's name forgotten, a text stands here; its partner is not at fault.
        Project(project_path).close()
    reading = read_request(request, progress)
    offer = alignment_offer(reading, request)
    change: Change | None = None
    revisions: list[Revision] = []
    with _creating(project_path, annotator) as project:
        documents = reading.documents
        found = [] if request.as_new else earlier_versions(project, documents)
        added = [document for earlier, document in found if not earlier] if found else documents
        revised = [(it, document) for it, document in found if it and not it.identical]
        if revised or added:
            change, revisions = revise_all(project, revised, added, progress)
    same = already_there([each for each in found if each[0] and each[0].identical])
    stored = [*added, *(document for _, document in revised)]
    doubtful = sum(isinstance(it, DoubtfulBead) for each in stored for _, it in each.decisions)
    sentences = [*_added(added), *(each.summary() for each in revisions), *same]
    if doubtful:
        sentences.append(f"Doubtful pairs to check: {doubtful:,}.")
    if change is None:
        return Imported(None, f"{' '.join(same)} Nothing was changed.")
    warnings = list(reading.warnings)
    if reading.columns and len(reading.columns.titles) > 2:
        warnings.insert(0, reading.columns.summary())
    differences = [line for each in revisions for line in each.lines()[1:]]
    return Imported(change, " ".join(sentences), warnings, differences, offer, doubtful)


def already_there(same: Sequence[Versioned]) -> list[str]:
    if not same:
        return []
    names = abridged([earlier.document.name for earlier, _ in same if earlier])
    made = (decision for _, document in same for _, decision in document.decisions)
    brings_more = not all(isinstance(each, DoubtfulBead) for each in made)
    more = ", so the links, notes or analysis that come with it are left out" * brings_more
    return [f"The project already has this text, as {names}{more}."]


def add_documents(
    project_path: Path, documents: Sequence[Document], annotator: str, progress: Progress
) -> Change:
    with _creating(project_path, annotator) as project:
        return project.history.add_documents(documents, progress)


@contextmanager
def _creating(path: Path, annotator: str) -> Iterator[Project]:
    """A project that was made for work that then fails is removed."""
    existed = path.exists()
    try:
        with Project(path, annotator=annotator, create=True) as project:
            yield project
    except BaseException:
        if not existed:
            remove_if_unused(path)
        raise


def remove_if_unused(path: Path) -> None:
    """Another import may have made the same project at the same time, and filled it."""
    with suppress(SangamError, OSError):
        if not is_blank(path):
            with Project(path) as project:
                if any(project.history.step_names()):
                    return
        for leftover in (path, path.with_name(f"{path.name}-journal")):
            leftover.unlink(missing_ok=True)


def _added(documents: Sequence[Document]) -> list[str]:
    if not documents:
        return []
    decoded = "; the Hindi was decoded from WX" if any(it.in_wx for it in documents) else ""
    return [f"Imported {extent(documents)}{decoded}.", *empty_sides(documents)]


def extent(documents: Sequence[Document]) -> str:
    spread = f" in {len(documents):,} documents" if len(documents) > 1 else ""
    return counted(sum(len(each.english) for each in documents), "pair") + spread


def empty_sides(documents: Sequence[Document]) -> list[str]:
    counts = {
        "English": sum(not it.strip() for each in documents for it in each.english),
        "Hindi": sum(not it.strip() for each in documents for it in each.hindi),
    }
    return [f"With no {language}: {count:,}." for language, count in counts.items() if count]
