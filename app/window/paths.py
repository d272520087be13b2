"""Asking for files and folders, starting from the folder last used."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from app.window.desk import Desk


def _ask_path(
    desk: Desk, title: str, name: str, mode: QFileDialog.FileMode, then: Callable[[Path], object]
) -> QFileDialog:
    folder = Path(desk.settings.text("folder") or Path.home())
    dialog = QFileDialog(desk.frame, title, str(folder / name))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    if mode is QFileDialog.FileMode.AnyFile:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def chosen(path: str) -> None:
        desk.settings.setValue("folder", str(Path(path).parent))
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
