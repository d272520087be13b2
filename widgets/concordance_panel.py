"""The concordance: a search, its lines, and the chart that filters them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QSizePolicy,
    QSplitter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from models.corpus.pair import Language
from models.lexicon.concordance.lines import Line
from models.lexicon.concordance.query import Mode, Query
from models.lexicon.concordance.tally import ALL, WITH_COUNTERPART, Order, bars, ordered, under
from models.phrasing import counted
from models.text.scripts import Script
from widgets.choice_box import ChoiceBox
from widgets.concordance_tables import Chart, LineTable
from widgets.labels import label, teach_key, tooltip

_INVITATION = (
    "Type a word or a phrase in either language, or press K on a word of a sentence, to see it "
    "in context with its translations."
)
_LEAST_SEARCH_WIDTH = 170
_LANGUAGES = {"Either language": None, "English": Language.ENGLISH, "Hindi": Language.HINDI}


class ConcordancePanel(QWidget):
    """Signals:
    query_changed: the linguist has changed the search.
    """

    query_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[Line] = ()
        self._counterpart, self._suggested = "", False
        self.search = QLineEdit(placeholderText="Word or phrase", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the concordance")
        self.search.setMinimumWidth(_LEAST_SEARCH_WIDTH)
        self.mode = ChoiceBox("Search by", {mode.value: mode for mode in Mode})
        self.language = ChoiceBox("Language", _LANGUAGES)
        self.order = ChoiceBox("Order of the lines", {order.value: order for order in Order})
        self.summary = label(role="muted")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.table = LineTable()
        self.chart = Chart(self.table.rows)
        self.search.textEdited.connect(self._edited)
        self.mode.activated.connect(lambda: self.query_changed.emit())
        self.language.activated.connect(self._language_chosen)
        self.order.activated.connect(lambda: self._list(afresh=True))
        self.chart.bar_chosen.connect(lambda: self._list(afresh=True))
        self.search.returnPressed.connect(self.table.setFocus)
        self.chart.activated.connect(lambda: self.table.setFocus())
        for key, source, target in (
            ("Down", self.search, self.table),
            ("Left", self.table, self.chart),
            ("Right", self.chart, self.table),
        ):
            shortcut = QShortcut(key, source, target.setFocus)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._lay_out()
        self.begin(None)

    def _lay_out(self) -> None:
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.chart)
        splitter.addWidget(self.table)
        splitter.setSizes([220, 880])
        self._tools, column = QHBoxLayout(), QVBoxLayout(self)
        self._tools.addWidget(self.search, 3)
        for box in (self.mode, self.language, self.order):
            self._tools.addWidget(box)
        self._tools.addWidget(self.summary, 4)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(4)
        column.addLayout(self._tools)
        column.addWidget(splitter, 1)
        self.setFocusProxy(self.search)

    def add_button(self, action: QAction, text: str) -> None:
        teach_key(action, text)
        button = QToolButton()
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setDefaultAction(action)
        self._tools.addWidget(button)

    def _edited(self) -> None:
        if self._suggested:
            self.language.choose(None)
        self._language_chosen()

    def _language_chosen(self) -> None:
        self._counterpart, self._suggested = "", False
        self.query_changed.emit()

    def query(self, script: Script) -> Query | None:
        text = self.search.text()
        query = Query(text, self.mode.value(), self.language.value(), script, self._counterpart)
        return query if text.strip() else None

    def suggest(self, text: str, language: Language | None, counterpart: str) -> None:
        """Fills in a search by lemma. Its language holds only until something else is typed."""
        self.search.setText(text)
        self.mode.choose(Mode.LEMMA)
        self.language.choose(language)
        self._counterpart, self._suggested = counterpart, True

    def begin(self, query: Query | None) -> None:
        """Empties the lines and the chart for another search, or for none."""
        self._lines = ()
        self.chart.heading = WITH_COUNTERPART if query and query.counterpart else ALL
        self.chart.show_bars([])
        self.table.show_lines((), afresh=True)
        self.tell("", "Searching…" if query else _INVITATION)

    def tell(self, summary: str, when_empty: str) -> None:
        self.summary.setText(summary)
        self.summary.setToolTip(tooltip(summary))
        self.table.when_empty = when_empty
        self.table.viewport().update()

    def show_lines(
        self, query: Query, lines: Sequence[Line], *, complete: bool, cut_short: bool
    ) -> None:
        """Of the search that was begun, in corpus order."""
        assert query.language
        rows, self._lines = self.table.rows, lines
        rows.language, rows.script = query.language, query.script
        found = bars(lines, query.counterpart) if lines else []
        if complete and found and self.chart.heading == WITH_COUNTERPART and not found[1].count:
            self.chart.heading = ALL
        self.chart.show_bars(found)
        if not found and self.chart.heading != WITH_COUNTERPART:
            self.chart.heading = ALL
        self._list()
        lead = "The first " if cut_short else "" if complete else "Searching… "
        summary = lead + counted(len(lines), "line")
        if waiting := sum(not line.analysed for line in lines):
            summary += f" · {waiting:,} not yet analysed"
        absent = f"The {query.language.title()} has no match for “{query.text.strip()}”."
        when_empty = "No line is left with this translation." if lines else absent
        self.tell(summary, when_empty if complete else "Searching…")

    def _list(self, *, afresh: bool = False) -> None:
        lines = ordered(under(self.chart.heading, self._lines), self.order.value())
        self.table.show_lines(lines, afresh=afresh)
