"""Finding a project's trained systems."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from app.workspace import Workspace
from models.folders import data_folder
from models.formats.writing import write_whole
from models.progress import Progress
from models.store.format import identity
from models.translation.kinds import PHRASE_BASED, Kind
from models.translation.protocol import Exporter
from models.translation.shelf import Shelf, Training
from models.translation.trained import Trained

PHRASE_TABLE, ARPA = "phrase-table", "arpa"

_loaded: dict[Kind, Trained] = {}


def shelf_of(project: Path) -> Shelf:
    """Not in the cache folder, which may be emptied at any time: training takes long."""
    return Shelf.of(data_folder() / "translation", project.resolve(), identity(project))


def loaded(training: Training) -> Trained:
    """Kept for as long as it is the one in use."""
    kept = _loaded.get(training.kind)
    if kept is None or kept.training.version != training.version:
        kept = _loaded[training.kind] = Trained(training)
    return kept


def now() -> str:
    return datetime.now().isoformat(" ", "minutes")


def exported(project: Path, part: str) -> Iterator[str]:
    """The lines of the phrase-based system's `PHRASE_TABLE` or `ARPA` file."""
    translator = loaded(shelf_of(project).require(PHRASE_BASED)).translator
    assert isinstance(translator, Exporter)
    return iter(translator.arpa() if part == ARPA else translator.phrase_table())


def export(workspace: Workspace, part: str, path: Path, progress: Progress) -> None:
    write_whole(path, exported(workspace.project.path, part))
