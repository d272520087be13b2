"""Asks what to export, in which format, and where to."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from models.errors import SangamError
from models.formats.export.catalogue import FORMATS, Format, Trait
from models.formats.export.choices import Choices
from models.text.scripts import Script
from widgets.file_field import FileField, existing_folder, new_file
from widgets.forms import Form
from widgets.labels import label
from widgets.theme import scaled


class Scope(StrEnum):
    ALL = "all"
    LISTED = "listed"
    SHOWN = "shown"


class ExportForm(Form):
    def __init__(
        self,
        parent: QWidget,
        last: Choices,
        scopes: Mapping[Scope, str],
        scope: Scope,
        propose: Callable[[Format], Path],
    ) -> None:
        """`scopes` are those on offer, with their names; `propose` says where a format goes."""
        super().__init__(parent, "Export", verb="Export")
        self._propose, self._scope = propose, scope
        self._format = FORMATS[last.format]
        self._to_replace: Path | None = None
        self.formats = QListWidget()
        self.formats.setAccessibleName("Format")
        self.heading, self.purpose = label(), label(role="muted", wrap=True)
        self.scope, self.links, self.script = QComboBox(), QComboBox(), QComboBox()
        for each, text in scopes.items():
            self.scope.addItem(text, each.value)
        self.links.addItems(["Decisions only", "Decisions, and suggestions where there are none"])
        self.links.setCurrentIndex(last.suggestions)
        self.script.addItems([Script.DEVANAGARI.value, Script.WX.value])
        self.script.setCurrentText(last.script.value)
        self.keep_faulty = QCheckBox("Include bad pairs and those with a wrong reference")
        self.place = FileField(propose(self._format), self._browse)
        self.add("Pairs", self.scope)
        self.add("Links", self.links)
        self.add("Hindi in", self.script)
        self.add("Save as", self.place)
        self.fields.addRow("", self.keep_faulty)
        self._lay_out()
        self.scope.activated.connect(self._scope_chosen)
        self.place.line.textChanged.connect(self._ask_afresh)
        self.formats.currentRowChanged.connect(self._format_chosen)
        self.formats.setCurrentRow(list(FORMATS).index(last.format))
        self.formats.setFocus()

    def _lay_out(self) -> None:
        line, letter = self.fontMetrics().height(), self.fontMetrics().averageCharWidth()
        pitch = int(line * 1.5)
        for each in FORMATS.values():
            QListWidgetItem(each.title, self.formats).setSizeHint(QSize(0, pitch))
        widest = max(self.fontMetrics().horizontalAdvance(it.title) for it in FORMATS.values())
        self.formats.setFixedWidth(widest + 2 * line)
        self.formats.setMinimumHeight(pitch * len(FORMATS) + 4)
        self.heading.setFont(scaled(self.font(), 1.2, bold=True))
        self.purpose.setMinimumSize(letter * 66, line * 3)
        self.purpose.setAlignment(self.fields.formAlignment())
        column, right, row = self.layout(), QVBoxLayout(), QHBoxLayout()
        assert isinstance(column, QVBoxLayout)
        column.removeItem(self.fields)
        right.addWidget(self.heading)
        right.addWidget(self.purpose)
        right.addLayout(self.fields)
        right.addWidget(self.error)
        right.addStretch()
        row.addWidget(self.formats)
        row.addSpacing(line // 2)
        row.addLayout(right, 1)
        column.insertLayout(0, row)
        self.setTabOrder(self.formats, self.scope)

    def _browse(self, parent: QWidget, start: str) -> str:
        return (existing_folder if Trait.FOLDER in self._format.traits else new_file)(parent, start)

    def _scope_chosen(self) -> None:
        self._scope = self.chosen_scope()

    def _format_chosen(self, row: int) -> None:
        old, self._format = self._format, list(FORMATS.values())[row]
        traits, path = self._format.traits, self.place.path()
        self.heading.setText(self._format.title)
        self.purpose.setText(self._format.purpose)
        self.formats.setAccessibleDescription(self._format.purpose)
        self.fields.setRowVisible(self.links, bool(traits & (Trait.LINKS | Trait.CHAINS)))
        self.fields.setRowVisible(self.script, Trait.HINDI in traits)
        self.fields.setRowVisible(self.keep_faulty, Trait.TRAINING in traits)
        self.scope.setEnabled(Trait.ONE_PAIR not in traits)
        scope = Scope.SHOWN if Trait.ONE_PAIR in traits else self._scope
        self.scope.setCurrentIndex(max(self.scope.findData(scope.value), 0))
        if path is None or not path.name or path == self._propose(old):
            path = self._propose(self._format)
        elif old is not self._format:
            path = path.with_name(path.name.removesuffix(old.suffix) + self._format.suffix)
        self.place.line.setText(str(path))

    def _ask_afresh(self) -> None:
        self._await_replacing(None)
        self.error.hide()

    def _await_replacing(self, path: Path | None) -> None:
        self._to_replace = path
        button = self._buttons.button(QDialogButtonBox.StandardButton.Ok)
        button.setText("Replace" if path else "Export")

    def chosen_scope(self) -> Scope:
        return Scope(self.scope.currentData())

    def choices(self) -> Choices:
        return Choices(
            self._format.name,
            bool(self.links.currentIndex()),
            Script(self.script.currentText()),
            self.keep_faulty.isChecked(),
        )

    def path(self) -> Path:
        """Refuses, once, a place that is taken."""
        path = self.place.path()
        if path is None or not path.name:
            raise SangamError("Say where to save the export.")
        path = self._propose(self._format).parent / path
        if not path.suffix:
            path = path.with_name(path.name + self._format.suffix)
        try:
            if not path.parent.is_dir():
                raise SangamError(f"There is no folder {path.parent}.")
            taken = [each for each in self._format.targets(path) if each.exists()]
            if Trait.FOLDER in self._format.traits:
                taken = list(path.glob("2.*"))[:1]
        except OSError as error:
            raise SangamError(f"This name cannot be used ({error.strerror}).") from error
        if taken and path != self._to_replace:
            self._await_replacing(path)
            name = path.name if Trait.FOLDER in self._format.traits else taken[0].name
            raise SangamError(f"{name} exists already. Replace it, or choose another name.")
        return path
