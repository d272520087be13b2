"""Importing Anusaaraka's own analysis, and choosing whose facts the rules run on."""

from pathlib import Path

from app.importing_facts import FactsImport, import_facts
from app.window.desk import Desk
from app.window.paths import ask_for_folder
from models.corpus.decisions import FactsChoice
from models.store.history import Change

_CAUSES_SHOWN = 8


class ImportedFactsActions:
    def __init__(self, desk: Desk) -> None:
        self._desk, add = desk, desk.frame.add_action
        add("Analysis", "Import Anusaaraka's analysis…", self._ask_folder)
        self.use = add("Analysis", "Run rules on Anusaaraka's facts", self._choose)
        self.use.setCheckable(True)
        desk.opened.connect(self._show_choice)
        desk.changed.connect(self._changed)

    def in_use(self) -> bool:
        """For the pair on view."""
        shown = self._desk.shown
        return bool(self.use.isChecked() and shown and shown.pair.annotation.imported_facts)

    def import_from(self, folder: Path) -> None:
        desk, path = self._desk, self._desk.project.path
        desk.settling.emit()
        desk.jobs.start_modal(
            "Import Anusaaraka's analysis",
            import_facts,
            path,
            folder,
            desk.annotator,
            done=self._imported,
            # It may have committed just as it was cancelled.
            cancelled=lambda: desk.open(path),
        )

    def _ask_folder(self) -> None:
        ask_for_folder(self._desk, "Choose Anusaaraka's output folder", self.import_from)

    def _imported(self, outcome: FactsImport) -> None:
        if outcome.change:
            self._desk.announce(outcome.change)
        causes = outcome.skipped[:_CAUSES_SHOWN]
        if more := len(outcome.skipped) - len(causes):
            causes.append(f"And {more:,} more; the command sangam import-facts lists them all.")
        if causes:
            self._desk.frame.inform("\n\n".join([outcome.summary, *causes]))
        else:
            self._desk.frame.say(outcome.summary)

    def _choose(self) -> None:
        imported = self.use.isChecked()
        name = f"Run rules on {'Anusaaraka' if imported else 'Sangam'}'s facts"
        self._desk.record(name, [(None, FactsChoice(imported))])

    def _changed(self, change: Change) -> None:
        if change.touches(FactsChoice):
            self._show_choice()

    def _show_choice(self) -> None:
        choice = self._desk.project.latest(FactsChoice) if self._desk.is_open else None
        self.use.setChecked(choice is None or choice.imported)
