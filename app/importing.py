"""Bringing text into a project."""

import getpass
from collections.abc import Sequence
from pathlib import Path

from models.corpus.document import Document
from models.formats.parallel import read_parallel
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project


def login_name() -> str:
    """The annotator's name until they give another."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"


def import_files(
    project_path: Path, files: Sequence[Path], tokenized: bool, annotator: str, progress: Progress
) -> tuple[Change, str]:
    """Reads everything before the project is touched. Says in a sentence what was done."""
    progress("Reading", 0, 0)
    document = read_parallel(files, tokenized=tokenized)
    change = add_documents(project_path, [document], annotator, progress)
    count = len(document.english)
    decoded = "" if document.hindi == document.hindi_as_typed else "; the Hindi was decoded from WX"
    return change, f"Imported {count:,} {'pair' if count == 1 else 'pairs'}{decoded}."


def add_documents(
    project_path: Path, documents: Sequence[Document], annotator: str, progress: Progress
) -> Change:
    existed = project_path.exists()
    try:
        with Project(project_path, annotator=annotator, create=True) as project:
            return project.history.add_documents(documents, progress)
    except BaseException:
        if not existed and project_path.is_file():
            project_path.unlink()
        raise
