"""Bringing Anusaaraka's own analysis of sentences into a project."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct

from app.numbering import by_document
from models.corpus.decisions import Edit, ImportedFacts
from models.corpus.foreign_words import letters_of
from models.corpus.pair import Pair
from models.errors import SangamError
from models.formats.anusaaraka_analysis import analysis_decisions
from models.formats.anusaaraka_facts import (
    FolderAnalysis,
    read_analysis,
    sentence_folders,
)
from models.phrasing import counted
from models.progress import Progress, reported
from models.store.history import Change
from models.store.project import Project

_Likeness = Callable[[str, int | None], Hashable]
# From the surest to the loosest, for a text and its line.
_LIKENESSES: tuple[_Likeness, ...] = (
    lambda text, line: ("".join(text.split()), line),
    lambda text, _: "".join(text.split()),
    lambda text, line: (letters_of(text), line),
    lambda text, _: letters_of(text),
)


class FactsImport(Struct, frozen=True):
    change: Change | None
    """None where the project had it all already."""
    summary: str
    skipped: list[str]
    """A sentence for each folder that was left out, with the cause."""


def import_facts(
    project_path: Path, folder: Path, annotator: str, progress: Progress
) -> FactsImport:
    """One step of undo. A folder that cannot be used is skipped, unless none can."""
    with Project(project_path, annotator=annotator) as project:
        folders = sentence_folders(folder)
        analyses, skipped = _read_all(folders, progress)
        pairs = _match(project, analyses, progress)
        made: list[tuple[int, Edit | ImportedFacts]] = []
        for done, analysis in enumerate(analyses):
            progress("Fitting the words", done, len(analyses))
            try:
                if analysis.folder not in pairs:
                    raise SangamError("no sentence of the project is left with this text.")
                pair = pairs[analysis.folder]
                made += [(pair.id, decision) for decision in analysis_decisions(pair, analysis)]
            except SangamError as error:
                skipped[analysis.folder] = f"{analysis.folder}: {error}"
        causes = [skipped[each] for each in folders if each in skipped]
        if len(causes) == len(folders):
            others = f" Nor can any of the other {len(causes) - 1:,} folders be imported."
            raise SangamError(causes[0] + (others if len(causes) > 1 else ""))
        change = project.history.record("Import Anusaaraka's analysis", made) if made else None
    return FactsImport(change, _summary(made, len(folders), len(causes)), causes)


def _read_all(
    folders: Sequence[Path], progress: Progress
) -> tuple[list[FolderAnalysis], dict[Path, str]]:
    analyses, skipped = [], {}
    for done, folder in enumerate(folders):
        progress("Reading", done, len(folders))
        try:
            analysis = read_analysis(folder)
        except SangamError as error:
            skipped[folder] = str(error)
            continue
        if analysis.facts:
            analyses.append(analysis)
        else:
            skipped[folder] = f"{folder}: there is no analysis here, such as root.dat."
    return analyses, skipped


def _match(
    project: Project, analyses: Sequence[FolderAnalysis], progress: Progress
) -> dict[Path, Pair]:
    """A sentence of its own for each folder that has one. The line only tells repeats apart."""
    wanted = {letters_of(analysis.text) for analysis in analyses}
    free: dict[int, tuple[Pair, int]] = {}
    for _, ids in by_document(project):
        batches = reported(project.batches(ids), "Finding the sentences", len(ids), progress)
        for line, pair in enumerate(chain.from_iterable(batches), 1):
            if letters_of(pair.english.text) in wanted:
                free[pair.id] = pair, line
    matched: dict[Path, Pair] = {}
    for likeness in _LIKENESSES:
        alike: dict[Hashable, deque[int]] = defaultdict(deque)
        for pair, line in free.values():
            alike[likeness(pair.english.text, line)].append(pair.id)
        for each in analyses:
            if each.folder not in matched and (found := alike[likeness(each.text, each.line)]):
                matched[each.folder] = free.pop(found.popleft())[0]
    return matched


def _summary(made: Sequence[tuple[int, Edit | ImportedFacts]], folders: int, skipped: int) -> str:
    imported = len({id_ for id_, _ in made})
    counts = {
        "With new tokens": len({id_ for id_, decision in made if isinstance(decision, Edit)}),
        "Imported before": folders - skipped - imported,
        "Skipped": skipped,
    }
    notes = (f" {name}: {count:,}." for name, count in counts.items() if count)
    return f"Imported Anusaaraka's analysis of {counted(imported, 'sentence')}.{''.join(notes)}"
