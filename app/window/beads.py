"""The sentence editor: correcting which sentences make a pair."""

from collections.abc import Callable, Sequence

import numpy as np

from app import realigning
from app.window.browsing import Browsing
from app.window.desk import Desk
from models.corpus import beads
from models.corpus.decisions import ConfirmBead, DoubtfulBead
from models.corpus.drafts import Draft
from models.corpus.pair import Pair
from models.errors import SangamError
from models.store.sqlite import SentenceIds
from widgets.bead_page import BeadPage
from widgets.bead_rows import BeadRow

_MENU = "Sentence alignment"


class Beads:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.page = BeadPage(self._load)
        self.view = self.page.view
        self._ids: SentenceIds = np.empty(0, np.int64)
        """Of the document on view."""
        self._stale = True
        frame.add_page("Side by side", self.page, "Ctrl+3")
        frame.menus["Edit"].addSeparator()
        frame.add_submenu("Edit", _MENU)
        self._add("Next doubtful pair", lambda: self._seek(forward=True), "N", "Next doubtful")
        self._add("Previous doubtful pair", lambda: self._seek(forward=False), "Shift+N")
        self._add("Confirm the pair", self._confirm, ("Enter", "Return", "Space"), "Confirm")
        self._add("Other side", self.view.switch_side, "Tab")
        self._add("Split the pair", self._split, "S", "Split")
        self._add("Merge with the next pair", self._merge, "M", "Merge")
        self._add("Move the first sentence up", self._shift_up, "Ctrl+Up", "Move up")
        self._add("Move the last sentence down", self._shift_down, "Ctrl+Down", "Move down")
        self._add("Swap this side with the next pair's", self._swap, "X", "Swap")
        self._add("Realign from here to the end", self._realign, "Shift+R", "Realign the rest")
        self.view.row_wanted.connect(lambda row: desk.show(int(self._ids[row])))
        self.view.activated.connect(lambda: frame.show_page(browsing.page))
        frame.pages.currentChanged.connect(self._follow)
        desk.shown_changed.connect(self._follow)
        desk.settling.connect(self._forget)
        for signal in (desk.opened, desk.changed, desk.script_changed):
            signal.connect(self._renew)

    def show(self) -> None:
        self._desk.frame.show_page(self.page)

    def _add(
        self, text: str, run: Callable[[], object], keys: str | Sequence[str], button: str = ""
    ) -> None:
        frame = self._desk.frame

        def act() -> None:
            if self._desk.shown:
                try:
                    run()
                except SangamError as error:
                    frame.say(str(error))

        action = frame.add_action(_MENU, text, act, keys, within=(self.page,))
        if button:
            self.page.add_button(action, button)

    def _load(self, rows: range) -> list[BeadRow]:
        project, ids = self._desk.project, self._ids[rows.start : rows.stop].tolist()
        confirmed = dict(project.sentence_decisions(ConfirmBead, ids))
        doubted = dict(project.sentence_decisions(DoubtfulBead, ids))
        return [
            BeadRow(pair, pair.id in doubted and pair.id not in confirmed, pair.id in confirmed)
            for pair in project.pairs(ids)
        ]

    def _forget(self) -> None:
        self._stale = True

    def _renew(self) -> None:
        self._forget()
        self._follow()

    def _follow(self) -> None:
        """Shows the pair on view, but spends nothing while another page is up."""
        desk = self._desk
        if desk.shown is None or desk.frame.pages.currentWidget() is not self.page:
            self._ids = self._ids[:0]
            self.view.show_rows(0, 1, desk.script)
            self.page.show_counts("", 0, 0, 0)
            return
        current = desk.shown.pair.id
        if self._stale or current not in self._ids:
            document, doubtful = desk.project.document_of(current), desk.project.doubtful_ids()
            self._ids, self._stale = desk.project.sentence_ids(document.id), False
            first = self._browsing.number_of(self._ids[0]) if len(self._ids) else 1
            self.view.show_rows(len(self._ids), first, desk.script)
            here = int(np.isin(doubtful, self._ids).sum())
            self.page.show_counts(document.name, len(self._ids), here, len(doubtful) - here)
        elif self._ids[self.view.row] == current:
            return
        for row in np.flatnonzero(self._ids == current):
            self.view.set_row(int(row))

    def _neighbour(self, step: int) -> Pair | None:
        row = self.view.row + step
        return self.view.bead(row).pair if 0 <= row < len(self._ids) else None

    @property
    def _current(self) -> Pair:
        return self.view.bead(self.view.row).pair

    def _next(self) -> Pair:
        if pair := self._neighbour(1):
            return pair
        raise SangamError("This is the last pair of its document.")

    def _seek(self, *, forward: bool) -> None:
        ids, here = self._browsing.ids, self._browsing.number_of(self._current.id)
        ahead = np.roll(ids, -here) if forward else np.roll(ids, 1 - here)[::-1]
        ahead = ahead[np.isin(ahead, self._desk.project.doubtful_ids())]
        if not len(ahead):
            raise SangamError("No pair is doubtful. Press Ctrl+1 to link the words.")
        self._desk.show(int(ahead[0]))

    def _confirm(self) -> None:
        """Goes on to the next doubtful pair if this was one, and else to the next pair."""
        bead = self.view.bead(self.view.row)
        if not bead.confirmed:
            self._desk.record("Confirm a pair", [(bead.pair.id, ConfirmBead())])
        if bead.doubtful:
            self._seek(forward=True)
        elif following := self._neighbour(1):
            self._desk.show(following.id)

    def _regroup(self, name: str, old: Sequence[Pair | None], drafts: list[Draft], at: int) -> None:
        """`at` is the draft that the cursor is to be on."""
        desk = self._desk
        change = realigning.regroup(desk.project, name, [each for each in old if each], drafts)
        desk.cache.index(desk.project.pairs(change.sentence_ids))
        desk.announce(change)
        desk.show(change.sentence_ids[at])

    def _split(self) -> None:
        pair = self._current
        self._regroup("Split a pair", [pair], beads.split(pair, self.view.cuts), 0)

    def _merge(self) -> None:
        old = self._current, self._next()
        self._regroup("Merge two pairs", old, beads.merge(*old), 0)

    def _shift_up(self) -> None:
        old, language = (self._neighbour(-1), self._current), self.view.language
        drafts = beads.shift_up(*old, language, self.view.cuts.get(language))
        self._regroup(f"Move {language.title()} up", old, drafts, -1)

    def _shift_down(self) -> None:
        old, language = (self._current, self._neighbour(1)), self.view.language
        drafts = beads.shift_down(*old, language, self.view.cuts.get(language))
        self._regroup(f"Move {language.title()} down", old, drafts, 0)

    def _swap(self) -> None:
        old, language = (self._current, self._next()), self.view.language
        self._regroup(f"Swap the {language.title()}", old, beads.swap(*old, language), 0)

    def _realign(self) -> None:
        desk = self._desk

        def done(outcome: realigning.Realigned) -> None:
            if outcome.change:
                desk.announce(outcome.change)
            desk.frame.say(outcome.summary())

        desk.write_in_job("Realign", realigning.realign_file, self._current.id, True, done=done)
