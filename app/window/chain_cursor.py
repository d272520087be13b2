"""Keeping the chains' page on the pair on view, and moving among its pronouns and words."""

import numpy as np
from PySide6.QtCore import QTimer

from app import chains
from app.window.browsing import Browsing
from app.window.desk import QUERY_LANE, Desk
from models.chains.values import Reference, Spot
from models.corpus.pair import Pair
from models.corpus.places import place_of
from models.phrasing import counted
from models.store.history import Change
from models.store.sqlite import SentenceIds
from widgets.chain_page import ChainPage
from widgets.chain_view import Span

_ROWS_AROUND = 12
_SEARCHED = 2_000
_PAUSE_MS = 30
_CHOOSING = (
    "Go to the antecedent with the arrow keys and press Space, or click it. "
    "With Ctrl, ← and → go by single words; with Shift, they take in more. Esc gives up."
)
_NO_PRONOUN = "→ goes to the next pronoun, and U to the next undecided one."


class ChainCursor:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing = desk, browsing
        self.page = ChainPage(self._load)
        self.view = self.page.view
        self._ids: SentenceIds = np.empty(0, np.int64)
        """Of the document on view."""
        self._title, self._first_number = "", 1
        self._asked: set[int] = set()
        self._wanted: int | None = None
        """The word that the cursor is to be on, once the sentence's pronouns are known."""
        self._pause = QTimer(desk.frame, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.ask)
        self.view.unmarked.connect(self._unmarked)
        self.view.row_wanted.connect(self._go_to_row)
        desk.frame.pages.currentChanged.connect(self._follow)
        desk.shown_changed.connect(self._follow)
        desk.settling.connect(self._pause.stop)
        desk.opened.connect(self._start_afresh)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._reload)

    @property
    def in_use(self) -> bool:
        return self._desk.shown is not None and self._desk.frame.pages.currentWidget() is self.page

    @property
    def reference(self) -> Reference | None:
        return self.view.reference_at(self.view.here)

    def _load(self, rows: range) -> list[Pair]:
        return self._desk.project.pairs(self._ids[rows.start : rows.stop].tolist())

    def _row_of(self, sentence_id: int) -> int | None:
        return place_of(self._ids, sentence_id)

    def _number_of(self, sentence_id: int) -> int:
        return self._first_number + (self._row_of(sentence_id) or 0)

    def _clear(self) -> None:
        self._ids, self._asked = self._ids[:0], set()
        self.view.show_rows(0, 1, self._desk.script)
        self.view.show_chains({}, ())

    def _start_afresh(self) -> None:
        self._clear()
        self._follow()

    def _changed(self, change: Change) -> None:
        if change.documents or change.regrouped:
            self._start_afresh()
        else:
            self._reload()

    def _reload(self) -> None:
        if self.in_use and len(self._ids):
            view, here = self.view, self.view.here
            view.show_rows(len(self._ids), self._first_number, self._desk.script)
            count = len(view.pair(here.row).hindi.forms)
            self._place(Span(here.row, tuple(at for at in here.tokens if at < count)))
            self.ask()

    def _follow(self) -> None:
        """Spends nothing while another page is up."""
        desk = self._desk
        if not (self.in_use and desk.shown):
            self._clear()
            self.page.summary.clear()
            self.page.show_advice("Import a text to see its chains.")
            return
        current = desk.shown.pair.id
        if (row := self._row_of(current)) is None:
            document = desk.project.document_of(current)
            self._clear()
            self._ids = desk.project.sentence_ids(document.id)
            if (row := self._row_of(current)) is None:
                return  # It was just replaced, and the pair in its place is about to be shown.
            self._first_number = self._browsing.number_of(self._ids[0])
            self._title = f"{document.name} · {counted(len(self._ids), 'sentence')}"
            self.page.summary.setText(self._title)
            self.view.show_rows(len(self._ids), self._first_number, desk.script)
        elif row == self.view.here.row:
            return
        self._wanted = self._wanted or 0
        self._settle(row)

    def _settle(self, row: int) -> None:
        """On the pronoun at the word that is wanted, or the next."""
        view, wanted = self.view, self._wanted or 0
        ahead = [it.phrase for it in view.references(row) if it.phrase.tokens[-1] >= wanted]
        if view.pair(row).id in view.contexts:
            self._wanted = None
        self._place(Span(row, ahead[0].tokens if ahead else ()))

    def _place(self, here: Span, pointer: Span | None = None) -> None:
        self.view.place(here, pointer)
        pair, page = self.view.pair(here.row), self.page
        if pointer:
            page.show_advice(_CHOOSING)
        elif reference := self.reference:
            page.show_reference(reference, self._desk.script, self._number_of)
        elif pair.id not in self.view.contexts:
            page.show_advice("Resolving…")
        elif here.tokens:
            page.show_advice(f"L ties these words to others in the text. {_NO_PRONOUN}")
        else:
            page.show_advice(f"This sentence has no pronoun. {_NO_PRONOUN}")

    def _unmarked(self) -> None:
        on_view = self._ids[self.view.rows_on_view()].tolist()
        if not (self._asked.issuperset(on_view) or self._pause.isActive()):
            self._pause.start()

    def ask(self) -> None:
        """For the chains around the cursor and of the rows on view."""
        if self.in_use and len(self._ids):
            rows = {self.view.here.row, *self.view.rows_on_view()}
            around = (self._ids[max(0, row - _ROWS_AROUND) : row + _ROWS_AROUND] for row in rows)
            self._asked = {id_ for ids in around for id_ in ids.tolist()}
            ids = sorted(self._asked)
            self._desk.jobs.ask(QUERY_LANE, "chains", chains.marks, ids, done=self._arrive)

    def _arrive(self, marks: chains.Marks) -> None:
        if not (self.in_use and len(self._ids)):
            return
        view = self.view
        view.show_chains(marks.contexts, marks.chains)
        model = f"resolver trained on {counted(marks.taught, 'pronoun')}"
        self.page.summary.setText(f"{self._title} · {model}" if marks.taught else self._title)
        if self._wanted is None or view.pointer:
            self._place(view.here, view.pointer)
        else:
            self._settle(view.here.row)

    def go_to(self, span: Span) -> None:
        self._wanted = None
        self._place(span)
        if self._desk.shown and (id_ := int(self._ids[span.row])) != self._desk.shown.pair.id:
            self._desk.show(id_)

    def _go_to_row(self, row: int) -> None:
        if self.view.pointer:
            count = len(self.view.pair(row).hindi.forms)
            at = min(max(self.view.pointer.tokens, default=0), count - 1)
            self.point(self.view.span_at(row, at) if count else Span(row, ()))
        else:
            self._desk.show(int(self._ids[row]))

    def point(self, span: Span | None) -> None:
        self._place(self.view.here, span)

    def step_word(self, step: int, *, by_phrase: bool = False) -> None:
        view = self.view
        row, tokens = view.pointer or view.here
        at = (tokens[-1] if step > 0 else tokens[0]) + step if tokens else min(step, 0)
        if not 0 <= at < len(view.pair(row).hindi.forms):
            if not 0 <= (row := row + step) < len(self._ids):
                return
            at = 0 if step > 0 else len(view.pair(row).hindi.forms) - 1
        span = view.span_at(row, at) if view.pair(row).hindi.forms else Span(row, ())
        if span.tokens and not (by_phrase or view.reference_at(span)):
            span = Span(row, (at,))
        (self.point if view.pointer else self.go_to)(span)

    def extend(self, step: int) -> None:
        row, tokens = self.view.pointer or self.view.here
        at = (tokens[-1] if step > 0 else tokens[0]) + step if tokens else -1
        if 0 <= at < len(self.view.pair(row).hindi.forms):
            span = Span(row, tuple(sorted((*tokens, at))))
            (self.point if self.view.pointer else self.go_to)(span)

    def step(self, step: int) -> None:
        """To the next pronoun or, while an antecedent is being chosen, the next phrase."""
        if self.view.pointer:
            self.step_word(step, by_phrase=True)
        else:
            self.seek(forward=step > 0, undecided=False)

    def seek(self, *, forward: bool = True, undecided: bool = True, leave: bool = False) -> None:
        """With `leave`, the rest of this sentence is passed over."""
        view, (row, tokens), step = self.view, self.view.here, 1 if forward else -1
        start = row
        while 0 <= row < len(self._ids) and (context := view.contexts.get(int(self._ids[row]))):
            for stop in chains.stops(context, undecided=undecided)[::step]:
                passed = leave or (tokens and (stop.tokens[0] - tokens[0]) * step <= 0)
                if row != start or not passed:
                    self.go_to(Span(row, stop.tokens))
                    return
            row += step
        place, corpus = self._first_number - 1 + row, self._browsing.ids
        ahead = (corpus[place:] if forward else corpus[: place + 1][::-1])[:_SEARCHED].tolist()
        what, origin = "undecided pronoun" if undecided else "pronoun", self._desk.shown

        def arrive(found: Spot | None) -> None:
            shown = self._desk.shown
            if not (self.in_use and shown and origin and shown.pair.id == origin.pair.id):
                return
            if found:
                self._wanted = found[1]
                self._desk.show(found[0])
            elif len(ahead) == _SEARCHED:
                self._desk.show(ahead[-1])
                self._desk.frame.say(f"There was no {what} in these {_SEARCHED:,} sentences.")
            else:
                self._desk.frame.say(f"There is no {what} {'after' if forward else 'before'} this.")

        self._desk.jobs.ask(
            QUERY_LANE, "pronoun", chains.first_stop, ahead, undecided, forward, done=arrive
        )
