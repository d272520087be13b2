"""Importing a corpus from the window."""

from collections.abc import Sequence
from pathlib import Path

from app import importing
from app.sample import sample_path
from app.window.desk import Desk
from models.formats.pairing import english_first
from models.store.history import Change
from models.store.project import SUFFIX
from widgets.import_form import ImportForm


class Imports:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        frame.welcome.add_button(
            frame.add_action(
                "File",
                "Import a corpus…",
                lambda: self.ask_import(()),
                "Ctrl+I",
                needs_project=False,
            )
        )

    def dropped(self, files: Sequence[Path]) -> None:
        if len(files) > 2:
            self._desk.frame.complain("Drop one bilingual file, or an English and a Hindi one.")
        else:
            self.ask_import(english_first(files))

    def ask_import(self, files: Sequence[Path]) -> None:
        desk = self._desk
        # A real corpus does not belong in the sample.
        current = desk.project.path if desk.is_open and desk.project.path != sample_path() else None
        form = ImportForm(desk.frame, files, current, SUFFIX)
        form.ask(lambda: self._import(form.project(), form.files(), form.tokenized.isChecked()))

    def _import(self, target: Path, files: Sequence[Path], tokenized: bool) -> None:
        desk, existed = self._desk, target.exists()

        def done(outcome: tuple[Change, str]) -> None:
            if existed:
                desk.announce(outcome[0])
            else:
                desk.open(target)
            desk.frame.say(outcome[1])

        def cancelled() -> None:
            if existed:
                # It may have committed just as it was cancelled.
                desk.open(target)
            else:
                for leftover in (target, target.with_name(f"{target.name}-journal")):
                    leftover.unlink(missing_ok=True)

        arguments = target, files, tokenized, desk.annotator
        desk.jobs.start_modal(
            "Import", importing.import_files, *arguments, done=done, cancelled=cancelled
        )
