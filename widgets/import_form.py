"""Asks which files to import, and into which project."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from models.errors import SangamError
from widgets.file_field import FileField, new_file
from widgets.forms import Form
from widgets.labels import menu_text


class ImportForm(Form):
    def __init__(
        self, parent: QWidget, files: Sequence[Path], current: Path | None, suffix: str
    ) -> None:
        super().__init__(
            parent,
            "Import a corpus",
            "Choose an English file and its Hindi translation, a sentence on each line, or one "
            "tab-separated file with both. The Hindi may be in Devanagari or WX.",
            "Import",
        )
        self._current, self._suffix = current, suffix
        self.english = FileField(hint="or one file with both languages")
        self.hindi = FileField()
        self.new_project = FileField(choose=new_file)
        self.tokenized = QCheckBox("Already tokenized: split on spaces only")
        self.extend = QRadioButton(menu_text(f"Add to {current.stem}" if current else ""))
        self.create_new = QRadioButton("Start a new project")
        self.add("English", self.english)
        self.add("Hindi", self.hindi)
        self.fields.addRow("", self.tokenized)
        if current:
            self.extend.setChecked(True)
            self.fields.addRow("Project", self.extend)
            self.fields.addRow("", self.create_new)
        self.add("Save as", self.new_project)
        self.new_project.setEnabled(current is None)
        self.create_new.toggled.connect(self.new_project.setEnabled)
        self._proposed = ""
        self.english.line.textChanged.connect(self._propose_name)
        for field, file in zip((self.english, self.hindi), files, strict=False):
            field.line.setText(str(file))

    def _propose_name(self) -> None:
        source = self.english.path()
        if source and source.name and self.new_project.line.text() == self._proposed:
            self._proposed = str(source.with_suffix(self._suffix))
            self.new_project.line.setText(self._proposed)

    def files(self) -> list[Path]:
        files = [path for field in (self.english, self.hindi) if (path := field.path())]
        if not files:
            raise SangamError("Choose the files to import.")
        return files

    def project(self) -> Path:
        if self._current and not self.create_new.isChecked():
            return self._current
        path = self.new_project.path()
        if path is None or not path.name:
            raise SangamError("Say where to save the new project.")
        if path.suffix != self._suffix:
            path = path.with_name(path.name + self._suffix)
        if path.exists():
            raise SangamError(f"{path} exists already; choose another name.")
        return path
