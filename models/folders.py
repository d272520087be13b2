"""Where Sangam keeps its own files. SANGAM_HOME moves them all, as for a portable install."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from models.errors import explaining


def _folder(name: str, usual: Callable[..., Path]) -> Path:
    home = os.environ.get("SANGAM_HOME")
    folder = Path(home, name) if home else usual("Sangam", appauthor=False)
    with explaining(folder, "cannot be made"):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path)


def data_folder() -> Path:
    """Holds the settings and the sample project."""
    return _folder("data", platformdirs.user_data_path)
