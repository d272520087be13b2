"""The lexicon page: adding entries, and accepting, rejecting or rewording any."""

from collections.abc import Callable, Sequence
from functools import partial

from app import entries
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import QUERY_LANE, Desk
from models.corpus.decisions import LexiconChange
from models.corpus.pair import Language
from models.lexicon.citing import citation
from models.lexicon.entries import COMPARABLE, TERMS, EntryStatus, LexiconEntry
from models.lexicon.review import VERDICTS, Listing, action_name, rewording, typed_entry
from models.store.history import Change
from widgets.forms import Form
from widgets.lexicon_page import LexiconPage
from widgets.shown import Shown

_ALL = "Every entry that passes the filter"
_EXPLANATION = (
    "With a domain it is a term, and shows in the Glossary column. With none it comes first in "
    "the Dictionary column."
)


class Lexicon:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, frame = desk, desk.frame
        self.page = page = LexiconPage()
        frame.add_page("Lexicon", page, "Ctrl+4")
        pair_action(desk, browsing, "Lexicon", "Add this word…", self._add_word, "D")
        new = frame.add_action("Lexicon", "New entry…", self.ask_entry, "Ins", within=(page,))
        frame.menus["Lexicon"].addSeparator()
        for text, run, keys in (
            ("Accept entry", partial(self._judge, "Accept"), ("Space", "Return", "Enter")),
            ("Reject entry", partial(self._judge, "Reject"), "X"),
            ("Edit entry…", self._edit, ("E", "F2")),
            ("Remove entry", partial(self._judge, "Remove"), "Del"),
        ):
            act = partial(self._if_any, run)
            action = frame.add_action("Lexicon", text, act, keys, within=(page.table,))
            page.add_button(action, text.split()[0])
        page.add_button(new, "New")
        frame.add_submenu("Lexicon", _ALL)
        for verb in VERDICTS:
            act = partial(self._if_any, partial(self._judge_all, verb))
            frame.add_action(_ALL, verb, act, within=(page,))
        frame.menus["Lexicon"].addSeparator()
        browsing.searches[page] = page.search
        page.filter_changed.connect(partial(self._query, 0))
        page.table.doubleClicked.connect(lambda: frame.attempt(self._edit))
        page.table.selectionModel().currentRowChanged.connect(self._point_at_entry)
        frame.pages.currentChanged.connect(lambda: self._query())
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._script_changed)
        desk.entries_wanted.connect(self._show_source)

    def _opened(self) -> None:
        self.page.set_filter()
        self.page.show_listing(Listing(), 0)
        self._script_changed()

    def _script_changed(self) -> None:
        self.page.script = self._desk.script
        self.page.table.viewport().update()
        self._query()

    def _changed(self, change: Change) -> None:
        if change.touches(LexiconChange):
            self._query()

    def _show_source(self, source: str) -> None:
        proposed = source in (TERMS, COMPARABLE)
        self.page.set_filter(EntryStatus.PROPOSED if proposed else None, source or None)
        self.page.await_listing()
        self._desk.frame.show_page(self.page)
        self._query(0, with_examples=source == TERMS)

    def _query(self, row: int | None = None, *, with_examples: bool = False) -> None:
        """With no row, the cursor stays where it is when the answer comes."""
        desk, page = self._desk, self.page

        def show(listing: Listing) -> None:
            page.show_listing(listing, max(page.row(), 0) if row is None else row)
            if with_examples and listing.entries:
                desk.concordance_wanted.emit(listing.entries[0].english, listing.entries[0].hindi)

        if desk.is_open and desk.frame.pages.currentWidget() is page:
            desk.jobs.ask(QUERY_LANE, "entries", entries.listing, page.entry_filter(), done=show)

    def _point_at_entry(self) -> None:
        if entry := self.page.rows.at(self.page.table.currentIndex()):
            self._desk.entry_in_view.emit(entry.english, entry.hindi)

    def _if_any(self, run: Callable[[], object]) -> None:
        if self.page.chosen_rows():
            run()

    def _judge(self, verb: str) -> None:
        page, chosen = self.page, self.page.chosen_rows()
        listed = list(page.rows.rows)
        changes = [VERDICTS[verb](listed[row]) for row in chosen]
        self._record(verb, changes)
        # The next key may come before the new listing, and must find the next entry.
        for row in reversed(chosen):
            del listed[row]
        stays = [c.entry for c in changes if c.present and page.entry_filter().select([c.entry])]
        in_place = stays and page.rows.rows[chosen[0]].status is not EntryStatus.PROPOSED
        listed[chosen[0] : chosen[0]] = stays if in_place else []
        page.show_entries(listed, chosen[0] + (len(stays) if in_place else 0))

    def _judge_all(self, verb: str) -> None:
        desk = self._desk

        def done(change: Change) -> None:
            desk.announce(change)
            desk.frame.say(f"Done: {change.name}")

        desk.write_in_job(verb, entries.judge_all, verb, self.page.entry_filter(), done=done)

    def _add_word(self, shown: Shown) -> None:
        selection, analysis = self._desk.selection, shown.results.analysis
        standing = shown.link_at(Language.ENGLISH, selection.english)
        own = selection.marked or selection.language is Language.HINDI
        link = standing.link if standing and not own else selection.link()
        if analysis:
            sides = citation(analysis.english, link.english), citation(analysis.hindi, link.hindi)
        else:
            sides = shown.pair.english.phrase(link.english), shown.pair.hindi.phrase(link.hindi)
        evidence = shown.pair.english.text
        self.ask_entry(sides[0], sides[1] if standing or own else "", evidence)

    def ask_entry(self, english: str = "", hindi: str = "", evidence: str = "") -> None:
        self._ask(
            "New entry",
            LexiconEntry(english, hindi, evidence=evidence),
            lambda entry: self._record("Add", [LexiconChange(entry)]),
        )

    def _edit(self) -> None:
        if old := self.page.rows.at(self.page.table.currentIndex()):
            self._ask("Edit entry", old, lambda new: self._record("Edit", rewording(old, new)))

    def _ask(self, title: str, entry: LexiconEntry, save: Callable[[LexiconEntry], None]) -> None:
        form = Form(self._desk.frame, title, _EXPLANATION)
        english = form.add_text("English", entry.english)
        hindi = form.add_text("Hindi", entry.hindi, script=self._desk.script)
        domain = form.add_text("Domain", entry.domain)
        form.ask(lambda: save(typed_entry(entry, english(), hindi(), domain())))

    def _record(self, verb: str, changes: Sequence[LexiconChange]) -> None:
        name = action_name(verb, changes[-1:] if verb == "Edit" else changes)
        self._desk.record(name, [(None, change) for change in changes])
