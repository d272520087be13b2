"""A path that can be typed or browsed for."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLineEdit, QPushButton, QWidget

Chooser = Callable[[QWidget, str], str]
"""Shows a file dialog that starts at the path given, and returns the choice, if any."""


def existing_file(parent: QWidget, start: str) -> str:
    return QFileDialog.getOpenFileName(parent, "Choose a file", start)[0]


def existing_folder(parent: QWidget, start: str) -> str:
    return QFileDialog.getExistingDirectory(parent, "Choose a folder", start)


def new_file(parent: QWidget, start: str) -> str:
    options = QFileDialog.Option.DontConfirmOverwrite
    return QFileDialog.getSaveFileName(parent, "Choose a name", start, options=options)[0]


class FileField(QWidget):
    def __init__(
        self,
        path: Path | None = None,
        choose: Chooser = existing_file,
        hint: str = "",
        *,
        folders: bool = False,
    ) -> None:
        """With `folders`, a second button browses for a folder."""
        super().__init__()
        self.line = QLineEdit(str(path or ""), placeholderText=hint)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.line)
        self.browse = self._button("Browse…", choose)
        row.addWidget(self.browse)
        if folders:
            row.addWidget(self._button("Folder…", existing_folder))
        self.setFocusProxy(self.line)

    def setAccessibleName(self, name: str) -> None:
        """A screen reader announces the part that has the focus, never the whole."""
        super().setAccessibleName(name)
        self.line.setAccessibleName(name)
        for button in self.findChildren(QPushButton):
            button.setAccessibleName(f"{name}: {button.text()}")

    def path(self) -> Path | None:
        # Windows' "Copy as path" adds the quotes.
        text = self.line.text().strip().strip('"')
        return Path(text).expanduser() if text else None

    def _button(self, text: str, choose: Chooser) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: self._browse(choose))
        return button

    def _browse(self, choose: Chooser) -> None:
        if chosen := choose(self, self.line.text()):
            self.line.setText(str(Path(chosen)))
