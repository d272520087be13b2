"""The trained systems' columns, filled for the sentences on view and no others."""

from PySide6.QtCore import QTimer

from app.knowledge import KNOWLEDGE_DECISIONS
from app.translation import columns
from app.window.browsing import Browsing
from app.window.resources import Resources
from app.window.translation.page import LANE, TranslationPage
from models.corpus.decisions import CorrectWord, ImportedWords
from models.resources.protocol import Output
from models.store.history import Change
from models.translation.resource import info_of

_PAUSE_MS = 200
_PAIRS_KEPT = 2_000


class TrainedColumns:
    def __init__(self, page: TranslationPage, browsing: Browsing, resources: Resources) -> None:
        self._page, self._browsing, self._resources = page, browsing, resources
        self._desk = desk = page.desk
        self._fresh: set[tuple[int, str]] = set()
        self._pause = QTimer(desk.frame, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._fill)
        scroller = browsing.corpus.verticalScrollBar()
        for signal in (
            desk.shown_changed,
            page.looked_at,
            browsing.rows.modelReset,
            scroller.valueChanged,
            scroller.rangeChanged,
        ):
            signal.connect(lambda: self._pause.start())
        page.systems_changed.connect(self._systems_changed)
        desk.changed.connect(self._changed)

    def _systems_changed(self) -> None:
        self._resources.show_also([info_of(each.kind) for each in self._page.in_use])
        self._desk.late_outputs.clear()
        self._outdate()

    def _changed(self, change: Change) -> None:
        if change.touches(*KNOWLEDGE_DECISIONS, CorrectWord, ImportedWords):
            self._outdate()

    def _outdate(self) -> None:
        self._fresh = set()
        self._pause.start()

    def _fill(self) -> None:
        desk, browsing, fresh = self._desk, self._browsing, self._fresh
        names = [it.kind.name for it in self._page.in_use if self._resources.shows(it.kind.name)]
        if not (names and desk.shown):
            return
        if browsing.corpus.isVisible():
            on_view = desk.load(browsing.corpus.visible_ids())
        else:
            on_view = [desk.shown] if browsing.page.isVisible() else []
        lacking = [
            shown.pair.id
            for shown in on_view
            if not fresh.issuperset((shown.results.text, name) for name in names)
        ]

        def arrived(found: dict[int, dict[str, Output]]) -> None:
            if fresh is not self._fresh:
                return
            if len(desk.late_outputs) > _PAIRS_KEPT:
                desk.late_outputs.clear()
                self._outdate()
            self._fresh.update((text, name) for text in found for name in names)
            desk.show_late(found)

        if lacking:
            desk.jobs.ask(LANE, "columns", columns.columns, lacking, names, done=arrived)
