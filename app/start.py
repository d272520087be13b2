"""Opens the window, or says what the system lacks for it. Qt itself would only abort."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from models.errors import SangamError

# Debian's names follow from the library's, but for these.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libgobject-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def package_of(library: str) -> str:
    """The Debian or Ubuntu package that holds a shared library."""
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def missing_libraries(*files: Path) -> list[str]:
    listing = subprocess.run(["ldd", *files], capture_output=True, text=True, check=False).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def check_system() -> None:
    qt = find_spec("PySide6")
    if sys.platform != "linux" or not qt or not qt.origin:
        return
    root = Path(qt.origin).parent / "Qt"
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    needed = [root / "lib" / "libQt6Widgets.so.6"]
    if platform.startswith("xcb") or not (platform or os.environ.get("WAYLAND_DISPLAY")):
        needed.append(root / "plugins" / "platforms" / "libqxcb.so")
    if missing := missing_libraries(*needed):
        packages = " ".join(dict.fromkeys(map(package_of, missing)))
        raise SangamError(
            f"Sangam's window needs {', '.join(missing)}. "
            f"On Debian or Ubuntu, install with: sudo apt install {packages}"
        )
    if not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise SangamError("There is no screen to open the window on; see sangam --help.")


def _claim_taskbar_button() -> None:
    """Else Windows shows, groups and pins the window as Python. The installer uses the same id."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Sangam.Workbench")


def open_window(project: Path | None) -> int:
    check_system()
    _claim_taskbar_button()
    from app.window.main import launch

    application, _window = launch(project)
    return application.exec()
