"""Backing up as the linguist works, checking after a crash, and restoring."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, QTimer

from app.safekeeping import checked_backup
from app.window.desk import Desk
from models.errors import SangamError
from models.formats.writing import settle
from models.store.backups import Backup, Occasion, backups, is_backed_up, refuse_taken, restore
from models.store.project import SUFFIX
from widgets.file_field import FileField, new_file
from widgets.forms import Form
from widgets.tables import RowsModel, Table

BACKING_UP = "Backing up"

_FIRST_MS, _EVERY_MS = 30_000, 600_000
_OCCASIONS = {
    "routine": "Routine",
    "manual": "On request",
    "upgrade": "Before an upgrade",
    "merge": "Before a merge",
}
_INTO_A_NEW_FILE = "The backup is restored into a new file and opened. No file is replaced."
_DAMAGED = "The project file is damaged. It is left as it is; go on in a restored backup instead."
_CHECKED = "Sangam was not closed properly last time. The project has been checked, and is sound."


class Backups:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        self.timer = QTimer(frame, singleShot=True)
        self.timer.timeout.connect(self._routine)
        frame.add_action("Backups", "Check and back up now", self._now)
        frame.add_action("Backups", "Restore a backup…", self.ask_restore, needs_project=False)
        desk.opened.connect(self._opened)

    def _opened(self) -> None:
        self.timer.stop()
        if self._desk.is_open:
            self.timer.start(_FIRST_MS)
            if self._desk.take_abandoned():
                self._start("routine", _CHECKED)

    def _routine(self) -> None:
        self.timer.start(_EVERY_MS)
        path, running = self._desk.project.path, self._desk.jobs.running()
        if BACKING_UP not in running and path.exists() and not is_backed_up(path):
            self._start("routine", "")

    def _now(self) -> None:
        self._desk.settling.emit()
        self._start("manual", "The project is sound, and is backed up.")

    def _start(self, occasion: Occasion, message: str) -> None:
        def done(made: Backup | None) -> None:
            if made is None:
                self.ask_restore(_DAMAGED)
            elif message:
                self._desk.frame.say(message)

        self._desk.jobs.start(BACKING_UP, checked_backup, occasion, done=done)

    def ask_restore(self, explanation: str = _INTO_A_NEW_FILE) -> None:
        desk = self._desk
        current = desk.project.path if desk.is_open else None
        model = RowsModel[Backup](
            {
                "Project": lambda it: it.project.stem,
                "Made": lambda it: f"{it.time.astimezone():%d %b %Y, %H:%M}",
                "Occasion": lambda it: _OCCASIONS.get(it.occasion, it.occasion),
                "Was in": lambda it: str(it.project.parent),
            }
        )
        model.show_rows(sorted(backups(), key=lambda it: it.project != current))
        table = Table("Backups", when_empty="There are no backups yet. They are made as you work.")
        table.setModel(model)
        table.set_widths((11, 11, 11))
        table.horizontalHeader().setStretchLastSection(True)
        table.setMinimumSize(table.em() * 50, table.em() * 18)
        form, place = (
            Form(desk.frame, "Restore a backup", explanation, "Restore"),
            FileField(choose=new_file),
        )
        model.setParent(form)
        form.add("Backups", table)
        form.add("New file", place)

        def propose(now: QModelIndex, before: QModelIndex) -> None:
            chosen, last = model.at(now), model.at(before)
            if chosen and place.path() in (None, last and _name_for(last)):
                place.line.setText(str(_name_for(chosen)))

        table.selectionModel().currentRowChanged.connect(propose)
        table.selectRow(0)
        form.ask(lambda: self._restore(model.at(table.currentIndex()), place.path()))

    def _restore(self, backup: Backup | None, target: Path | None) -> None:
        if backup is None or target is None:
            raise SangamError("Choose a backup, and name the new file.")
        if target.suffix != SUFFIX:
            target = target.with_name(target.name + SUFFIX)
        target = backup.project.parent / target
        refuse_taken(target)

        def done(_: None) -> None:
            self._desk.open(target)
            self._desk.frame.say(f"Restored into {target}")

        self._desk.jobs.start_modal(
            "Restore", restore, backup.file, target, done=done, cancelled=partial(settle, target)
        )


def _name_for(backup: Backup) -> Path:
    folder = backup.project.parent if backup.project.parent.is_dir() else Path.home()
    return folder / f"{backup.project.stem} {backup.time.astimezone():%Y-%m-%d %H.%M}{SUFFIX}"
