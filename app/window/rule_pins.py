"""Pinning cases, and running them again whenever a rule changes."""

from functools import partial

from app.rule_effects import Effect, PinResult, check_pins
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.rule_corpus import (
    LAB_LANE,
    AfterTheSentence,
    CorpusTrial,
    affects_trials,
    go_to_word,
    meaning_text,
)
from app.window.rule_words import Words
from models.phrasing import counted
from models.store.history import Change
from rules.pins import Pin
from rules.resource import RuleMeanings
from widgets.forms import Form
from widgets.marks import Mark
from widgets.rule_findings import Finding
from widgets.rule_panel import RulePanel, button
from widgets.shown import Shown


class Pins:
    def __init__(
        self, desk: Desk, browsing: Browsing, panel: RulePanel, words: Words, corpus: CorpusTrial
    ) -> None:
        self._desk, self._browsing, self._panel = desk, browsing, panel
        self._words, self._corpus, self._page = words, corpus, panel.pins
        self._results: list[PinResult] = []
        self._soon = AfterTheSentence(desk, self._check)
        add = partial(desk.frame.add_action, "Pins")
        pair_action(desk, browsing, "Pins", "Pin this word's meaning…", self._ask_meaning, "P")
        pin = add("Pin the case chosen under Corpus", self._pin_listed, "P", within=(panel.corpus,))
        unpin = add("Remove the chosen pin", self._unpin, "Del", within=(self._page,))
        pin.setIconText("Pin")
        unpin.setIconText("Remove")
        panel.corpus.tools.addWidget(button(pin))
        self._page.tools.addWidget(button(unpin))
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(lambda: self._present(self._results))

    def renew(self) -> None:
        self._soon.start()

    def _opened(self) -> None:
        self._present([])
        self.renew()

    def _changed(self, change: Change) -> None:
        if change.touches(Pin) or affects_trials(change):
            self.renew()

    def _check(self) -> None:
        desk = self._desk
        wanted = desk.is_open and self._panel.isVisible()
        if wanted and (desk.project.latest(Pin) or self._results or desk.jobs.busy(LAB_LANE)):
            desk.jobs.ask(LAB_LANE, "pins", check_pins, done=self._present)

    def _present(self, results: list[PinResult]) -> None:
        self._results = results
        failed = sum(not result.holds for result in results)
        summary = f"{counted(len(results), 'pinned case')}, {failed or 'none'} wrong."
        self._page.summary.setText(summary if results else "")
        self._page.list.show_findings(list(map(self._row, results)))
        title = f"Pins {failed:,}" if failed else "Pins"
        self._panel.name_tab(self._page, title, alarmed=bool(failed))

    def _row(self, result: PinResult) -> Finding:
        place = result.place
        wanted, chosen = (meaning_text(self._desk, it) for it in (result.wanted, result.chosen))
        where = f"{place.number:,} · {place.context}"
        go = partial(go_to_word, self._desk, self._browsing, place)
        if result.holds:
            return Finding(Mark.TICK, "good", f"{chosen}, from {result.origin}", where, go)
        wrong = f"Should be {wanted}, is {chosen} from {result.origin}"
        return Finding(Mark.CROSS, "bad", wrong, where, go)

    def _ask_meaning(self, shown: Shown) -> None:
        desk, at = self._desk, self._desk.selection.english
        if at is None or not self._words.at(at):
            desk.frame.say("Select an English word to pin its meaning.")
            return
        proposals = shown.results.proposals(RuleMeanings.info.name)
        ruled = [each.meaning for each in proposals if at in each.english]
        english = shown.pair.english
        form = Form(
            desk.frame,
            f"Pin the meaning of “{english.forms[at]}”",
            "You will be told whenever the rules give this word another meaning in this sentence.",
            "Pin",
        )
        proposed = [*ruled, *self._words.meanings(at), ""][0]
        meaning = form.add_text("Meaning", proposed, script=desk.script)
        form.ask(lambda: self._pin(shown.pair.id, english.ids[at], meaning()))

    def _pin_listed(self) -> None:
        """A case that the rule breaks is pinned to the meaning that was right."""
        if firing := self._corpus.selected():
            meaning = firing.before if firing.effect is Effect.BREAKS else firing.after
            self._pin(firing.place.sentence_id, firing.place.token, meaning)
        else:
            self._desk.frame.say("Choose a case in the Rules dock's Corpus list to pin it.")

    def _pin(self, sentence_id: int, token: int, meaning: str) -> None:
        name = meaning_text(self._desk, meaning)
        self._desk.record(f"Pin {name}", [(sentence_id, Pin(token, meaning))])
        self._desk.frame.say(
            f"Pinned {name} in sentence {self._browsing.number_of(sentence_id):,}."
        )

    def _unpin(self) -> None:
        if (index := self._page.list.currentIndex()).isValid():
            place = self._results[index.row()].place
            self._desk.record("Remove a pin", [(place.sentence_id, Pin(place.token, None))])
