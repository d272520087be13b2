"""Keeps Numba's kernels in the user's cache, beginning with those that the installer brought.

Numba's own places will not do: it uses no folder that it cannot write to, and names the others
after the installation's path.
"""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numba
from numba.core.caching import InTreeCacheLocator

from models.folders import cache_folder

SHIPPED = Path(__file__).with_name("kernels-compiled")


@cache
def _folder(package: Path) -> Path:
    """Named after the whole package, since a kernel holds constants from other modules."""
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    digest = hashlib.sha256(numba.__version__.encode() + sources).hexdigest()
    folder = cache_folder() / "kernels" / f"{package.name}-{digest[:8]}"
    if not folder.exists() and (shipped := SHIPPED / folder.name).exists():
        # Several processes start at once: one rename wins, and none sees half a copy.
        with suppress(OSError), tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
            folder.parent.mkdir(exist_ok=True)
            copy = Path(scratch, folder.name)
            shutil.copytree(shipped, copy, copy_function=shutil.copyfile)
            copy.rename(folder)
    return folder


class Locator(InTreeCacheLocator):
    def __init__(self, function: Callable[..., object], file: str) -> None:
        super().__init__(function, file)
        self._folder = _folder(Path(file).parent)

    def get_cache_path(self) -> str:
        return str(self._folder)
