"""The concordance dock: searching, following the lexicon, and deciding on many links at once."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDockWidget, QWidget

from app import bulk, concordance, queries
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import LIVE_LANE, QUERY_LANE, Desk
from app.window.paths import ask_where_to_save
from app.window.resources import ALIGNING
from models.corpus.decisions import CorrectWord, Edit
from models.corpus.pair import Language
from models.errors import SangamError
from models.lexicon.concordance.judging import Judged
from models.lexicon.concordance.lines import Line, Standing
from models.lexicon.concordance.query import Query
from models.phrasing import counted
from models.store.history import Change
from models.store.sqlite import SentenceIds
from widgets.concordance_panel import ConcordancePanel
from widgets.shown import Selection, Shown

MOST_LINES = 20_000

_TOPIC = "concordance"
_EXPORTING = "Exporting the concordance"
_IDS_SENT = 4_000
_REDRAW_MS = 400
# More would stall the window while their sentences are replayed.
_MOST_LINES_AT_ONCE = 100
_ALIGNED_AT_ONCE = 8
_LINKLESS = (Standing.UNLINKED, Standing.UNALIGNED)
_LONGEST_NAME = 40
_NO_IDS: SentenceIds = np.empty(0, np.int64)

_MENU = "Concordance"


class ConcordanceDock:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.panel = panel = ConcordancePanel()
        self.dock = frame.add_dock(
            "Concordance", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+Shift+F"
        )
        self._query: Query | None = None
        """With its language, once the first page has come."""
        self._found: dict[int, list[Line]] = {}
        self._count = 0
        self._unread = _NO_IDS
        self._touched: set[int] = set()
        """Sentences whose decisions have changed since they were last read."""
        self._to_align: list[int] = []
        self._covered: tuple[QDockWidget, QWidget] | None = None
        """The dock that asked for examples and is now behind this one, with its list."""
        self._in_front = self._stale = self._cut_short = False
        self._redraw = QTimer(frame, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._draw)
        self._add_actions()
        panel.query_changed.connect(self._search)
        panel.table.activated.connect(self._go_to_sentence)
        self.dock.visibilityChanged.connect(self._visibility_changed)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.results_changed.connect(self._results_changed)
        desk.script_changed.connect(self._script_changed)
        desk.concordance_wanted.connect(self._show_examples)
        desk.entry_in_view.connect(self._follow)

    def _add_actions(self) -> None:
        frame, panel = self._desk.frame, self.panel
        frame.menus["Lexicon"].addSeparator()
        frame.add_submenu("Lexicon", _MENU)
        pair_action(self._desk, self._browsing, _MENU, "Look up this word", self._look_up, "K")
        for verb, keys in (("Confirm", "Space"), ("Reject", ("X", "Del"))):
            action = frame.add_action(
                _MENU,
                f"{verb} in the chosen lines",
                partial(self._judge, verb == "Confirm"),
                keys,
                within=(panel.table,),
            )
            action.setAutoRepeat(False)
            panel.add_button(action, verb)
        frame.add_action(_MENU, "Go back", self._go_back, "Esc", within=(panel,), only_moves=True)
        self._browsing.searches[panel] = panel.search
        frame.add_action("Export", "Concordance…", self._export)

    def _visibility_changed(self, visible: bool) -> None:
        """A dock behind another's tab counts as visible to Qt, but not to this signal."""
        self._in_front = visible
        if not visible:
            self._covered = None
        if visible and self._desk.is_open:
            if self._stale:
                self._search()
            elif not self.panel.search.text():
                self._desk.jobs.ask(QUERY_LANE, _TOPIC, concordance.get_ready, done=lambda _: None)

    def _opened(self) -> None:
        self.panel.suggest("", None, "")
        self._search()

    def _script_changed(self) -> None:
        """Hindi in the search field is typed again, so that it still means the same."""
        query, script = self._query, self._desk.script
        if query and query.language is Language.HINDI:
            self.panel.search.setText(query.retyped(script))
        self._search()

    def _show_examples(self, english: str, hindi: str) -> None:
        frame = self._desk.frame
        focus = frame.focusWidget()
        self._seek_entry(english, hindi)
        self.dock.show()
        self.dock.raise_()
        # The keys must not stay with a list that can no longer be seen.
        for dock in frame.tabifiedDockWidgets(self.dock):
            if focus and dock.isAncestorOf(focus):
                self._covered = dock, focus
                self.panel.table.setFocus()

    def _go_back(self) -> None:
        frame = self._desk.frame
        if self._covered:
            dock, focus = self._covered
            frame.show_dock(dock)
            focus.setFocus()
        else:
            frame.pages.currentWidget().setFocus()

    def _follow(self, english: str, hindi: str) -> None:
        if self._in_front:
            self._seek_entry(english, hindi)

    def _export(self) -> None:
        desk, query = self._desk, self.panel.query(self._desk.script)
        if query is None:
            raise SangamError("Search the concordance first (Ctrl+Shift+F).")

        def done(count: int) -> None:
            desk.frame.say(f"Exported {counted(count, 'line')}.")

        ask_where_to_save(
            desk,
            "Export the concordance",
            "{project}-concordance.tsv",
            lambda path: desk.jobs.start(_EXPORTING, concordance.save, query, path, done=done),
        )

    def _look_up(self, shown: Shown) -> None:
        language = self._desk.selection.language
        if chosen := self._desk.selection.chosen(language):
            text = shown.phrase(language, tuple(range(chosen[0], chosen[-1] + 1)))
            self._seek(text, language)
            self._desk.frame.show_dock(self.dock)
            self.panel.table.setFocus()

    def _seek_entry(self, word: str, counterpart: str) -> None:
        """The word is English, unless it is in Devanagari, as in a pasted list of words."""
        self._seek(word, Query(word).languages()[0], counterpart)

    def _seek(self, text: str, language: Language, counterpart: str = "") -> None:
        self.panel.suggest(text, language, counterpart)
        self._search()

    def _search(self) -> None:
        desk = self._desk
        query = self.panel.query(desk.script) if desk.is_open else None
        self._query, self._found, self._count, self._unread = None, {}, 0, _NO_IDS
        self._stale, self._cut_short = bool(query and not self._in_front), False
        self._touched, self._to_align = set(), []
        self._redraw.stop()
        self.panel.begin(query)
        if query and self._in_front:
            desk.jobs.ask(QUERY_LANE, _TOPIC, concordance.start, query, done=self._started)
        elif desk.is_open and desk.jobs.busy(QUERY_LANE):
            # Supersedes whatever the last search still has on its way.
            desk.jobs.ask(QUERY_LANE, _TOPIC, concordance.get_ready, done=lambda _: None)

    def _started(self, start: concordance.Start) -> None:
        self._query, self._unread = start.query, start.candidates
        self._arrived(start.page)

    def _arrived(self, page: concordance.Page) -> None:
        if page.problem:
            self._query, self._unread = None, _NO_IDS
            self._redraw.stop()
            self.panel.begin(None)
            self.panel.tell("", page.problem)
            return
        self._unread = self._unread[len(page.read) :]
        for sentence_id in page.read.tolist():
            self._count -= len(self._found.pop(sentence_id, ()))
        for line in page.lines:
            self._found.setdefault(line.seen.sentence_id, []).append(line)
        self._count += len(page.lines)
        # Suggestions made under a decision that is now undone have a gap in its place.
        linkless = {line.seen.sentence_id for line in page.lines if line.standing in _LINKLESS}
        if gapped := linkless & self._touched:
            self._align(sorted(gapped))
        self._touched.difference_update(page.read.tolist())
        if self._count >= MOST_LINES and len(self._unread):
            kept = self._unread[np.isin(self._unread, list(self._found))]
            self._cut_short |= len(kept) < len(self._unread)
            self._unread = kept
        filling = page.lines and len(self.panel.table.rows.rows) < concordance.FIRST_PAGE
        if not len(self._unread) or (filling and self._count < _IDS_SENT):
            self._draw()
        elif not self._redraw.isActive():
            self._redraw.start()
        self._read_on()

    def _read_on(self) -> None:
        if len(self._unread):
            ids = self._unread[:_IDS_SENT]
            self._desk.jobs.ask(
                QUERY_LANE, _TOPIC, concordance.read_on, self._query, ids, done=self._arrived
            )

    def _draw(self) -> None:
        self._redraw.stop()
        assert self._query
        lines = list(chain.from_iterable(sorted(self._found.values(), key=lambda e: e[0].number)))
        complete = not len(self._unread)
        self.panel.show_lines(self._query, lines, complete=complete, cut_short=self._cut_short)

    def _read_again(self, ids: SentenceIds) -> None:
        if self._query:
            self._unread = np.concatenate([ids, self._unread[~np.isin(self._unread, ids)]])
            self._read_on()

    def _align(self, more: Iterable[int] = ()) -> None:
        """Computes some sentences afresh, a few at a time, and reads them again."""
        self._to_align += more
        ids = self._to_align[:_ALIGNED_AT_ONCE]

        def done(_: object) -> None:
            # After a new search they are no longer wanted, and may be out of the corpus.
            asked, self._to_align = self._to_align, [e for e in self._to_align if e not in ids]
            self._read_again(np.array([each for each in ids if each in asked], np.int64))
            self._align()

        if ids:
            self._desk.jobs.ask(LIVE_LANE, _TOPIC, queries.fresh_results, ids, False, done=done)

    def _changed(self, change: Change) -> None:
        if not change.sentence_ids and not (change.documents or change.regrouped):
            return
        if change.documents or change.regrouped or not self._query:
            if self.panel.search.text():
                self._search()
        elif change.touches(Edit, CorrectWord):
            self._read_again(np.array(change.sentence_ids, np.int64))
            self._align(change.sentence_ids)
        else:
            ids = [each for each in change.sentence_ids if each in self._found]
            if ids:
                self._touched.update(ids)
                self._read_again(np.array(ids, np.int64))

    def _results_changed(self) -> None:
        """Only when the job has ended: links must not keep changing while they are judged."""
        jobs = self._desk.jobs
        if ALIGNING in jobs.running():
            return
        if self._query:
            self._read_again(np.fromiter(self._found, np.int64))
        elif self.panel.search.text() and not jobs.busy(QUERY_LANE):
            self._search()  # Renewing the lanes drops their open questions.

    def _go_to_sentence(self) -> None:
        if (line := self.panel.table.current()) and self._query:
            desk, language = self._desk, self.panel.table.rows.language
            self._browsing.go_to(line.seen.sentence_id)
            if desk.shown and desk.shown.results.text == line.seen.text:
                at, link = line.keyword[0], desk.shown.link_at(language, line.keyword[0])
                if language is Language.ENGLISH:
                    desk.select_word(at)
                else:
                    linked = link.link.english if link else ()
                    desk.select(
                        Selection(language, min(linked, default=desk.selection.english), at)
                    )
            desk.frame.show_page(self._browsing.page)

    def _judge(self, confirming: bool) -> None:
        desk, table = self._desk, self.panel.table
        if chosen := table.chosen():
            arguments = self._name(chosen), [line.seen for line in chosen], confirming
            done = partial(self._judged, confirming)
            table.move_past_chosen()
            if len(chosen) <= _MOST_LINES_AT_ONCE:
                done(bulk.judge_links(desk.project, *arguments))
            else:
                title = "Confirming links" if confirming else "Rejecting links"
                desk.write_in_job(title, bulk.judge_many_links, *arguments, done=done)

    def _name(self, lines: list[Line]) -> str:
        rows, linked = self.panel.table.rows, [line for line in lines if line.translation]
        keyword = self.panel.search.text().strip()[:_LONGEST_NAME]
        if len({line.heading for line in linked}) != 1:
            return f"the links of {keyword}"
        translation = rows.shown(linked[0].translation, rows.language.other)
        return f"{keyword} – {translation[:_LONGEST_NAME]}"

    def _judged(self, confirming: bool, outcome: tuple[Change | None, Judged]) -> None:
        change, judged = outcome
        said = []
        if change:
            self._desk.announce(change)
            links, sentences = counted(judged.links, "link"), counted(judged.sentences, "sentence")
            said.append(f"{'Confirmed' if confirming else 'Rejected'} {links} in {sentences}.")
        if judged.left:
            said.append(f"Left {counted(judged.left, 'link')} that you had already decided.")
        self._desk.frame.say(" ".join(said) or "The chosen lines have no link to decide on.")
