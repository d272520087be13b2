"""Running a round of bootstrapping, and the dock that shows what each one gained."""

from PySide6.QtCore import Qt

from app.rounds import past_rounds, run_rounds
from app.window.desk import Desk
from app.window.resources import ALIGNING
from models.alignment.round import Round
from models.phrasing import counted
from widgets.rounds_panel import RoundsPanel

_JOB = "Bootstrapping"


class Rounds:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        self.panel = RoundsPanel()
        self._dock = frame.add_dock(
            "Rounds", self.panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Shift+F9"
        )
        action = frame.add_action("Resources", "Run a round of bootstrapping", self._run, "Ctrl+F5")
        menu = frame.menus["Resources"]
        menu.insertAction(menu.actions()[1], action)
        self.panel.run.clicked.connect(action.trigger)
        desk.opened.connect(self._opened)

    def _opened(self) -> None:
        self.panel.show_rounds(past_rounds(self._desk.cache) if self._desk.is_open else [])

    def _run(self) -> None:
        desk = self._desk
        if _JOB in desk.jobs.running():
            desk.frame.say("A round is already running.")
        elif not desk.shown:
            desk.frame.say("There are no sentences to learn from.")
        else:
            # A round begins by doing all that this job would.
            desk.jobs.cancel(ALIGNING)
            desk.jobs.start(_JOB, run_rounds, 1, done=self._done)

    def _done(self, outcome: tuple[list[Round], list[str]]) -> None:
        (rounds, problems), desk = outcome, self._desk
        # The linguist may be typing elsewhere, so the dock does not take the focus.
        self._dock.show()
        self._dock.raise_()
        self.panel.show_rounds(rounds)
        desk.refresh()
        desk.results_changed.emit()
        last = rounds[-1]
        changed = f"Round {last.number} changed {counted(last.links_changed, 'link')}."
        desk.frame.say(problems[0] if problems else changed)
