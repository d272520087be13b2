"""The Systems tab: training, resuming, choosing a checkpoint, exporting and deleting."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSpinBox

from app.translation import systems
from app.translation.training import MOST_MINUTES, USUAL_MINUTES, Plan, train
from app.window.translation.page import TranslationPage
from models.errors import SangamError
from models.translation.kinds import PHRASE_BASED, Kind
from models.translation.shelf import Slot, Training
from widgets.file_field import FileField
from widgets.forms import Form
from widgets.training_panel import TrainingPanel

JOB = "Training"

_FOLLOW_MS = 1_000
_EXPORTS = {
    systems.PHRASE_TABLE: ("phrase table", "{project}-phrase-table.txt"),
    systems.ARPA: ("language model", "{project}.arpa"),
}


class TrainingTab:
    def __init__(self, page: TranslationPage) -> None:
        self._page, self._desk = page, page.desk
        self._running: Kind | None = None
        self.panel = panel = TrainingPanel()
        page.add_tab("Systems", panel, "Systems", "")
        for text, run, key in (
            ("Train the selected system…", partial(self._ask, resume=False), "T"),
            ("Resume its training…", partial(self._ask, resume=True), "R"),
            ("Cancel the training", self._cancel, "Esc"),
            ("Delete the selected system…", self._ask_to_delete, "Del"),
        ):
            page.add_tool(panel.tools, text, run, key, panel)
        for part, (name, _) in _EXPORTS.items():
            self._desk.frame.add_action(
                "Export", f"{name.capitalize()}…", partial(self._export, part)
            )
        self._following = QTimer(self._desk.frame, interval=_FOLLOW_MS)
        self._following.timeout.connect(self._follow)
        panel.table.activated.connect(lambda: self._desk.frame.attempt(self._ask_either))
        panel.checkpoint_chosen.connect(self._choose)
        page.slots_read.connect(self._show)

    def _show(self) -> None:
        running = self._running if JOB in self._desk.jobs.running() else None
        self.panel.show_slots(self._page.slots, running)

    def _follow(self) -> None:
        if JOB not in self._desk.jobs.running():
            self._following.stop()
        self._page.read_shelf()

    def _selected(self) -> Slot:
        slot = self.panel.slot()
        assert slot
        return slot

    def _ask_either(self) -> None:
        latest = self._selected().latest
        self._ask(resume=bool(latest and latest.card and not latest.card.finished))

    def _ask(self, *, resume: bool) -> None:
        slot = self._selected()
        kind, card = slot.kind, slot.latest and slot.latest.card
        if JOB in self._desk.jobs.running():
            raise SangamError("A system is being trained. Wait for it, or cancel it.")
        if resume and not card:
            raise SangamError(f"{kind.title}: there is no training to resume.")
        verb = "Resume" if resume else "Train"
        if resume:
            explanation = "It goes on from its last checkpoint."
        else:
            explanation = (
                "It learns from the project's pairs and their links, your decisions first. "
                "A few pairs are held out to test it."
            )
            explanation += " It will replace the system now in use." * bool(slot.in_use)
        form = Form(
            self._desk.frame,
            f"{verb}: {kind.title}",
            f"{explanation} You can go on working meanwhile.",
            verb,
        )
        minutes = QSpinBox(form, minimum=1, maximum=MOST_MINUTES, value=round(USUAL_MINUTES))
        more = FileField(
            Path(card.monolingual) if card and card.monolingual else None,
            hint="Optional: a text file, a sentence a line",
        )
        form.add(*(("Minutes", minutes) if kind.attention else ("More Hindi", more)))
        minutes.setVisible(bool(kind.attention))
        minutes.selectAll()
        form.ask(lambda: self.start(Plan(kind, minutes.value(), more.path(), resume)))

    def start(self, plan: Plan) -> None:
        self._running = plan.kind
        self._desk.jobs.start(JOB, train, plan, done=self._trained)
        self._following.start()
        self._show()

    def _trained(self, training: Training) -> None:
        self._page.read_shelf()
        self._desk.frame.say(f"Trained {training.kind.title}: {training.basis}.")

    def _cancel(self) -> None:
        if JOB in self._desk.jobs.running():
            self._desk.jobs.cancel(JOB)
            self._desk.frame.say("Cancelled. The checkpoints so far are kept.")
            self._show()

    def _choose(self, number: int | None) -> None:
        if in_use := self._selected().in_use:
            self._desk.frame.attempt(lambda: in_use.choose(number))
            self._page.read_shelf()

    def _ask_to_delete(self) -> None:
        slot = self._selected()
        if slot.latest is None:
            self._desk.frame.say("This system has not been trained.")
            return
        if slot.kind == self._running and JOB in self._desk.jobs.running():
            raise SangamError("This system is being trained. Cancel that first.")

        def delete() -> None:
            self._page.shelf.delete(slot.kind)
            self._page.read_shelf()

        explanation = "This cannot be undone. Your post-edits and the results stay in the project."
        Form(self._desk.frame, f"Delete: {slot.kind.title}", explanation, "Delete").ask(delete)

    def _export(self, part: str) -> None:
        self._page.shelf.require(PHRASE_BASED)
        self._page.export(*_EXPORTS[part], systems.export, part)
