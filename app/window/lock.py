"""One window to a project. Two would share one history, and undo each other's steps."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile

from models.errors import SangamError


class WindowLock:
    """A file beside the project, which the system holds for us, and lets go of if we die."""

    def __init__(self, project: Path) -> None:
        path = project.with_name(f".{project.name}.lock")
        self.was_abandoned = path.exists()
        """The last window on this project did not close properly."""
        self._file = QLockFile(str(path))
        # Of any age: Qt breaks no lock that the system still holds, here or on another machine.
        self._file.setStaleLockTime(1)
        # Where no lock can be made, nothing can be saved either, and reading is harmless.
        if not os.access(path.parent, os.W_OK) or self._file.tryLock(0):
            return
        if self._file.error() is QLockFile.LockError.LockFailedError:
            raise SangamError(
                f"{project}: this project is open in another Sangam window, here or on another "
                "computer; close it there first. To work on it together, give each person a part."
            )

    def release(self) -> None:
        self._file.unlock()
