"""What the rule at the cursor does in the whole corpus."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QTimer

from app.knowledge import KNOWLEDGE_DECISIONS
from app.rule_effects import Effect, Firing, Place, Trial, try_on_corpus
from app.window.browsing import Browsing
from app.window.desk import LIVE_LANE, Desk
from app.window.rule_file import OpenFile
from models.corpus.decisions import PairDecision, RuleFileChange
from models.lexicon.agreement import Synonyms
from models.phrasing import counted
from models.store.history import Change
from models.text.scripts import show
from rules.folders import SUFFIX
from widgets.marks import Mark
from widgets.rule_findings import Finding, Tone
from widgets.rule_panel import RulePanel

LAB_LANE = "laboratory"

_LOOKS: dict[Effect, tuple[Mark, Tone, str]] = {
    Effect.BREAKS: (Mark.CROSS, "bad", "Breaks"),
    Effect.FIXES: (Mark.TICK, "good", "Fixes"),
    Effect.STILL_DIFFERS: (Mark.RING, "caution", "Still differs"),
    Effect.STILL_AGREES: (Mark.TICK, "muted", "Still agrees"),
    Effect.UNJUDGED: (Mark.DASH, "muted", "Cannot be judged"),
}
_WAIT_MS = 40


class AfterTheSentence(QTimer):
    """Runs something once the sentence on view is answered, which then has every core."""

    def __init__(self, desk: Desk, run: Callable[[], None]) -> None:
        super().__init__(desk, singleShot=True, interval=_WAIT_MS)
        self.timeout.connect(lambda: self.start() if desk.jobs.busy(LIVE_LANE) else run())


def affects_trials(change: Change) -> bool:
    return change.documents or change.touches(
        Synonyms, *KNOWLEDGE_DECISIONS, *get_args(PairDecision)
    )


def go_to_word(desk: Desk, browsing: Browsing, place: Place) -> None:
    browsing.go_to(place.sentence_id)
    if desk.shown and place.token in (ids := desk.shown.pair.english.ids):
        desk.select_word(ids.index(place.token))


def meaning_text(desk: Desk, hindi: str) -> str:
    return show(hindi, desk.script) or "no word"


class CorpusTrial:
    def __init__(self, desk: Desk, browsing: Browsing, panel: RulePanel, file: OpenFile) -> None:
        self._desk, self._browsing, self._panel, self._file = desk, browsing, panel, file
        self._page = panel.corpus
        self._subject: tuple[str, str | None] | None = None
        """The file and the rule that are being tried, or have been."""
        self._rows: list[tuple[Firing, Finding]] = []
        self._writing = False
        self._soon = AfterTheSentence(desk, self._try)
        file.switched.connect(self._switched)
        file.editor.area.cursorPositionChanged.connect(self._soon.start)
        self._page.whole_file.toggled.connect(lambda: self._soon.start())
        panel.tabs.currentChanged.connect(lambda: self._soon.start())
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self.renew)
        desk.results_changed.connect(self._indexed)

    def renew(self) -> None:
        self._subject = None
        self._soon.start()

    def selected(self) -> Firing | None:
        index = self._page.list.currentIndex()
        return self._rows[index.row()][0] if index.isValid() else None

    def _opened(self) -> None:
        self._writing = False

    def _switched(self) -> None:
        self._clear("")
        self.renew()

    def _changed(self, change: Change) -> None:
        self._writing |= change.touches(RuleFileChange)
        if affects_trials(change):
            self.renew()

    def _indexed(self) -> None:
        if not self._desk.jobs.running():
            self.renew()

    def _try(self) -> None:
        """Its process starts only for someone who writes rules, or looks."""
        file, panel = self._file, self._panel
        self._writing |= file.editor.hasFocus()
        wanted = self._page.isVisible() or (self._writing and panel.isVisible())
        if not self._desk.is_open or not wanted or file.editor.pending:
            return
        subject = file.subject(whole=self._page.whole_file.isChecked())
        if not file.text:
            self._subject = None
            self._clear()
        elif subject != self._subject:
            self._subject = subject
            if not self._rows:
                self._clear("Trying the rules on the corpus…")
            self._ask(subject, [], 0)

    def _ask(
        self, subject: tuple[str, str | None], rows: list[tuple[Firing, Finding]], start: int
    ) -> None:
        def arrive(trial: Trial) -> None:
            if subject is self._subject:
                rows.extend((firing, self._row(firing)) for firing in trial.firings)
                if trial.tried < trial.total:
                    self._ask(subject, rows, trial.tried)
                self._present(subject, rows, trial)

        self._desk.jobs.ask(LAB_LANE, "corpus", try_on_corpus, *subject, start, done=arrive)

    def _present(
        self, subject: tuple[str, str | None], rows: list[tuple[Firing, Finding]], trial: Trial
    ) -> None:
        name, rule = subject
        self._rows = sorted(rows, key=lambda row: row[0].effect)
        counts = Counter(firing.effect for firing, _ in rows)
        fixes, breaks = counts[Effect.FIXES], counts[Effect.BREAKS]
        sentences = len({firing.place.sentence_id for firing, _ in rows})
        among = counted(trial.total, "sentence")
        if trial.tried < trial.total:
            among = f"the first {trial.tried:,} of {among}"
        self._page.summary.setText(
            f"{rule or name} fires in {sentences:,} of {among}: fixes {fixes:,}, breaks {breaks:,}."
        )
        word = name.removesuffix(SUFFIX)
        why = "It fires nowhere." if trial.total else f"No sentence has the word “{word}”."
        self._page.list.show_findings([row for _, row in self._rows], why)
        self._panel.name_tab(self._page, f"Corpus +{fixes:,} −{breaks:,}" if rows else "Corpus")

    def _clear(self, why: str = "") -> None:
        self._rows = []
        self._page.summary.clear()
        self._page.list.show_findings([], why)
        self._panel.name_tab(self._page, "Corpus")

    def _row(self, firing: Firing) -> Finding:
        mark, tone, verb = _LOOKS[firing.effect]
        meanings = dict.fromkeys((firing.before, firing.after))
        change = " → ".join(meaning_text(self._desk, each) for each in meanings)
        place = firing.place
        go = partial(go_to_word, self._desk, self._browsing, place)
        return Finding(mark, tone, f"{verb}: {change}", f"{place.number:,} · {place.context}", go)
