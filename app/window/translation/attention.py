"""The Attention tab: the heat map of the sentence on view."""

from functools import partial

from app.translation import columns
from app.window.browsing import Browsing
from app.window.translation.page import LANE, TranslationPage
from models.alignment.standing import linked_cells
from models.resources.suggestions import Suggestions
from models.text.scripts import show
from models.translation.protocol import LONGEST, Example, Reading
from widgets.attention_panel import AttentionPanel
from widgets.heat_map import Heat

_KEY = "Each Hindi word's row shows where the network looked. Rings mark the links as they stand."


class AttentionTab:
    def __init__(self, page: TranslationPage, browsing: Browsing) -> None:
        self._page, self._desk, desk = page, page.desk, page.desk
        self._asked: object = None
        self._reading: Reading | None = None
        self.panel = panel = AttentionPanel()
        page.add_tab("Attention", panel, "Attention on this sentence", "")
        # The Go menu's own, so that these keys turn the sentence here too.
        for action in browsing.page.actions():
            if action.text() in ("Next sentence", "Previous sentence"):
                panel.addAction(action)
        panel.form.activated.connect(self._refresh)
        page.systems_changed.connect(self._choose_trained)
        for signal in (page.looked_at, desk.shown_changed):
            signal.connect(self._refresh)

    def _choose_trained(self) -> None:
        trained = [each.kind for each in self._page.in_use if each.kind.attends]
        if trained and self.panel.form.value() not in trained:
            self.panel.form.choose(trained[0])
        self._refresh()

    def _refresh(self) -> None:
        if not self._page.is_on_view(self.panel):
            return
        shown, kind = self._desk.shown, self.panel.form.value()
        training = next((each for each in self._page.in_use if each.kind == kind), None)
        if not (shown and training):
            self._asked = self._reading = None
            self._say(f"Train {kind.title} under Systems to see its attention.")
        elif (wanted := (shown.results.text, training.version)) != self._asked:
            self._asked, self._reading = wanted, None
            self._say("Reading…")
            example = Example(shown.pair.english.forms, hindi=shown.pair.hindi.forms)
            done = partial(self._arrived, wanted)
            self._desk.jobs.ask(LANE, "attention", columns.reading, kind, example, done=done)
        elif self._reading and (weights := self._reading.attention) is not None:
            pair = shown.pair
            hindi = [show(form, shown.script) for form in pair.hindi.forms]
            linked = set(linked_cells(pair, shown.results.proposals(Suggestions.info.name)))
            self.panel.map.show_heat(Heat(pair.english.forms, hindi, weights, linked))

    def _say(self, message: str) -> None:
        self.panel.about.clear()
        self.panel.map.show_heat(Heat(), message)

    def _arrived(self, wanted: object, answer: tuple[Reading, bool] | str) -> None:
        if wanted != self._asked:
            return
        if isinstance(answer, str):
            self._say(answer)
        elif answer[0].attention is None:
            self._say(f"A network reads only pairs with 1 to {LONGEST} tokens on each side.")
        else:
            self._reading, trained_on = answer
            self.panel.about.setText(_KEY + " It was trained on this sentence." * trained_on)
            self._refresh()
