"""Asks which files to import, how, and into which project."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from models.errors import SangamError
from models.formats.pairing import neutral_stem
from models.formats.request import ImportRequest, Pairing, Preview
from widgets.file_field import FileField, new_file
from widgets.forms import Form
from widgets.import_preview import ImportPreview

_TYPING_PAUSE_MS = 300
_PAIRINGS = {
    Pairing.AS_GIVEN: "Paired line by line, or row by row",
    Pairing.REALIGN: "A sentence on each line, but out of step: realign them",
    Pairing.RUNNING_TEXT: "Running text: split it into sentences and align them",
}


class ImportForm(Form):
    """Signals:
    outdated: an answer has changed, so that a preview on its way no longer holds.
    preview_wanted: the answers are to be read, with their ImportRequest.
    """

    outdated = Signal()
    preview_wanted = Signal(object)

    def __init__(
        self, parent: QWidget, files: Sequence[Path], current: Path | None, suffix: str
    ) -> None:
        super().__init__(
            parent,
            "Import a corpus",
            "Choose an English text and its Hindi translation, or one file with both: text, Word, "
            "Excel, CSV, TSV, TMX, XLIFF, CoNLL-U or Anusaaraka's output. The Hindi may be in "
            "Devanagari or WX.",
            "Import",
        )
        self._current, self._suffix, self._proposed = current, suffix, ""
        self._columns: tuple[int, int] | None = None
        self._shown: Preview | None = None
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self.english = FileField(
            hint="the English text, or one file with both languages", folders=True
        )
        self.hindi = FileField(hint="unless the first file has both languages", folders=True)
        self.pairing, self.owner, self.target = QComboBox(), QComboBox(), QComboBox()
        self.tokenized = QCheckBox("Already &tokenized")
        self.links = FileField(hint="if you have them: Pharaoh, NAACL or GIZA++")
        self.new_project = FileField(choose=new_file)
        self.preview = ImportPreview()
        self._lay_out()
        self._connect()
        for field, file in zip((self.english, self.hindi), files, strict=False):
            field.line.setText(str(file))
        self._changed()
        size = self.fontMetrics().averageCharWidth() * 130, self.fontMetrics().height() * 36
        room = self.screen().availableSize() * 0.9
        self.resize(min(size[0], room.width()), min(size[1], room.height()))

    def _lay_out(self) -> None:
        self.pairing.addItems(list(_PAIRINGS.values()))
        self.tokenized.setToolTip("Split on spaces and nothing else")
        self.owner.addItems(["As my own decisions", "As another system's column"])
        self.owner.setAccessibleName("Whose links")
        self.target.addItems([f"Add to {self._current.stem}"] if self._current else [])
        self.target.addItem("Start a new project")
        self.new_project.line.setAccessibleName("Save as")
        self.add("English, or both", self.english)
        self.add("Hindi", self.hindi)
        self._add_row("Sentences", self.pairing, self.tokenized)
        self._add_row("Word links", self.links, self.owner)
        self._add_row("Project", self.target, self.new_project, stretched=1)
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.insertWidget(column.indexOf(self.error), self.preview, 1)
        self.setTabOrder(self.new_project.browse, self.preview.align)

    def _add_row(self, name: str, *widgets: QWidget, stretched: int = 0) -> None:
        row = QHBoxLayout()
        for at, widget in enumerate(widgets):
            row.addWidget(widget, at == stretched)
        widgets[0].setAccessibleName(name)
        self.fields.addRow(name, row)

    def _connect(self) -> None:
        for field in (self.english, self.hindi):
            field.line.textChanged.connect(self._files_changed)
        for signal in (
            self.links.line.textChanged,
            self.tokenized.toggled,
            self.pairing.currentIndexChanged,
            self.owner.currentIndexChanged,
            self.target.currentIndexChanged,
        ):
            signal.connect(self._changed)
        self._pause.timeout.connect(lambda: self.preview_wanted.emit(self.request()))
        self.finished.connect(self._pause.stop)
        self.preview.as_new.toggled.connect(self._enable)
        self.preview.columns_chosen.connect(self._choose_columns)
        self.preview.offer_taken.connect(self._take_offer)

    def show_preview(self, preview: Preview) -> None:
        self._shown = preview
        self.preview.show_preview(preview)
        self._enable()

    def show_failure(self, message: str) -> None:
        self.preview.show_nothing("", keep_columns=self._columns is not None)
        self.error.setText(message)
        self.error.show()

    def is_ready(self) -> bool:
        """Whether the preview on view is of something that can be imported."""
        shown = self._shown
        if shown is None or not shown.pairs:
            return False
        return not shown.changes_nothing or self.preview.as_new.isChecked()

    def request(self) -> ImportRequest:
        links = self.links.path() if self.links.isEnabled() else None
        return ImportRequest(
            tuple(path for field in (self.english, self.hindi) if (path := field.path())),
            self.tokenized.isChecked(),
            list(_PAIRINGS)[self.pairing.currentIndex()],
            self._columns,
            links,
            links.name if links and self.owner.currentIndex() else "",
            as_new=self.preview.as_new.isChecked(),
        )

    def extended(self) -> Path | None:
        """The open project, if the text is to go there."""
        return self._current if self.target.currentIndex() == 0 else None

    def project(self) -> Path:
        if path := self.extended():
            return path
        path = self.new_project.path()
        if path is None or not path.name:
            raise SangamError("Say where to save the new project.")
        if path.suffix != self._suffix:
            path = path.with_name(path.name + self._suffix)
        if path.exists():
            raise SangamError(f"{path} exists already; choose another name.")
        return path

    def _files_changed(self) -> None:
        source = self.english.path()
        if source and source.name and self.new_project.line.text() == self._proposed:
            folder = source.parent if os.access(source.parent, os.W_OK) else Path.home()
            self._proposed = str(folder / (neutral_stem(source) + self._suffix))
            self.new_project.line.setText(self._proposed)
        self._choose_columns(None)

    def _choose_columns(self, columns: tuple[int, int] | None) -> None:
        self._columns = columns
        self._changed()

    def _take_offer(self, pairing: Pairing) -> None:
        self.pairing.setCurrentIndex(list(_PAIRINGS).index(pairing))
        self.pairing.setFocus()

    def _changed(self) -> None:
        self._shown = None
        self.error.hide()
        self.outdated.emit()
        self._enable()
        if self.request().paths:
            self.preview.show_nothing("Reading…", keep_columns=self._columns is not None)
            self._pause.start()
        else:
            self.preview.show_nothing("The first pairs will show here before anything is stored.")
            self._pause.stop()

    def _enable(self) -> None:
        self.new_project.setVisible(self.extended() is None)
        self.links.setEnabled(self.pairing.currentIndex() == 0)
        self.owner.setEnabled(self.request().links is not None)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(self.is_ready())
