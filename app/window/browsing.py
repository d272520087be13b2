"""Finding and moving between sentences: the list, its filters and the corpus view."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from app import queries
from app.queries import Ranking, Sifted, Sifting
from app.window.desk import LIVE_LANE, QUERY_LANE, Desk
from models.corpus.places import place_of
from models.corpus.status import Status
from models.store.history import Change
from models.store.sqlite import SentenceIds
from widgets.corpus_view import CorpusView
from widgets.forms import Form
from widgets.sentence_list import Order, SentenceList, Wanted
from widgets.sentence_page import SentencePage
from widgets.sentence_rows import SentenceRows

_FINISHED = tuple(status for status in Status if status.finished)
_STATUSES = {
    Wanted.TO_DO: _FINISHED,
    Wanted.STARTED: (Status.STARTED,),
    Wanted.FLAGGED: (Status.FLAGGED,),
    Wanted.DISPUTED: (Status.DISPUTED,),
    Wanted.ACCEPTED: (Status.ACCEPTED,),
    Wanted.DONE: (Status.DONE,),
    Wanted.BAD: (Status.BAD,),
}
_RANKINGS: dict[Order, Ranking] = {Order.DOUBT: "doubt", Order.TEACHING: "teaching"}
_MANY = 100_000
_LOOK_AHEAD = 3
_PAUSE_MS, _COUNT_MS = 150, 1_000


def _among(ids: SentenceIds, wanted: SentenceIds | None) -> NDArray[np.bool]:
    return np.ones(len(ids), bool) if wanted is None else np.isin(ids, wanted)


def _ranked_first(ids: SentenceIds, ranked: SentenceIds) -> SentenceIds:
    """Indexes into `ids`. Those with no rank keep their order. A sort would stall the window."""
    index = np.full(max(ids.max(initial=0), ranked.max(initial=0)) + 1, -1)
    index[ids] = np.arange(len(ids))
    first = index[ranked]
    return np.append(first[first >= 0], np.flatnonzero(~np.isin(ids, ranked)))


class Browsing:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        self.rows = SentenceRows(desk.load)
        self.list, self.corpus = SentenceList(self.rows), CorpusView(self.rows)
        self.page = SentencePage()
        self.ids: SentenceIds = np.empty(0, np.int64)
        """Of the whole corpus, in order."""
        self._place: tuple[int | None, str] = None, ""
        self._following, self._finished = False, 0
        self._counting = QTimer(frame, singleShot=True, interval=_COUNT_MS)
        self._counting.timeout.connect(self._count)
        frame.add_page("Sentence", self.page, "Ctrl+1")
        frame.add_page("Corpus", self.corpus, "Ctrl+2")
        self.dock = frame.add_dock(
            "Sentence list", self.list, Qt.DockWidgetArea.LeftDockWidgetArea, "Ctrl+L"
        )
        self.searches: dict[QWidget, QLineEdit] = {}
        """The pages and panels in which Ctrl+F goes to a search of their own."""
        self._add_actions()
        self._pause = QTimer(frame, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._compute_ahead)
        self.corpus.setSelectionModel(self.list.table.selectionModel())
        self.corpus.selectionModel().currentRowChanged.connect(self._row_chosen)
        self.corpus.activated.connect(lambda: frame.show_page(self.page))
        self.corpus.verticalScrollBar().valueChanged.connect(lambda: self._pause.start())
        frame.pages.currentChanged.connect(lambda: self._pause.start())
        self.rows.modelReset.connect(self._highlight_row)
        self.list.filter_changed.connect(self._filter)
        self.list.search.returnPressed.connect(lambda: frame.show_page(self.page))
        desk.settling.connect(self._remember_place)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.shown_changed.connect(self._shown_changed)
        desk.selection_changed.connect(lambda: self.page.show_selection(desk.selection))
        desk.results_changed.connect(self._repaint)
        desk.script_changed.connect(self._repaint)

    def _add_actions(self) -> None:
        add = self._desk.frame.add_action
        here = (self.page, self.list.table)
        add("Go", "Next sentence", lambda: self.step(1), "PgDown", within=here, only_moves=True)
        add("Go", "Previous sentence", lambda: self.step(-1), "PgUp", within=here, only_moves=True)
        add("Go", "Next unfinished sentence", self.next_unfinished, "Ctrl+U")
        add("Go", "Go to sentence…", self._ask_number, "Ctrl+G")
        add("Go", "Search", self._focus_search, "Ctrl+F")

    def number_of(self, sentence_id: int) -> int:
        return (place_of(self.ids, sentence_id) or 0) + 1

    def go_to(self, sentence_id: int) -> None:
        """Shows a sentence on its page, whether or not the filter lists it."""
        if not self._desk.shown or self._desk.shown.pair.id != sentence_id:
            self._desk.show(sentence_id)
        self._desk.frame.pages.setCurrentWidget(self.page)

    def step(self, rows: int) -> None:
        row = self._row()
        row = 0 if row is None else row + rows
        if 0 <= row < len(self.rows.ids):
            self._desk.show(int(self.rows.ids[row]))

    def next_unfinished(self) -> None:
        self._sift("unfinished", Sifting(statuses=_FINISHED), self._show_unfinished)

    def _show_unfinished(self, finished: Sifted) -> None:
        row = self._row()
        ahead = np.roll(self.rows.ids, 0 if row is None else -row - 1)
        ahead = ahead[~_among(ahead, finished.with_status)]
        if len(ahead):
            self._desk.show(int(ahead[0]))
        else:
            self._desk.frame.say("Every sentence in the list is finished.")

    def _sift(self, topic: str, sifting: Sifting, done: Callable[[Sifted], None]) -> None:
        """At once where that is quick, for a process would first have to start."""
        slow = (
            sifting.text
            or sifting.ranking == "teaching"
            or (sifting.ranking and len(self.ids) > _MANY)
            or (sifting.statuses and self._finished > _MANY)
        )
        if slow:
            self._desk.jobs.ask(QUERY_LANE, topic, queries.sift, sifting, done=done)
        else:
            self._desk.jobs.withdraw(QUERY_LANE, topic)
            done(queries.sift(self._desk, sifting))

    def _row(self) -> int | None:
        return self.rows.row_of(self._desk.shown.pair.id) if self._desk.shown else None

    def _place_key(self) -> str:
        return f"places/{bytes(self._desk.project.path).hex()}"

    def _remember_place(self) -> None:
        if self._desk.shown:
            self._desk.settings.setValue(self._place_key(), self._desk.shown.pair.id)

    def _opened(self) -> None:
        place = self._desk.settings.text(self._place_key()) if self._desk.is_open else ""
        self._reload(int(place or 0))

    def _reload(self, wanted: int) -> None:
        desk = self._desk
        self.ids = desk.project.sentence_ids() if desk.is_open else self.ids[:0]
        self._place = None, ""
        documents = desk.project.documents() if desk.is_open else []
        self.list.show_documents({document.id: document.name for document in documents})
        self.list.clear_filter()
        desk.jobs.withdraw(QUERY_LANE, "search")
        self.rows.show_ids(self.ids, np.arange(1, len(self.ids) + 1))
        self._count()
        desk.show(wanted if wanted in self.ids else int(self.ids[0]) if len(self.ids) else None)

    def _changed(self, change: Change) -> None:
        if change.documents:
            documents = self._desk.project.documents()
            newest = self._desk.project.sentence_ids(documents[-1].id) if documents else [0]
            self._reload(int(newest[0]))
        elif change.regrouped:
            self._regrouped(change)
        else:
            shown = self._desk.shown
            if shown and set(change.sentence_ids) == {shown.pair.id}:
                self.rows.renew(shown)
            else:
                self._repaint()
            # Counting takes as long as the edit did, so on a vast corpus it waits for a pause.
            self._counting.start() if self._finished > _MANY else self._count()

    def _regrouped(self, change: Change) -> None:
        """The filter stays, and so does the place in the text."""
        desk = self._desk
        current = desk.shown.pair.id if desk.shown else 0
        old, self.ids = self.ids, desk.project.sentence_ids()
        self._place = None, ""
        if len(self.ids) and current not in self.ids:
            row = place_of(old, current) or 0
            current = int(self.ids[min(row, len(self.ids) - 1)])
        self._filter(stay=True)
        desk.show(current if len(self.ids) else None)

    def _count(self) -> None:
        self._finished = self._desk.project.count_finished() if self._desk.is_open else 0
        self.list.show_counts(self._finished, len(self.rows.ids), len(self.ids))

    def _repaint(self) -> None:
        self.rows.forget()
        for view in (self.list.table, self.corpus):
            view.viewport().update()

    def _shown_changed(self) -> None:
        shown = self._desk.shown
        if shown and shown.pair.id != self._place[0]:
            document = self._desk.project.document_of(shown.pair.id)
            self._place = (
                shown.pair.id,
                f"Sentence {self.number_of(shown.pair.id):,} · {document.name}",
            )
            self._highlight_row()
            self._pause.start()
        self.page.show_pair(shown, self._place[1])

    def _highlight_row(self) -> None:
        row = self._row()
        self._following = True
        if row is None:
            self.corpus.selectionModel().clear()
        elif row != self.corpus.currentIndex().row():
            self.list.table.setCurrentIndex(self.rows.index(row, 2))
        self._following = False

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self._desk.show(int(self.rows.ids[index.row()]))

    def _compute_ahead(self) -> None:
        """What the linguist is about to see comes before the rest of the corpus."""
        row = self._row() or 0
        on_corpus = self.corpus.isVisible()
        ids = (
            self.corpus.visible_ids()
            if on_corpus
            else self.rows.ids[row + 1 : row + 1 + _LOOK_AHEAD].tolist()
        )
        if not self._desk.is_open or not ids:
            return
        if self._desk.jobs.busy(LIVE_LANE):
            self._pause.start()
            return
        done = (lambda _: self._repaint()) if on_corpus else (lambda _: None)
        self._desk.jobs.ask(LIVE_LANE, "ahead", queries.fresh_results, ids, False, done=done)

    def _filter(self, *, stay: bool = False) -> None:
        wish = self.list.sentence_filter()
        statuses = _STATUSES.get(wish.wanted, ())
        sifting = Sifting(wish.text, self._desk.script, statuses, _RANKINGS.get(wish.order))
        self._sift("search", sifting, lambda sifted: self._list(sifted, stay))

    def _list(self, sifted: Sifted, stay: bool) -> None:
        wish, project = self.list.sentence_filter(), self._desk.project
        keep = _among(self.ids, sifted.with_text)
        if wish.document_id is not None:
            keep &= np.isin(self.ids, project.sentence_ids(wish.document_id))
        if wish.wanted is Wanted.NOTED:
            keep &= np.isin(self.ids, project.ids_with_notes())
        elif wish.wanted is Wanted.DOUBTFUL:
            keep &= np.isin(self.ids, project.doubtful_ids())
        else:
            keep &= _among(self.ids, sifted.with_status) ^ (wish.wanted is Wanted.TO_DO)
        places = np.flatnonzero(keep)
        if sifted.ranked is not None:
            places = places[_ranked_first(self.ids[places], sifted.ranked)]
        self.rows.show_ids(self.ids[places], places + 1)
        self._count()
        if len(places) and not stay and (self._row() is None or wish.order is not Order.CORPUS):
            self._desk.show(int(self.rows.ids[0]))

    def _focus_search(self) -> None:
        focus = self._desk.frame.focusWidget()
        own = (field for area, field in self.searches.items() if focus and area.isAncestorOf(focus))
        field = next(own, self.list.search)
        if field is self.list.search:
            self._desk.frame.show_dock(self.dock)
        field.setFocus()
        field.selectAll()

    def _ask_number(self) -> None:
        if not len(self.ids):
            return
        form = Form(self._desk.frame, "Go to sentence", verb="Go")
        number = QSpinBox(minimum=1, maximum=len(self.ids))
        number.selectAll()
        form.add("Number", number)
        form.ask(lambda: self.go_to(int(self.ids[number.value() - 1])))
