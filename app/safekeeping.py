"""The jobs that keep a project safe."""

from pathlib import Path

from app.workspace import Workspace
from models.progress import Progress
from models.store.backups import Backup, Occasion, back_up
from models.store.project import Project
from models.store.sqlite import DamagedFileError


def checked_backup(workspace: Workspace, occasion: Occasion, progress: Progress) -> Backup | None:
    """None if the project is damaged."""
    try:
        return back_up(workspace.project.path, occasion, progress)
    except DamagedFileError:
        return None


def upgrade(path: Path, progress: Progress) -> None:
    progress("Backing up and upgrading", 0, 0)
    Project(path).close()
