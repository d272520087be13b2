"""The Rule advice dock: what to work on next, and rules to accept, edit or reject."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.rule_advice import (
    GROUNDS,
    NOTHING_TELLS,
    is_current,
    judge_of,
    keep_advice,
    kept_advice,
    tell_senses_apart,
)
from app.window.browsing import Browsing
from app.window.desk import Desk
from models.corpus.decisions import RuleFileChange
from models.errors import SangamError
from models.lexicon.agreement import Synonyms, synonyms_in_force
from models.phrasing import counted
from models.store.history import Change
from models.text.keys import lookup_key
from rules.drafting import with_rule
from rules.induction.advice import Advice
from rules.induction.disagreements import Disagreement
from rules.induction.suggestions import Dismissal, Suggestion
from rules.induction.uses import Example
from widgets.forms import Form
from widgets.labels import teach_key
from widgets.rule_advice import Case, Listing, RuleAdvicePanel

_JOB = "Finding rule advice"
_WORDS_BEFORE = 2
_NOT_YET = "Update (F7) fills this list, by comparing the chosen meanings with the reference."
_NO_WORDS = "The chosen meanings agree with the reference wherever a word is linked."
_NO_RULES = "No rule to suggest: a meaning must be missed at least three times in like contexts."


class RuleAdvice:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing = desk, browsing
        self._kept: Advice | None = None
        self._asked: list[Suggestion] = []
        """The rules last found to tell a word's senses apart. They replace its others."""
        self.panel = panel = RuleAdvicePanel()
        panel.words.when_empty = panel.rules.when_empty = _NOT_YET
        self.dock = desk.frame.add_dock(
            "Rule advice", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+J"
        )
        self._menu = desk.frame.menus["Rules"].addMenu("Advice")
        self._add_actions()
        panel.words.moved.connect(self._show_word_cases)
        panel.rules.moved.connect(self._show_rule_cases)
        for table, cases in ((panel.words, panel.word_cases), (panel.rules, panel.rule_cases)):
            go = partial(self._go, cases)
            for signal in (table.activated, cases.activated, cases.clicked):
                signal.connect(lambda _, go=go: go())
        self.dock.visibilityChanged.connect(self._renew)
        desk.opened.connect(self._opened)
        desk.script_changed.connect(self._renew)
        desk.changed.connect(self._changed)

    def _add_actions(self) -> None:
        panel = self.panel
        update = self._desk.frame.add_action(self._menu, "Update the advice", self._update, "F7")
        teach_key(update, "Update")
        on_word = partial(self._action, panel.word_page, panel.words)
        on_rule = partial(self._action, panel.rule_page, panel.rules)
        on_synonyms = partial(self._action, panel.synonyms, panel.synonyms)
        self._menu.addSeparator()
        on_word("Mark the two meanings as synonyms…", "Synonyms…", self._ask_synonyms, "S")
        on_word("Start a rule from the example", "New rule", self._start_rule, "R")
        on_word("Show the word's suggested rules", "Its rules", self._show_rules, "G")
        self._menu.addSeparator()
        on_rule("Accept the suggested rule", "Accept", self._accept, ("Space", "A"))
        on_rule("Edit the suggested rule", "Edit", self._edit, "E")
        on_rule("Reject the suggested rule", "Reject", self._reject, ("X", "Del"))
        self._menu.addSeparator()
        on_synonyms("Unmark the synonyms", "Unmark", self._unmark, "Del")
        panel.add_buttons(panel, [update])

    def _action[Row](
        self,
        page: QWidget,
        table: Listing[Row],
        text: str,
        short: str,
        run: Callable[[Row], object],
        keys: str | Sequence[str],
    ) -> None:
        def act() -> None:
            if row := table.chosen:
                run(row)

        action = self._desk.frame.add_action(self._menu, text, act, keys, within=(page,))
        teach_key(action, short)
        action.setToolTip(text)
        self.panel.add_buttons(page, [action])

    def _update(self) -> None:
        self._desk.settling.emit()
        self._desk.frame.show_dock(self.dock)
        self._desk.jobs.start(_JOB, keep_advice, done=lambda _: self._updated())

    def tell_apart(self, word: str) -> None:
        """Finds rules that choose among a word's kept senses, and lists them first."""

        def show(found: list[Suggestion]) -> None:
            if not found:
                self._desk.frame.inform(NOTHING_TELLS.format(word))
                return
            self._asked = found
            self._desk.frame.bring_up(self.panel.rule_page)
            self._renew()
            self.panel.rules.selectRow(0)
            self._desk.frame.say(f"{counted(len(found), 'rule')} for the senses of “{word}”.")

        self._desk.settling.emit()
        self._desk.jobs.start("Telling senses apart", tell_senses_apart, word, done=show)

    def _updated(self) -> None:
        self._kept = advice = kept_advice(self._desk.cache) or Advice()
        self._renew()
        rules = counted(len(advice.suggestions), "suggested rule")
        self._desk.frame.say(f"{counted(len(advice.words), 'word')} to look at, and {rules}.")

    def _opened(self) -> None:
        self._kept, self._asked = None, []
        for table in (self.panel.words, self.panel.rules, self.panel.synonyms):
            table.show_rows(())
        self._renew()

    def _changed(self, change: Change) -> None:
        if change.documents or change.touches(Dismissal, *GROUNDS):
            self._renew()

    def _renew(self) -> None:
        desk, panel = self._desk, self.panel
        if not (desk.is_open and self.dock.isVisible()):
            return
        project = desk.project
        self._kept = kept = self._kept or kept_advice(desk.cache)
        marked = project.decisions(Synonyms)
        advice = (
            (kept or Advice())
            .led_by(self._asked)
            .outstanding(project.rule_files(), project.decisions(Dismissal), judge_of(project))
        )
        panel.script = desk.script
        panel.words.when_empty = _NO_WORDS if kept else _NOT_YET
        panel.rules.when_empty = _NO_RULES if kept else _NOT_YET
        panel.words.show_rows(advice.words)
        panel.rules.show_rows(advice.suggestions)
        panel.synonyms.show_rows(synonyms_in_force(marked))
        is_stale = kept and not is_current(project, desk.cache)
        panel.notice.setText("Counted before your last changes" if is_stale else "")

    def _show_word_cases(self) -> None:
        word = self.panel.words.chosen
        examples = [each for it in word.mismatches for each in it.examples] if word else []
        self.panel.word_cases.show_other_rows(self._cases(examples))

    def _show_rule_cases(self) -> None:
        rule = self.panel.rules.chosen
        self.panel.rule_cases.show_other_rows(self._cases(rule.examples if rule else []))

    def _cases(self, examples: Sequence[Example]) -> list[Case]:
        """Those whose words an edit has not taken away."""
        if not examples:
            return []
        cases = []
        pairs = self._desk.project.pairs([each.sentence_id for each in examples])
        for example, pair in zip(examples, pairs, strict=True):
            english = pair.english
            if example.token in english.ids:
                first = max(english.ids.index(example.token) - _WORDS_BEFORE, 0)
                start = english.spans[first][0]
                cases.append(Case(example, "…" * (first > 0) + english.text[start:]))
        return cases

    def _go(self, cases: Listing[Case]) -> int | None:
        """Shows the chosen example, and returns its word's position."""
        desk = self._desk
        if case := cases.chosen:
            self._browsing.go_to(case.example.sentence_id)
            if desk.shown and case.example.token in (ids := desk.shown.pair.english.ids):
                desk.select_word(position := ids.index(case.example.token))
                return position
        return None

    def _start_rule(self, _: Disagreement) -> None:
        if (position := self._go(self.panel.word_cases)) is not None:
            self._desk.rule_wanted.emit(position, ())

    def _show_rules(self, word: Disagreement) -> None:
        words = [each.rule.word for each in self.panel.rules.rows.rows]
        if word.word in words:
            self._desk.frame.bring_up(self.panel.rule_page)
            self.panel.rules.selectRow(words.index(word.word))
        else:
            self._desk.frame.say(f"No rule is suggested for “{word.word}”. Press R to start one.")

    def _ask_synonyms(self, word: Disagreement) -> None:
        desk, case = self._desk, self.panel.word_cases.chosen
        example = case.example if case else word.mismatches[0].examples[0]
        explanation = "Wherever the reference has one of the two, the other will count as right."
        form = Form(desk.frame, "Mark synonyms", explanation, "Mark")
        first = form.add_text("Meaning", example.chosen, script=desk.script)
        second = form.add_text("Counts the same as", example.reference, script=desk.script)

        def mark() -> None:
            meanings = first().strip(), second().strip()
            if not all(meanings) or lookup_key(meanings[0]) == lookup_key(meanings[1]):
                raise SangamError("Give two different meanings.")
            self._record_synonyms("Mark", Synonyms(*meanings))

        form.ask(mark)

    def _unmark(self, pair: Synonyms) -> None:
        self._record_synonyms("Unmark", Synonyms(pair.first, pair.second, present=False))

    def _record_synonyms(self, verb: str, pair: Synonyms) -> None:
        first, second = map(self.panel.hindi, (pair.first, pair.second))
        self._desk.record(f"{verb} synonyms {first} – {second}", [(None, pair)])

    def _accept(self, suggestion: Suggestion) -> None:
        desk, rule = self._desk, suggestion.rule
        desk.settling.emit()
        text = with_rule(desk.project.rule_files().get(rule.file, ""), suggestion.text)
        desk.record(f"Accept the rule {rule.name}", [(None, RuleFileChange(rule.file, text))])
        desk.frame.say(f"Added {rule.name} to {rule.file}.")

    def _edit(self, suggestion: Suggestion) -> None:
        self._go(self.panel.rule_cases)
        self._desk.rule_offered.emit(suggestion.rule.file, suggestion.text)

    def _reject(self, suggestion: Suggestion) -> None:
        rule = suggestion.rule
        self._desk.record(f"Reject the rule {rule.name}", [(None, Dismissal(rule))])
