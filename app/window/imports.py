"""Importing a corpus from the window."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from app import import_preview, importing
from app.sample import sample_path
from app.window.desk import Desk
from app.window.worker import Task
from models.formats.pairing import english_first
from models.formats.request import ImportRequest, Pairing
from models.store.project import SUFFIX
from widgets.import_form import ImportForm


class Imports(QObject):
    """Signals:
    aligned: sentences that were paired by their content have come in, and are to be checked.
    """

    aligned = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.frame)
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
            self._desk.frame.complain(
                "Drop one bilingual file, or an English and a Hindi one. "
                "For more, drop their folder, or a folder for each language."
            )
        else:
            self.ask_import(english_first(files))

    def ask_import(self, files: Sequence[Path]) -> None:
        desk = self._desk
        # A real corpus does not belong in the sample.
        current = desk.project.path if desk.is_open and desk.project.path != sample_path() else None
        form = ImportForm(desk.frame, files, current, SUFFIX)

        def read(request: ImportRequest) -> None:
            task = Task(
                import_preview.preview_or_offer,
                (form.extended(), request),
                form.show_preview,
                form.show_failure,
                form.preview.show_stage,
            )
            desk.jobs.start_aside(task)

        form.preview_wanted.connect(read)
        form.outdated.connect(lambda: desk.jobs.stop_aside(only_if_busy=True))
        form.finished.connect(lambda: desk.jobs.stop_aside())
        form.ask(lambda: self._import(form.project(), form.request()))

    def _import(self, target: Path, request: ImportRequest) -> None:
        desk, existed = self._desk, target.exists()
        documents_before = len(desk.project.documents()) if existed else 0

        def done(imported: importing.Imported) -> None:
            if not existed:
                desk.open(target)
            elif imported.change:
                desk.announce(imported.change)
                for added in desk.project.documents()[documents_before:][:1]:
                    desk.show(int(desk.project.sentence_ids(added.id)[0]))
            if request.pairing is not Pairing.AS_GIVEN:
                self.aligned.emit()
            desk.frame.say(imported.summary)

        def cancelled() -> None:
            if not existed:
                importing.remove_if_unused(target)
            if target.exists():
                # It may have committed just as it was cancelled.
                desk.open(target)

        desk.settling.emit()
        arguments = target, request, desk.annotator
        desk.jobs.start_modal(
            "Import", importing.import_files, *arguments, done=done, cancelled=cancelled
        )
