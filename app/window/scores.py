"""The scores dock, and accepting suggestions by their confidence."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSpinBox

from app import bulk, scoring
from app.window.browsing import Browsing
from app.window.desk import Desk
from models.phrasing import counted
from models.progress import silent
from models.store.history import Change
from widgets.forms import Form
from widgets.scores_panel import ScoresPanel

_LANE = "scores"
_PAUSE_MS = 1_500


class Scores:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.panel = ScoresPanel()
        self._dock = frame.add_dock(
            "Scores", self.panel, Qt.DockWidgetArea.BottomDockWidgetArea, "F9"
        )
        self._pause = QTimer(frame, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._score)
        frame.menus["Annotate"].addSeparator()
        frame.add_action(
            "Annotate",
            "Accept all above a confidence…",
            self._ask_confidence,
            ("Ctrl+Shift+Enter", "Ctrl+Shift+Return"),
        )
        self._dock.visibilityChanged.connect(self._score)
        desk.opened.connect(lambda: self.panel.show_scores([]))
        desk.opened.connect(self._score)
        desk.changed.connect(lambda: self._pause.start())

    def _score(self) -> None:
        if self._desk.is_open and not self.panel.visibleRegion().isEmpty():
            arguments = None, False, silent
            self._desk.jobs.ask(
                _LANE, "scores", scoring.score_resources, *arguments, done=self.panel.show_scores
            )

    def _ask_confidence(self) -> None:
        desk, ids = self._desk, self._browsing.rows.ids
        form = Form(
            desk.frame,
            "Accept suggestions unseen",
            f"In the {counted(len(ids), 'sentence')} listed, as one step of undo. These links "
            "stay marked as unchecked, and nothing learns from them.",
            "Accept",
        )
        least = QSpinBox(minimum=50, maximum=100, value=90, suffix="%")
        form.add("Least confidence", least)

        def accepted(change: Change) -> None:
            desk.announce(change)
            desk.frame.say(change.name)

        form.ask(
            lambda: desk.write_in_job(
                "Accept", bulk.accept_confident, least.value() / 100, ids, done=accepted
            )
        )
