"""Bringing Anusaaraka's dictionaries into a project, and taking them out."""

from pathlib import Path

from msgspec.structs import replace

from app.knowledge import KnowledgeReader
from models.corpus.decisions import DictionaryFileChange
from models.errors import SangamError
from models.formats.anusaaraka_dictionaries import read_dictionary
from models.lexicon.entries import DictionaryFile, Role
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project


def import_dictionary(
    project_path: Path, path: Path, role: Role, annotator: str, progress: Progress
) -> tuple[Change, str]:
    """Replaces one of the same name. Says in a sentence what was done."""
    progress("Reading", 0, 0)
    reading = read_dictionary(path, role)
    change = DictionaryFileChange(reading.file, present=True)
    with Project(project_path, annotator=annotator) as project:
        done = project.history.record(f"Import dictionary {path.name}", [(None, change)])
    return done, f"Imported {reading.summary()}"


def dictionaries(project: Project) -> tuple[DictionaryFile, ...]:
    return KnowledgeReader(project).read().dictionaries


def remove_dictionary(project: Project, name: str) -> Change:
    for file in dictionaries(project):
        if file.name == name:
            change = DictionaryFileChange(replace(file, text=""), present=False)
            return project.history.record(f"Remove dictionary {name}", [(None, change)])
    raise SangamError(f"{project.path}: the project has no dictionary named {name}.")
