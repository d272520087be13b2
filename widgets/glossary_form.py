"""The dialog that imports a glossary, with a preview of its entries."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QVBoxLayout, QWidget

from models.lexicon.admission import Outcome, Preview
from models.lexicon.entries import EntryStatus, LexiconEntry
from models.text.scripts import Script, show
from widgets.file_field import FileField
from widgets.forms import Form
from widgets.labels import label
from widgets.tables import RowsModel, Table

_EXPLANATION = (
    "A file of “English <> Hindi” lines, a table (XLSX, CSV, TSV), TBX, or pages saved from "
    "Bharatavani. Your edits and rejections are kept."
)
_WHEN_EMPTY = "Choose a file to see its entries before they are imported."
_TYPING_PAUSE_MS = 300
_WIDTHS_IN_EM = (17, 17, 12, 20)


class GlossaryForm(Form):
    """Signals:
    outdated: an answer has changed.
    preview_wanted: a file is named, and the typing has paused.
    """

    outdated = Signal()
    preview_wanted = Signal()

    def __init__(self, parent: QWidget, script: Script, path: Path | None) -> None:
        super().__init__(parent, "Import a glossary", _EXPLANATION, "Import")
        self.file = FileField(path, hint="a file, or a folder of saved pages", folders=True)
        self.domain = QLineEdit(placeholderText="as the file says, else its name")
        self.proposed = QCheckBox("Only propose the entries; I will review them")
        self.restore = QCheckBox("Bring back entries that I removed")
        self.add("Glossary", self.file)
        self.add("Domain", self.domain)
        self.rows: RowsModel[tuple[LexiconEntry, Outcome]] = RowsModel(
            {
                "English": lambda row: row[0].english,
                "Hindi": lambda row: show(row[0].hindi, script),
                "Domain": lambda row: row[0].domain,
                "Outcome": lambda row: _outcome(*row),
                "Evidence": lambda row: row[0].evidence,
            }
        )
        self.rows.setParent(self)
        self.table = Table("Preview of the entries", when_empty=_WHEN_EMPTY)
        self.table.setModel(self.rows)
        header, em = self.table.horizontalHeader(), self.table.em()
        header.setSectionResizeMode(len(_WIDTHS_IN_EM), QHeaderView.ResizeMode.Stretch)
        self.table.set_widths(_WIDTHS_IN_EM)
        self.summary = label(wrap=True)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.preview_wanted)
        for line in (self.file.line, self.domain):
            line.textChanged.connect(self._outdated)
        for box in (self.proposed, self.restore):
            self.fields.addRow("", box)
            box.toggled.connect(self._outdated)
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.insertWidget(column.indexOf(self.error), self.table, 1)
        column.insertWidget(column.indexOf(self.error), self.summary)
        self.resize(min(94 * em, parent.width()), min(50 * em, parent.height()))
        self.finished.connect(self._pause.stop)
        self._outdated()

    def _outdated(self) -> None:
        self.error.hide()
        self._show([], "", "Reading…" if self.file.path() else _WHEN_EMPTY)
        self.outdated.emit()
        (self._pause.start if self.file.path() else self._pause.stop)()

    def show_preview(self, preview: Preview) -> None:
        self._show(preview.rows, f"{preview.format}: {preview.summary}", "")

    def show_failure(self, cause: str) -> None:
        self._show([], "", "")
        self.error.setText(cause)
        self.error.show()

    def _show(
        self, rows: Sequence[tuple[LexiconEntry, Outcome]], summary: str, when_empty: str
    ) -> None:
        self.table.when_empty = when_empty
        self.rows.show_rows(rows)
        self.summary.setText(summary)


def _outcome(entry: LexiconEntry, outcome: Outcome) -> str:
    plain = outcome is not Outcome.NEW or entry.status is EntryStatus.ACCEPTED
    return outcome if plain else f"{outcome}, {entry.status}"
