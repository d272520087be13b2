"""Keeping the resources' columns filled, and choosing which are shown."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer

from app.knowledge import KNOWLEDGE_DECISIONS
from app.registry import Roster
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.workspace import Workspace
from models.corpus.decisions import OutsideSystem, SystemRulesChoice
from models.resources.anchors import Anchors
from models.resources.protocol import ResourceInfo
from models.resources.suggestions import Suggestions
from models.store.history import Change
from widgets.labels import menu_text
from widgets.resource_grid import Arrangement

ALIGNING = "Aligning"

_QUIET_MS = 5_000
_REFRESH_MS = 1_000


class Resources:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self._stage, self._since_refresh = "", QElapsedTimer()
        self._quiet = QTimer(frame, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self.align)
        frame.add_action("Resources", "Align the corpus again", self._align_afresh, "F5")
        frame.add_action("Resources", "Cancel running jobs", self._cancel, "Shift+F5")
        frame.menus["Resources"].addSeparator()
        self._arrangement = Arrangement(
            tuple(desk.settings.lines("columns/order")),
            frozenset(desk.settings.lines("columns/hidden")),
            desk.settings.text("columns/transposed") == "yes",
        )
        self._roster, self._columns = Roster(), frame.menus["Resources"].addMenu("Columns")
        self.infos: list[ResourceInfo] = []
        self._apart: list[ResourceInfo] = []
        action = frame.add_action("Resources", "A row for each resource", self._transpose, "Ctrl+T")
        action.setCheckable(True)
        action.setChecked(self._arrangement.transposed)
        grid = browsing.page.grid
        grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        grid.customContextMenuRequested.connect(
            lambda at: self._columns.popup(grid.mapToGlobal(at))
        )
        grid.rearranged.connect(self._arrange)
        desk.opened.connect(self.renew)
        desk.changed.connect(self._changed)

    def renew(self) -> None:
        """Takes up the resources that the project and this machine now have."""
        self._list_columns()
        self._desk.jobs.cancel(ALIGNING)
        self.align()

    def show_also(self, infos: list[ResourceInfo]) -> None:
        """Gives columns to resources that run apart from the others."""
        if infos != self._apart:
            self._apart = infos
            self._list_columns()

    def shows(self, name: str) -> bool:
        return name not in self._arrangement.hidden

    def _list_columns(self) -> None:
        outside = self._desk.project.outside_systems() if self._desk.is_open else []
        resources = self._roster.resources(outside)
        self.infos = [each.info for each in resources if each.info.name != Suggestions.info.name]
        self.infos += self._apart
        self._columns.clear()
        for info in self.infos:
            action = self._columns.addAction(
                menu_text(info.title), partial(self._toggle, info.name)
            )
            action.setCheckable(True)
            action.setChecked(info.name not in self._arrangement.hidden)
        self._arrange(self._arrangement)

    def align(self, *, refit: bool = False) -> None:
        """Learns from the decisions so far and recomputes whatever is stale, from here on."""
        desk = self._desk
        self._quiet.stop()
        if desk.shown:
            desk.jobs.start(
                ALIGNING,
                partial(Workspace.bootstrap, refit=refit),
                done=self._aligned,
                progress=self._progress,
            )

    def _align_afresh(self) -> None:
        # A folder of system rules is read once by each process, and may have been edited since.
        choice = self._desk.project.latest(SystemRulesChoice)
        if choice and choice.folder:
            self._desk.jobs.renew_lanes()
        self.align(refit=True)

    def _changed(self, change: Change) -> None:
        if change.documents or change.touches(OutsideSystem):
            self.renew()
        elif change.regrouped or change.touches(*KNOWLEDGE_DECISIONS):
            self._quiet.start()

    def _progress(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or self._since_refresh.hasExpired(_REFRESH_MS):
            if stage != self._stage:
                self._desk.refresh()
            self._stage = stage
            self._since_refresh.start()
            self._desk.results_changed.emit()

    def _aligned(self, problems: list[str]) -> None:
        self._desk.refresh()
        self._desk.results_changed.emit()
        self._desk.frame.say(problems[0] if problems else "Every sentence is up to date.")

    def _cancel(self) -> None:
        self._quiet.stop()
        for title in self._desk.jobs.running():
            self._desk.jobs.cancel(title)

    def _toggle(self, name: str) -> None:
        self._arrange(replace(self._arrangement, hidden=self._arrangement.hidden ^ {name}))

    def _transpose(self) -> None:
        self._arrange(replace(self._arrangement, transposed=not self._arrangement.transposed))

    def _arrange(self, arrangement: Arrangement) -> None:
        self._arrangement, desk = arrangement, self._desk
        desk.settings.set_lines("columns/order", arrangement.order)
        desk.settings.set_lines("columns/hidden", sorted(arrangement.hidden))
        desk.settings.setValue("columns/transposed", "yes" if arrangement.transposed else "no")
        self._browsing.page.grid.arrange(self.infos, arrangement)
        visible = arrangement.visible(self.infos)
        self._browsing.rows.show_resources([info for info in visible if info != Anchors.info])
