"""Giving out parts of the project, and merging colleagues' files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QSpinBox

from app.teams import merging, parts
from app.window.desk import Desk
from app.window.paths import ask_for_file, usual_folder
from models.errors import SangamError
from models.store.project import SUFFIX
from widgets.file_field import FileField, new_file
from widgets.forms import Form


class Parts:
    def __init__(self, desk: Desk, menu: str, show_disputes: Callable[[], object]) -> None:
        self._desk, self._show_disputes = desk, show_disputes
        self.actions = (
            desk.frame.add_action(menu, "Give out a part…", self._ask_part),
            desk.frame.add_action(menu, "Merge a colleague's file…", self._ask_file),
        )

    def _ask_part(self) -> None:
        desk, path = self._desk, self._desk.project.path
        form = Form(
            desk.frame,
            "Give out a part",
            "A part is a project file of its own, for a colleague to work on and send back. "
            "Parts may overlap, and you can go on working on the same pairs.",
            "Write",
        )
        pairs = form.add_text("Pairs")
        form.focusWidget().setProperty("placeholderText", "All, or numbers such as 1-100, 250")
        documents = desk.project.documents()
        names = QListWidget()
        names.setUniformItemSizes(True)
        names.setToolTip("Space ticks a document. With none ticked, all are taken.")
        items = [QListWidgetItem(each.name, names) for each in documents]
        for item in items:
            item.setCheckState(Qt.CheckState.Unchecked)
        names.setFixedHeight(names.fontMetrics().height() * 6)
        form.add("Only from", names)
        form.fields.setRowVisible(names, len(documents) > 1)
        count = QSpinBox(minimum=1, maximum=parts.MOST_PARTS)
        overlap = QSpinBox(maximum=10**7)
        overlap.setEnabled(False)
        count.valueChanged.connect(lambda number: overlap.setEnabled(number > 1))
        form.add("Parts to share them among", count)
        form.add("Pairs that every part gets", overlap)
        form.add(
            "Blind", blind := QCheckBox("Leave out the links, notes and chains decided so far")
        )
        proposed = usual_folder(desk) / f"{path.stem} part{SUFFIX}"
        form.add("File", file := FileField(proposed, new_file))

        def write() -> None:
            if not (target := file.path()):
                raise SangamError("Name a file for the part.")
            request = parts.Request(
                path.parent / target,
                [
                    each.id
                    for each, item in zip(documents, items, strict=True)
                    if item.checkState() is Qt.CheckState.Checked
                ],
                pairs(),
                blind.isChecked(),
                count.value(),
                overlap.value() if overlap.isEnabled() else 0,
            )
            # A mistake is told while the form is still open.
            request.files()
            parts.ranges(request.pairs, len(desk.project.sentence_ids()))
            desk.settling.emit()
            desk.jobs.start_modal(
                "Give out a part",
                parts.split,
                path,
                request,
                done=lambda lines: desk.frame.inform("\n".join(lines)),
                cancelled=lambda: None,
            )

        form.ask(write)

    def _ask_file(self) -> None:
        title = "Merge a colleague's file"
        ask_for_file(self._desk, title, f"Sangam projects (*{SUFFIX})", self.merge)

    def merge(self, file: Path) -> None:
        def merged(outcome: merging.Outcome) -> None:
            for change in outcome.changes:
                self._desk.announce(change)
            if outcome.disputed:
                self._show_disputes()
            self._desk.frame.inform("\n".join(outcome.lines))

        self._desk.write_in_job("Merge", merging.merge, [file], done=merged)
