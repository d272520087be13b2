"""The lexicon's entries, to be searched and reviewed."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QPointF, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.lexicon.entries import EntryStatus, LexiconEntry
from models.lexicon.review import EntryFilter, Listing
from models.phrasing import counted
from models.text.scripts import Script, show, typed
from widgets.labels import label, teach_key
from widgets.marks import Mark, draw_mark
from widgets.tables import Index, RowsModel, Table
from widgets.theme import colours

_WHEN_EMPTY = (
    "No entry here. Press D on a word of a sentence to add one, or use the Lexicon menu to "
    "import a glossary or to find terms."
)
_WIDTHS_IN_EM = (2, 15, 14)
_LABEL_EMS = (5.5, 13)
"""The least and the most for a domain and for a source."""


class _StatusDelegate(QStyledItemDelegate):
    """The status as a mark; its name stays in the model, for tooltips and screen readers."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model, theme = index.model(), colours()
        assert isinstance(model, RowsModel)
        entry: LexiconEntry = model.rows[index.row()]
        mark = {
            EntryStatus.PROPOSED: (
                (Mark.ALERT, theme.caution) if entry.caution else (Mark.RING, theme.muted)
            ),
            EntryStatus.ACCEPTED: (Mark.TICK, theme.good),
            EntryStatus.REJECTED: (Mark.CROSS, theme.bad),
        }[entry.status]
        draw_mark(painter, QPointF(option.rect.center()), option.fontMetrics.capHeight(), *mark)


class LexiconPage(QWidget):
    """Signals:
    filter_changed: the search or a filter was changed.
    """

    filter_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self.search = QLineEdit(placeholderText="Search the lexicon", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the lexicon")
        self.search.textChanged.connect(lambda: self.filter_changed.emit())
        self.status, self.source, self.domain = map(self._choice, ("status", "source", "domain"))
        for status in EntryStatus:
            self.status.addItem(status.capitalize(), status.value)
        self.rows: RowsModel[LexiconEntry] = RowsModel(
            {
                "": lambda entry: entry.status.capitalize(),
                "English": lambda entry: entry.english,
                "Hindi": lambda entry: show(entry.hindi, self.script),
                "Domain": lambda entry: entry.domain,
                "Source": lambda entry: entry.source,
                "Evidence": _evidence,
            }
        )
        self.table = Table("Lexicon entries", when_empty=_WHEN_EMPTY)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.table.setModel(self.rows)
        self.table.setItemDelegateForColumn(0, _StatusDelegate(self.table))
        header = self.table.horizontalHeader()
        header.setMinimumSectionSize(1)
        header.setStretchLastSection(True)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self._labels: tuple[Sequence[str], ...] = ()
        self.search.returnPressed.connect(self.table.setFocus)
        self.summary, self._tools = label(role="muted"), QToolBar()
        filters, below, layout = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        filters.addWidget(self.search, 2)
        for box in (self.status, self.source, self.domain):
            filters.addWidget(box, 1)
        below.addWidget(self._tools, 1)
        below.addWidget(self.summary)
        layout.setContentsMargins(4, 4, 4, 0)
        layout.setSpacing(3)
        layout.addLayout(filters)
        layout.addWidget(self.table, 1)
        layout.addLayout(below)
        self.setFocusProxy(self.table)

    def _choice(self, name: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name.capitalize())
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItem(f"Any {name}")
        box.activated.connect(lambda: self.filter_changed.emit())
        return box

    def add_button(self, action: QAction, text: str) -> None:
        teach_key(action, text)
        self._tools.addAction(action)

    def entry_filter(self) -> EntryFilter:
        text, status = self.search.text().strip(), self.status.currentData()
        return EntryFilter(
            (text, typed(text, self.script)) if text else (),
            status and EntryStatus(status),
            self.source.currentData(),
            self.domain.currentData(),
        )

    def set_filter(self, status: EntryStatus | None = None, source: str | None = None) -> None:
        self.blockSignals(True)
        self.search.clear()
        self.blockSignals(False)
        self.status.setCurrentIndex(max(self.status.findData(status and status.value), 0))
        _offer(self.source, (), source)
        _offer(self.domain, (), None)

    def show_listing(self, listing: Listing, row: int) -> None:
        _offer(self.source, listing.sources, self.source.currentData())
        _offer(self.domain, listing.domains, self.domain.currentData())
        self._fit_columns(listing)
        self.table.when_empty = "No entry passes the filter." if listing.sources else _WHEN_EMPTY
        self.table.viewport().update()
        self.show_entries(listing.entries, row)
        shown, total = len(listing.entries), listing.passing
        text = counted(total, "entry", "entries")
        text = f"The first {shown:,} of {text}" if shown < total else text
        self.summary.setText(
            f"{text} · {listing.proposed:,} to review" if listing.proposed else text
        )

    def _fit_columns(self, listing: Listing) -> None:
        """Only when the names change, so that a width set by hand lasts."""
        if self._labels == (labels := (listing.domains, listing.sources)):
            return
        self._labels, (least, most) = labels, _LABEL_EMS
        advance, em = self.table.fontMetrics().horizontalAdvance, self.table.em()
        needed = (max(map(advance, names), default=0) / em + 1 for names in labels)
        self.table.set_widths([*_WIDTHS_IN_EM, *(min(max(n, least), most) for n in needed)])

    def await_listing(self) -> None:
        """Until it comes, no key may judge an entry of the listing before."""
        self.rows.show_rows(())
        self.table.when_empty = "Reading…"
        self.summary.clear()

    def show_entries(self, entries: Sequence[LexiconEntry], row: int) -> None:
        """With the cursor on that row, or as near as can be."""
        bar = self.table.verticalScrollBar()
        scrolled = bar.value()
        if list(entries) != list(self.rows.rows):
            self.rows.show_rows(entries)
            self.table.doItemsLayout()
            bar.setValue(scrolled)
        index = self.rows.index(min(row, len(entries) - 1), 1)
        if index.row() != self.row():
            flag = QItemSelectionModel.SelectionFlag
            self.table.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def row(self) -> int:
        return self.table.currentIndex().row()

    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.table.selectionModel().selectedRows())


def _evidence(entry: LexiconEntry) -> str:
    sense = entry.sense and f"Sense: {entry.sense}"
    return " · ".join(filter(None, (entry.caution, sense, entry.evidence)))


def _offer(box: QComboBox, names: Sequence[str], chosen: str | None) -> None:
    """What is chosen stays on offer, even when its last entry has gone."""
    wanted = sorted({*names, chosen} if chosen else names, key=str.casefold)
    if wanted != [box.itemData(at) for at in range(1, box.count())]:
        while box.count() > 1:
            box.removeItem(1)
        for name in wanted:
            box.addItem(name, name)
    box.setCurrentIndex(wanted.index(chosen) + 1 if chosen else 0)
