"""Editing the anchor layer's rules, and seeing what they conclude."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from app.anchor_trials import AnchorTrial, try_anchor_rules
from app.window.browsing import Browsing
from app.window.desk import LIVE_LANE, Desk
from models.corpus.decisions import AnchorRulesChange
from models.corpus.pair import Language
from models.phrasing import counted
from models.store.history import Change
from rules.anchor_layer import MAX_TOKENS, Step, is_too_long, shipped_rules
from widgets.anchor_panel import AnchorPanel
from widgets.marks import Mark
from widgets.rule_findings import Finding
from widgets.shown import Shown

_REST_MS = 5_000
"""Typing with no longer rest than this is one step of undo."""
_BROWSING_MS = 100


class AnchorRules:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, frame = desk, desk.frame
        self.panel = panel = AnchorPanel()
        self.dock = frame.add_dock(
            "Anchor layer", panel, Qt.DockWidgetArea.RightDockWidgetArea, "Ctrl+Shift+R"
        )
        self.dock.hide()
        self._on_view = False
        self._saved: str | None = None
        """The rules in force; none until the editor has been filled."""
        self._run: int | None = None
        self._sentence: object = None
        self._typing = QTimer(panel, singleShot=True, interval=_REST_MS)
        self._soon = QTimer(panel, singleShot=True)

        frame.add_submenu("Rules", "Anchor layer")
        self._restore = frame.add_action(
            "Anchor layer", "Restore the shipped rules", self._restore_shipped
        )
        area = panel.editor.area
        for widget, key, run in (
            (area, "Ctrl+Space", area.offer),
            (area, "Ctrl+/", area.toggle_comment),
            (panel, "Esc", partial(frame.show_page, browsing.page)),
        ):
            QShortcut(
                QKeySequence(key),
                widget,
                run,
                context=Qt.ShortcutContext.WidgetWithChildrenShortcut,
            )

        self._soon.timeout.connect(self._ask)
        panel.editor.edited.connect(self._save_typing)
        self.dock.visibilityChanged.connect(self._visibility_changed)
        desk.settling.connect(self._settle)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.shown_changed.connect(self._moved)

    def _visibility_changed(self, visible: bool) -> None:
        self._on_view = visible
        if visible and self._saved is None:
            self._read()
        self._soon.start(0)

    def _opened(self) -> None:
        self._saved = self._run = None
        self._visibility_changed(self._on_view)

    def _read(self) -> None:
        if self._desk.is_open:
            editor, text = self.panel.editor, self._own_rules()
            text = shipped_rules() if text is None else text
            (editor.show_text if self._saved is None else editor.update_text)(text)
            self._note(text)

    def _own_rules(self) -> str | None:
        change = self._desk.project.latest(AnchorRulesChange)
        return change.text if change else None

    def _note(self, saved: str) -> None:
        self._saved = saved
        self.panel.notice.say(
            "Edited for this project." * (saved != shipped_rules()), [self._restore]
        )

    def _save_typing(self) -> None:
        text = self.panel.editor.text
        made = [(None, AnchorRulesChange(None if text == shipped_rules() else text))]
        continuing = self._run if self._typing.isActive() else None
        change = self._desk.project.history.record(
            "Edit the anchor layer", made, continuing=continuing
        )
        self._run = change.action_id
        self._typing.start()
        self._note(text)
        self._desk.announce(change)

    def _settle(self) -> None:
        """Saves what has been typed, and ends that step of undo."""
        self.panel.editor.flush()
        # A save that failed earlier is tried again.
        if self._saved not in (None, self.panel.editor.text):
            self._save_typing()
        self._typing.stop()

    def _restore_shipped(self) -> None:
        self._settle()
        if self._own_rules() is None:
            self._desk.frame.say("The anchor layer has the shipped rules already.")
        else:
            self._desk.record("Restore the shipped anchor rules", [(None, AnchorRulesChange(None))])

    def _changed(self, change: Change) -> None:
        if change.touches(AnchorRulesChange) and self._saved is not None:
            if not (change.action_id == self._run and self._typing.isActive()):
                self._read()
            self._soon.start(0)

    def _moved(self) -> None:
        if self._on_view:
            if self._sentence != self._subject():
                self.panel.fired.summary.clear()
                self.panel.fired.list.show_findings([])
            self._soon.start(_BROWSING_MS)

    def _subject(self) -> object:
        shown = self._desk.shown
        return shown and (shown.pair.id, shown.results.text)

    def _ask(self) -> None:
        desk, asked = self._desk, (self._subject(), self._saved)

        def arrive(trial: AnchorTrial) -> None:
            if asked == (self._subject(), self._saved):
                self._sentence = asked[0]
                self._present(trial)

        if self._on_view and desk.is_open:
            ids = [desk.shown.pair.id] if desk.shown else []
            desk.jobs.ask(LIVE_LANE, "anchor rules", try_anchor_rules, ids, done=arrive)

    def _present(self, trial: AnchorTrial) -> None:
        shown, rows, marks = self._desk.shown, [], {}
        if shown:
            for (_, rule), steps in groupby(trial.steps, lambda step: (step.english, step.rule)):
                line = trial.lines.get(rule, 1)
                marks[line] = self._row(shown, list(steps), line)
                rows.append(marks[line])
        self.panel.fired.summary.setText(f"{counted(len(rows), 'conclusion')} in this sentence")
        self.panel.fired.list.show_findings(rows, _why_none(shown))
        if not self.panel.editor.pending:
            self.panel.editor.show_problems(trial.problems, marks=marks)

    def _row(self, shown: Shown, steps: Sequence[Step], line: int) -> Finding:
        first = steps[0]
        english = shown.phrase(Language.ENGLISH, (first.english,))
        hindi = shown.phrase(Language.HINDI, tuple(sorted(step.hindi for step in steps)))

        def go() -> None:
            self._desk.select_word(first.english)
            self.panel.editor.area.go_to_line(line)

        title = f"{english} → {hindi} · {first.rule} · {first.score:.0%}"
        return Finding(Mark.TICK, "good", title, first.reason, go)


def _why_none(shown: Shown | None) -> str:
    if shown is None:
        return "Choose a sentence to see what the rules conclude in it, and why."
    if is_too_long(shown.pair):
        return f"The rules do not run on sentences of more than {MAX_TOKENS} tokens."
    return "No rule adds a link to the starting anchors of this sentence."
