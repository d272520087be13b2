"""Asking for files and folders, starting from the folder last used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from app.sample import sample_path
from app.window.desk import Desk


def usual_folder(desk: Desk) -> Path:
    """The last used, else the project's. The sample's is one that a linguist would never find."""
    if (last := desk.settings.text("folder")) and Path(last).is_dir():
        return Path(last)
    is_own = desk.is_open and desk.project.path != sample_path()
    return desk.project.path.parent if is_own else Path.home()


def remember_folder(desk: Desk, file: Path) -> None:
    desk.settings.setValue("folder", str(file.parent))


def _ask_path(
    desk: Desk, title: str, name: str, mode: QFileDialog.FileMode, then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(desk.frame, title, str(usual_folder(desk) / name))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    if mode is QFileDialog.FileMode.AnyFile:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def chosen(path: str) -> None:
        remember_folder(desk, Path(path))
        desk.frame.attempt(lambda: then(Path(path)))

    dialog.fileSelected.connect(chosen)
    dialog.open()
    return dialog


def ask_where_to_save(desk: Desk, title: str, name: str, then: Callable[[Path], object]) -> None:
    """`{project}` in the proposed name stands for the project's."""
    name = name.replace("{project}", desk.project.path.stem if desk.is_open else "")
    _ask_path(desk, title, name, QFileDialog.FileMode.AnyFile, then)


def ask_for_file(desk: Desk, title: str, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _ask_path(desk, title, "", QFileDialog.FileMode.ExistingFile, then)
    dialog.setNameFilters([kinds, "All files (*)"])


def ask_for_folder(desk: Desk, title: str, then: Callable[[Path], object]) -> None:
    _ask_path(desk, title, "", QFileDialog.FileMode.Directory, then)
