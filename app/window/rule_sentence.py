"""What the open file's rules do in the sentence on view, and the system rules behind them."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtCore import QTimer

from app.knowledge import KNOWLEDGE_DECISIONS
from app.rule_trials import Examination, examine
from app.window.desk import LIVE_LANE, Desk
from app.window.rule_commands import RuleCommands
from app.window.rule_file import OpenFile
from app.window.rule_words import Words
from models.corpus.decisions import PairDecision, RuleFileChange
from models.store.history import Change
from models.text.scripts import show
from models.text.tokens import word_ids
from rules.explaining import Outcome, Verdict
from rules.folders import SUFFIX
from rules.meanings import Meaning, Origin
from rules.resource import RuleMeanings
from widgets.marks import Mark
from widgets.resource_grid import ResourceGrid
from widgets.rule_findings import Finding
from widgets.rule_panel import RulePanel

_ORDER = Outcome.FIRED, Outcome.FAILED, Outcome.LOST, Outcome.UNMATCHED
_NOTHING = Examination([], [], [], None)
_BROWSING_MS = 100


class SentenceTrial:
    def __init__(
        self,
        desk: Desk,
        grid: ResourceGrid,
        panel: RulePanel,
        file: OpenFile,
        words: Words,
        commands: RuleCommands,
    ) -> None:
        self._desk, self._panel, self._file, self._words = desk, panel, file, words
        self._grid, self._found = grid, _NOTHING
        self._is_edited = False
        self._subject: tuple[str, int | None] = "", None
        self._soon = QTimer(panel, singleShot=True)
        self._soon.timeout.connect(self._ask)
        add = partial(desk.frame.add_action, "System rules")
        self.system = add("Read those for this word", self._toggle_system)
        self.system.setIconText("System")
        self.system.setCheckable(True)
        self._copies = [
            add("Copy this one to mine", commands.copy_system_rule),
            add("Copy all these to mine", commands.copy_system_file),
        ]
        for action, text in zip(self._copies, ("Copy rule", "Copy all"), strict=True):
            action.setIconText(text)
        file.switched.connect(self._switched)
        desk.shown_changed.connect(self._moved)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._present)

    def renew(self, delay: int = 0) -> None:
        """Even with no delay, the Rules column's question goes first."""
        self._soon.start(delay)

    def _switched(self) -> None:
        reading = self._file.is_system
        self.system.setChecked(reading)
        self._panel.system_notice.say("System rules, to read only." * reading, self._copies)
        for action in self._copies:
            action.setEnabled(reading)
        self._moved()
        self._present()
        self.renew(_BROWSING_MS)

    def _moved(self) -> None:
        shown = self._desk.shown
        subject = self._file.name, shown.pair.id if shown else None
        if subject != self._subject:
            same_file = subject[0] == self._subject[0]
            kept = self._found if same_file else _NOTHING
            self._subject, self._is_edited = subject, False
            self._found = Examination(kept.problems, [], [], kept.system_text)
            self._panel.sentence.show_findings([])
            self.renew(_BROWSING_MS)

    def _changed(self, change: Change) -> None:
        if change.touches(*KNOWLEDGE_DECISIONS, *get_args(PairDecision)):
            self._is_edited = change.touches(RuleFileChange)
            self.renew()

    def _ask(self) -> None:
        subject, text = self._subject, self._file.text

        def arrive(found: Examination) -> None:
            if (subject, text) == (self._subject, self._file.text):
                self._found = found
                self._present()
                if self._is_edited and self._file.editor.hasFocus():
                    self._reveal_meaning()
                self._is_edited = False

        if self._desk.is_open and self._panel.isVisible():
            self._desk.jobs.ask(LIVE_LANE, "rules", examine, *subject, done=arrive)

    def _reveal_meaning(self) -> None:
        """Brings into view the cell that the rule being typed has filled."""
        desk, (_, rule) = self._desk, self._file.subject(whole=False)
        fired = [it for it in self._found.verdicts if it.rule.provisional and it.meanings]
        typed = [it for it in fired if it.rule.rule == rule] or fired
        ids = {id_ for verdict in typed for meaning in verdict.meanings for id_ in meaning.ids}
        forms = desk.shown.pair.english.forms if desk.shown else ()
        positions = [at for at, id_ in enumerate(word_ids(forms)) if id_ in ids]
        if positions:
            if desk.selection.english not in positions:
                desk.select_word(positions[0])
            self._grid.reveal_resource(RuleMeanings.info.name)

    def _present(self) -> None:
        file, found = self._file, self._found
        self.system.setEnabled(found.system_text is not None or file.is_system)
        verdicts = sorted(found.verdicts, key=lambda each: _ORDER.index(each.outcome))
        rows = [(verdict, self._row(verdict)) for verdict in verdicts]
        others = [self._other(each) for each in found.meanings if each.origin.file != file.name]
        word = file.name.removesuffix(SUFFIX)
        if file.text and not self._words.load(file.name):
            why = f"This sentence does not have the word “{word}”, so it does not load {file.name}."
            others.insert(0, Finding(Mark.DASH, "muted", why))
        empty = "No rule fires in this sentence. Press R on a word to start one."
        self._panel.sentence.show_findings([*(row for _, row in rows), *others], empty)
        if not file.editor.pending:
            here = [(it, row) for it, row in rows if it.rule.provisional != file.is_system]
            # The system's text is shown with other line ends than its offsets count.
            failing = [(it.condition, row) for it, row in here if it.rule.provisional]
            file.editor.show_problems(
                [] if file.is_system else found.problems,
                [(part.start, part.end, row) for part, row in failing if part],
                {verdict.rule.line: row for verdict, row in here},
            )

    def _row(self, verdict: Verdict) -> Finding:
        rule, condition = verdict.rule, verdict.condition
        name = self._name(rule)
        go = partial(self._go, rule, condition.line if condition else rule.line)
        said = "; ".join(self._conclusions(verdict))
        if verdict.outcome is Outcome.FIRED:
            return Finding(Mark.TICK, "good", f"{name} fired", said, go)
        if verdict.outcome is Outcome.LOST:
            said = said or "Another rule replaced it, or took a fact that it needs."
            return Finding(Mark.HALF, "caution", f"{name} matched, but lost", said, go)
        if condition:
            failing = f"Fails at {' '.join(condition.text.split())}"
            return Finding(Mark.RING, "muted", f"{name} did not match", failing, go)
        cause = verdict.problem.text if verdict.problem else ""
        return Finding(Mark.CROSS, "bad", f"{name} cannot run", cause, go)

    def _conclusions(self, verdict: Verdict) -> Iterator[str]:
        spelling = self._words.spelling
        yield from map(self._meaning, verdict.meanings)
        for each in verdict.postpositions:
            yield f"{spelling(each.id)} takes {show(each.hindi, self._desk.script)}"
        for id_, winner in verdict.lost_to.items():
            yield f"“{spelling(id_)}” went to {self._name(winner)}"

    def _other(self, meaning: Meaning) -> Finding:
        rule = meaning.origin
        go = partial(self._go, rule, rule.line)
        return Finding(Mark.TICK, "muted", f"{self._name(rule)} fired", self._meaning(meaning), go)

    def _meaning(self, meaning: Meaning) -> str:
        english = " ".join(map(self._words.spelling, sorted(meaning.ids)))
        return f"{english} → {show(meaning.hindi, self._desk.script) or 'no Hindi word'}"

    def _name(self, rule: Origin) -> str:
        name = rule.rule if rule.file == self._file.name else str(rule)
        return name if rule.provisional else f"{name} (system)"

    def _go(self, rule: Origin, line: int) -> None:
        def show_line(system_text: str | None) -> None:
            self._file.open(rule.file, system_text)
            self._file.editor.area.go_to_line(line)
            self._file.editor.setFocus()

        if rule.provisional:
            show_line(None)
        else:
            self._desk.jobs.ask(
                LIVE_LANE,
                "system rules",
                examine,
                rule.file,
                None,
                done=lambda found: show_line(found.system_text),
            )

    def _toggle_system(self) -> None:
        file = self._file
        file.open(file.name, None if file.is_system else self._found.system_text)
        self.system.setChecked(file.is_system)
        file.editor.setFocus()
