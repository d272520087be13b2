"""The linguist's decisions on the links of the pair on view."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from app.window.browsing import Browsing
from app.window.cursor import Cursor
from app.window.desk import Desk
from models.alignment.standing import LinkState
from models.corpus.annotating import accept_sentence, confirm, reject, token_ids
from models.corpus.decisions import BadPair, Note, PairDecision, Reopen, WrongReference
from models.corpus.pair import Language, Link
from models.errors import SangamError
from widgets.forms import Form
from widgets.grid_cells import Cell
from widgets.shown import Shown

_LONGEST_NAME = 40
_ON_THEIR_WAY = "The suggestions for this sentence are still on their way."


def pair_action(
    desk: Desk,
    browsing: Browsing,
    menu: str,
    text: str,
    run: Callable[[Shown], object],
    keys: str | Sequence[str],
) -> QAction:
    """An action on the pair on view. Its keys stay out of text fields."""

    def act() -> None:
        if desk.shown:
            run(desk.shown)

    return desk.frame.add_action(menu, text, act, keys, within=(browsing.page, browsing.list.table))


def link_name(shown: Shown, link: Link) -> str:
    sides = (shown.phrase(language, link.side(language)) for language in Language)
    return " – ".join(side[:_LONGEST_NAME] for side in sides if side)


class Annotating:
    def __init__(self, desk: Desk, browsing: Browsing, cursor: Cursor) -> None:
        self._desk, self._browsing, self._cursor = desk, browsing, cursor
        desk.shown_changed.connect(self._end_waiting)
        page = browsing.page
        page.pair_view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        page.pair_view.customContextMenuRequested.connect(
            lambda point: desk.frame.menus["Annotate"].popup(page.pair_view.mapToGlobal(point))
        )
        for text, run, keys, button in (
            ("Accept sentence", self._accept_sentence, ("Enter", "Return"), "Accept sentence"),
            ("Confirm", self._confirm, "Space", "Confirm"),
            ("Reject or unlink", self._reject, ("X", "Del"), "Reject"),
            ("Link", lambda shown: self._link(shown, desk.selection.link()), "L", "Link"),
            ("Add to the link", self._add, ("A", "+"), "Add"),
            ("No counterpart", self._no_counterpart, "N", "No counterpart"),
            ("Make undecided again", self._reopen, "Backspace", ""),
            ("Wrong reference…", self._wrong_reference, "W", ""),
            ("Bad pair", self._bad_pair, "B", ""),
            ("Note…", self._note, "M", ""),
        ):
            action = pair_action(desk, browsing, "Annotate", text, run, keys)
            # A key held down must not run through the corpus deciding.
            action.setAutoRepeat(False)
            if button:
                page.add_key(action, button)
        page.pair_view.link_drawn.connect(lambda link: self._by_mouse(self._link, link))
        page.grid.cell_clicked.connect(lambda cell: self._by_mouse(self._adopt, cell))

    def _by_mouse(self, run: Callable[..., object], value: object) -> None:
        self._desk.frame.attempt(lambda: run(self._desk.shown, value, advance=False))

    def _record(self, shown: Shown, name: str, *made: PairDecision) -> None:
        self._desk.record(name, [(shown.pair.id, decision) for decision in made])

    def _current_link(self, shown: Shown) -> Link | None:
        selection = self._desk.selection
        standing = shown.link_at(selection.language, selection.cursor(selection.language))
        return standing.link if standing else None

    def _active_side(self) -> Link:
        selection = self._desk.selection
        chosen = selection.chosen(selection.language)
        return Link(chosen, ()) if selection.language is Language.ENGLISH else Link((), chosen)

    def _link(self, shown: Shown, link: Link, *, advance: bool = True) -> None:
        if not (link.english or link.hindi):
            return
        if link not in shown.pair.annotation.links or link in shown.pair.annotation.in_bulk:
            verb = "Link" if link.english and link.hindi else "No counterpart for"
            self._record(shown, f"{verb} {link_name(shown, link)}", confirm(shown.pair, link))
        if advance and link.english:
            self._cursor.advance()
        else:
            self._desk.select_word(
                link.english[0] if link.english else self._desk.selection.english
            )

    def _adopt(self, shown: Shown, cell: Cell, *, advance: bool = True) -> None:
        """Adopting a cell again takes its next alternative."""
        taken = [at for at, link in enumerate(cell.offers) if link in shown.pair.annotation.links]
        offer = cell.offers[(taken[0] + 1) % len(cell.offers) if taken else 0]
        self._link(shown, offer, advance=advance and len(cell.offers) == 1)

    def _confirm(self, shown: Shown) -> None:
        """Confirms what the linguist is looking at: a cell, their own choice, or the suggestion."""
        selection, cell = self._desk.selection, self._browsing.page.grid.focused_cell()
        standing = shown.link_at(Language.ENGLISH, selection.english)
        if selection.marked or selection.language is Language.HINDI:
            self._link(shown, selection.link())
        elif cell is not None:
            if cell.offers:
                self._adopt(shown, cell)
        elif standing and standing.state is LinkState.DISPUTED:
            self._desk.frame.say("Annotators differ here. Compare them with Ctrl+8, or link anew.")
        elif standing and standing.state is LinkState.WRONG_REFERENCE:
            self._cursor.advance()
        elif standing or self._has_suggestions(shown):
            self._link(shown, standing.link if standing else self._active_side())

    def _has_suggestions(self, shown: Shown) -> bool:
        """Until they have come, a word with no link must not pass for one with no counterpart."""
        if not shown.results.analysed:
            self._desk.frame.say(_ON_THEIR_WAY)
        return shown.results.analysed

    def _end_waiting(self) -> None:
        shown, bar = self._desk.shown, self._desk.frame.statusBar()
        if shown and shown.results.analysed and bar.currentMessage() == _ON_THEIR_WAY:
            bar.clearMessage()

    def _accept_sentence(self, shown: Shown) -> None:
        if not shown.pair.annotation.bad_pair:
            if not self._has_suggestions(shown):
                return
            if made := accept_sentence(shown.pair, shown.links):
                name = f"Accept sentence {self._browsing.number_of(shown.pair.id)}"
                self._record(shown, name, *made)
        self._browsing.next_unfinished()

    def _reject(self, shown: Shown) -> None:
        if link := self._current_link(shown):
            self._record(shown, f"Reject {link_name(shown, link)}", reject(shown.pair, link))

    def _add(self, shown: Shown) -> None:
        """Adds a Hindi word to the English word's link, or an English word to the one before."""
        selection = self._desk.selection
        standing = shown.link_at(Language.ENGLISH, selection.english)
        if selection.language is Language.HINDI and not (standing and standing.link.hindi):
            standing = shown.link_at(Language.HINDI, selection.hindi)
        elif selection.language is Language.ENGLISH and selection.english:
            standing = shown.link_at(Language.ENGLISH, selection.english - 1)
        old = standing.link if standing else Link((), ())
        new = selection.link()
        hindi = new.hindi if selection.language is Language.HINDI or not old.hindi else ()
        link = Link(
            tuple(sorted({*old.english, *new.english})), tuple(sorted({*old.hindi, *hindi}))
        )
        self._link(shown, link)

    def _no_counterpart(self, shown: Shown) -> None:
        self._link(shown, self._active_side())

    def _reopen(self, shown: Shown) -> None:
        link = self._current_link(shown) or self._active_side()
        name = f"Reopen {link_name(shown, link)}"
        self._record(shown, name, Reopen(*token_ids(shown.pair, link)))

    def _bad_pair(self, shown: Shown) -> None:
        bad = not shown.pair.annotation.bad_pair
        self._record(shown, "Mark bad pair" if bad else "Unmark bad pair", BadPair(bad))

    def _note(self, shown: Shown) -> None:
        form = Form(self._desk.frame, "Note on this sentence")
        note = form.add_text("Note", shown.pair.annotation.note, long=True)

        def save() -> None:
            if note() != shown.pair.annotation.note:
                self._record(shown, "Edit note", Note(note()))

        form.ask(save)

    def _wrong_reference(self, shown: Shown) -> None:
        selection = self._desk.selection
        standing = shown.link_at(Language.ENGLISH, selection.english)
        if selection.marked or selection.language is Language.HINDI:
            link = selection.link()
        else:
            link = standing.link if standing else self._active_side()
        form = Form(
            self._desk.frame,
            "Wrong reference",
            f"The translation is wrong at “{link_name(shown, link)}”. Nothing will be learnt "
            "from these words.",
        )
        intended = standing.intended if standing else ""
        meaning = form.add_text("It should be", intended, script=shown.script)

        def save() -> None:
            if not meaning():
                raise SangamError("Type the Hindi that was intended.")
            decision = WrongReference(*token_ids(shown.pair, link), meaning())
            self._record(shown, f"Wrong reference {link_name(shown, link)}", decision)

        form.ask(save)
