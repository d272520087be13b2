"""What every feature of the window shares: the open project, the pair on view, the selection."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from app import queries
from app.annotator import login_name
from app.safekeeping import upgrade
from app.window.jobs import Done, Jobs
from app.window.lock import WindowLock
from app.window.settings import Settings
from models.corpus.decisions import Decision
from models.corpus.pair import Language
from models.corpus.status import undecided_words
from models.errors import SangamError, outlasting_the_cache
from models.resources.protocol import Output
from models.resources.results import Results
from models.store.cache import Cache
from models.store.format import needs_upgrade
from models.store.history import Change
from models.store.project import Project
from models.text.scripts import Script
from widgets.frame import Frame
from widgets.shown import Selection, Shown

LIVE_LANE, QUERY_LANE = "live", "queries"

_MOST_BYTES_UPGRADED_HERE = 10 * 1024**2


class Desk(QObject):
    """Signals:
    settling: an undo or a close is coming; whatever is being typed must be recorded now.
    opened: another project is open, or none.
    changed: an action was done, undone or redone, with its Change.
    shown_changed: another pair is on view, or the same with other decisions or results.
    selection_changed: a cursor has moved.
    cache_renewed: the cache was lost, and an empty one has taken its place.
    results_changed: a job has put new results in the cache.
    script_changed: Hindi is to be shown in another script.
    rule_wanted: a new rule is to be started for the word at this English position, on these facts.
    entries_wanted: the lexicon is to be shown, with the entries from this source.
    entry_in_view: the cursor of a list has come to this English and Hindi.
    concordance_wanted: this English, with this Hindi if any, is to be shown in the concordance.
    rule_offered: a rule is to be added to this provisional file, with this text, for editing.
    """

    settling = Signal()
    opened = Signal()
    changed = Signal(object)
    shown_changed = Signal()
    selection_changed = Signal()
    cache_renewed = Signal()
    results_changed = Signal()
    script_changed = Signal()
    rule_wanted = Signal(int, object)
    rule_offered = Signal(str, str)
    entries_wanted = Signal(str)
    entry_in_view = Signal(str, str)
    concordance_wanted = Signal(str, str)

    def __init__(self, frame: Frame, settings: Settings) -> None:
        super().__init__(frame)
        self.frame, self.jobs = frame, Jobs(frame)
        self.settings = settings
        self.script = Script.__members__.get(self.settings.text("script"), Script.DEVANAGARI)
        self.shown: Shown | None = None
        self.selection = Selection()
        self.outside_actions: set[int] = set()
        """Those that other programs have made while the project was open here."""
        self.late_outputs: dict[int, dict[str, Output]] = {}
        """Of the resources that run apart and are not cached, by the stamp of the pair's text."""
        self._stores: tuple[Project, Cache] | None = None
        self._lock: WindowLock | None = None

    @property
    def annotator(self) -> str:
        return self.settings.text("annotator") or login_name()

    @property
    def is_open(self) -> bool:
        return self._stores is not None

    @property
    def project(self) -> Project:
        if self._stores is None:
            raise SangamError("No project is open.")
        return self._stores[0]

    @property
    def cache(self) -> Cache:
        assert self._stores
        self.mend_cache()
        return self._stores[1]

    def mend_cache(self) -> None:
        if self._stores and self._stores[1].is_lost():
            self._stores[1].renew()
            self.cache_renewed.emit()

    def take_abandoned(self) -> bool:
        """Whether the last window on this project ended without closing it. True only once."""
        assert self._lock
        abandoned, self._lock.was_abandoned = self._lock.was_abandoned, False
        return abandoned

    def open(self, path: Path | None) -> None:
        """Closes the open project only once the new one has opened."""
        stores = lock = None
        if path and needs_upgrade(path) and path.stat().st_size > _MOST_BYTES_UPGRADED_HERE:
            self.jobs.start_modal(
                "Upgrade", upgrade, path, done=lambda _: self.open(path), cancelled=lambda: None
            )
            return
        if self._stores:
            self.settling.emit()
        if path:
            path = path.resolve()
            with ExitStack() as on_failure:
                project = on_failure.enter_context(Project(path, annotator=self.annotator))
                stores = project, on_failure.enter_context(closing(Cache(path)))
                lock = (
                    self._lock if self.is_open and self.project.path == path else WindowLock(path)
                )
                on_failure.pop_all()
        for store in self._stores or ():
            store.close()
        if self._lock and self._lock is not lock:
            self._lock.release()
        self._lock, self.outside_actions = lock, set()
        self.jobs.switch_to(path)
        self._stores, self.shown, self.selection = stores, None, Selection()
        self.frame.show_project(path.stem if path else None)
        self.opened.emit()

    def set_script(self, script: Script) -> None:
        self.script = script
        self.settings.setValue("script", script.name)
        self.script_changed.emit()
        if self.shown:
            self._present(replace(self.shown, script=script))

    def load(self, ids: Sequence[int]) -> list[Shown]:
        pairs = self.project.pairs(ids)
        results = map(self._with_late, outlasting_the_cache(lambda: self.cache.results(pairs)))
        return [Shown(*each, self.script) for each in zip(pairs, results, strict=True)]

    def show_late(self, outputs: dict[int, dict[str, Output]]) -> None:
        self.late_outputs.update(outputs)
        if (shown := self.shown) and shown.results.text in outputs:
            self._present(replace(shown, results=self._with_late(shown.results)))
        self.results_changed.emit()

    def _with_late(self, results: Results) -> Results:
        outputs = results.outputs | self.late_outputs.get(results.text, {})
        return Results(results.text, results.analysis, outputs, results.stamps)

    def show(self, sentence_id: int | None) -> None:
        """Shows what the cache has at once, and whatever is fresher when it comes."""
        self._present(None if sentence_id is None else self.load([sentence_id])[0])
        self.refresh()

    def refresh(self) -> None:
        """Asks for fresh results for the pair on view."""
        if self.shown:
            self._ask(self.shown.pair.id, quick=not self.shown.results.outputs)

    def select(self, selection: Selection) -> None:
        self.selection = selection
        self.selection_changed.emit()

    def select_word(self, position: int | None, *, keep_marks: bool = False) -> None:
        """Moves the English cursor, and the Hindi one to the word's counterpart if it has one."""
        hindi = self.selection.hindi
        if self.shown and (link := self.shown.link_at(Language.ENGLISH, position)):
            hindi = link.link.hindi[0] if link.link.hindi else hindi
        marked = self.selection.marked if keep_marks else frozenset()
        self.select(Selection(Language.ENGLISH, position, hindi, marked))

    def record(
        self,
        name: str,
        made: Sequence[tuple[int | None, Decision]],
        *,
        continuing: int | None = None,
    ) -> Change:
        """Saves one action, as one named step of undo."""
        change = self.project.history.record(name, made, continuing=continuing)
        self.announce(change)
        return change

    def write_in_job(
        self, title: str, function: Callable[..., Any], *arguments: Any, done: Done
    ) -> None:
        """For an action too large for this thread.

        The function gets the project's path and the annotator first, and progress last.
        """
        path = self.project.path
        self.settling.emit()
        self.jobs.start_modal(
            title,
            function,
            path,
            self.annotator,
            *arguments,
            done=done,
            # It may have committed just as it was cancelled.
            cancelled=lambda: self.open(path),
        )

    def announce(self, change: Change) -> None:
        self.project.shared.expect(change.action_id)
        if self.shown and self.shown.pair.id in change.sentence_ids:
            shown = self.load([self.shown.pair.id])[0]
            if shown.results.text == self.shown.results.text:
                shown = replace(shown, results=self.shown.results)
            self._present(shown)
        self.changed.emit(change)
        self.refresh()

    def _ask(self, sentence_id: int, *, quick: bool) -> None:
        def arrive(fresh: dict[int, Results]) -> None:
            shown, results = self.shown, self._with_late(fresh[sentence_id])
            if shown and (shown.pair.id, shown.results.text) == (sentence_id, results.text):
                if results != shown.results:
                    self._present(replace(shown, results=results))
                if quick:
                    self._ask(sentence_id, quick=False)

        self.jobs.ask(LIVE_LANE, "shown", queries.fresh_results, [sentence_id], quick, done=arrive)

    def _present(self, shown: Shown | None) -> None:
        old, self.shown = self.shown, shown
        before = self.selection
        if shown is None:
            self.selection = Selection()
        elif old is None or old.pair.id != shown.pair.id:
            first = next(iter(undecided_words(shown.pair)), 0)
            self.selection = _within(shown, first, 0)
        elif old.results.text != shown.results.text:
            kept = _within(shown, before.english or 0, before.hindi or 0)
            self.selection = replace(kept, language=before.language)
        self.shown_changed.emit()
        if self.selection.language is Language.ENGLISH and not self.selection.marked:
            self.select_word(self.selection.english)
        else:
            self.selection_changed.emit()


def _within(shown: Shown, english: int, hindi: int) -> Selection:
    counts = len(shown.pair.english.forms), len(shown.pair.hindi.forms)
    return Selection(
        Language.ENGLISH,
        min(english, counts[0] - 1) if counts[0] else None,
        min(hindi, counts[1] - 1) if counts[1] else None,
    )
