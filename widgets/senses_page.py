"""A word's senses: its translations in a table and a plot, above examples of the current sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QSplitter,
    QStyleOptionViewItem,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.lexicon.senses.arranging import Senses
from models.lexicon.senses.options import MOST_LISTED, Features, Method, Request
from models.lexicon.senses.results import Example, Member, Place
from models.text.keys import term_key
from models.text.scripts import Script, show
from widgets.choice_box import ChoiceBox
from widgets.concordance_cells import PIECES, ContextDelegate
from widgets.labels import label, teach_key
from widgets.rule_advice import Listing
from widgets.rule_panel import Notice, button
from widgets.sense_plot import Point, SensePlot, draw_badge
from widgets.tables import Drawn, Index, RowsModel, Table, rows_of

_FEATURES = {
    "Both languages": Features.BOTH,
    "Neighbours": Features.MONOLINGUAL,
    "Linked words": Features.BILINGUAL,
    "Other sentence": Features.SENTENCE,
}
_METHODS = {"Soft": Method.SOFT, "K-means": Method.K_MEANS}
_WHEN_EMPTY = "Type an English word above and press Enter, to group its translations by sense."
_NO_SENSE = "In no sense"
_EXAMPLES = 24


@dataclass(frozen=True)
class Placed:
    """A word in one of its senses, or in none."""

    word: str
    sense: int | None
    name: str
    leads: bool
    uses: int


class _SenseDelegate(Drawn):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        rows: Sequence[Placed] = rows_of(index)
        radius = option.fontMetrics.capHeight() * 0.85
        draw_badge(painter, QPointF(option.rect.center()), radius, rows[index.row()].sense)


class _ExampleRows(RowsModel[Example]):
    def __init__(self) -> None:
        self.script = Script.DEVANAGARI
        super().__init__(
            {
                "Examples of this sense": lambda it: it.english.text,
                "Hindi": lambda it: show(it.hindi.text, self.script),
            }
        )

    def data(self, index: Index, role: int = 0) -> Any:
        if role != PIECES:
            return super().data(index, role)
        example = self.rows[index.row()]
        if index.column():
            return [(show(text, self.script), stress) for text, stress in example.hindi.pieces()]
        return list(example.english.pieces())


class SensesPage(QWidget):
    """Signals:
    word_entered: an English word is to be clustered.
    options_changed: the features, the method or the number of senses were changed.
    digit_pressed: the current word is to go to the sense at this position.
    """

    word_entered = Signal(str)
    options_changed = Signal()
    digit_pressed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._members: Mapping[str, Member] = {}
        self.example_rows = _ExampleRows()
        self.word = QLineEdit(placeholderText="An English word")
        self.word.setAccessibleName("English word")
        self.word.returnPressed.connect(lambda: self.word_entered.emit(self.word.text()))
        self.features = ChoiceBox("Features", _FEATURES, "The contexts that words are compared by")
        self.method = ChoiceBox("Method", _METHODS, "Soft: a word may be in two senses")
        for box in (self.features, self.method):
            box.activated.connect(lambda: self.options_changed.emit())
        self.count = QSpinBox(maximum=MOST_LISTED)
        self.count.setKeyboardTracking(False)
        self.count.setPrefix("Senses: ")
        self.count.setSpecialValueText("Senses: auto")
        self.count.setAccessibleName("Number of senses")
        self.count.valueChanged.connect(lambda: self.options_changed.emit())
        self.notice, self._tools, self.plot = Notice(), QToolBar(), SensePlot()
        self.table: Listing[Placed] = Listing(
            "Translations by sense",
            {
                "": lambda it: _NO_SENSE if it.sense is None else f"Sense {it.sense + 1}",
                "Word": lambda it: self.shown(it.word),
                "Uses": lambda it: f"{it.uses:,}",
                "Name of the sense": lambda it: it.name if it.leads else "",
            },
            (2, 8.5, 3.6, 0),
        )
        self.table.when_empty = _WHEN_EMPTY
        self.table.horizontalHeader().setMinimumSectionSize(1)
        self.table.setItemDelegateForColumn(0, _SenseDelegate(self.table))
        self.table.moved.connect(self._moved)
        self.plot.picked.connect(self.go_to)
        for position in range(9):
            key = QShortcut(QKeySequence(str(position + 1)), self.table)
            key.setContext(Qt.ShortcutContext.WidgetShortcut)
            key.activated.connect(partial(self.digit_pressed.emit, position))
        self.examples = Table(
            "Examples of the sense", when_empty="Choose a translation above to see its sentences."
        )
        self.examples.setModel(self.example_rows)
        self.examples.setItemDelegate(ContextDelegate(self.examples))
        self.examples.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._options = QHBoxLayout()
        self._lay_out()
        self.setFocusProxy(self.word)

    def _lay_out(self) -> None:
        above, column = self._options, QVBoxLayout(self)
        above.addWidget(self.word, 1)
        for option in (self.features, self.method, self.count):
            above.addWidget(option)
        beside = QSplitter(childrenCollapsible=False)
        stacked = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for splitter, parts, sizes in (
            (beside, (self.table, self.plot), [4_200, 5_800]),
            (stacked, (beside, self.examples), [6_800, 3_200]),
        ):
            for part in parts:
                splitter.addWidget(part)
            splitter.setSizes(sizes)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        column.addLayout(above)
        column.addWidget(self.notice)
        column.addWidget(stacked, 1)
        below = QHBoxLayout()
        below.addWidget(self._tools, 1)
        below.addWidget(label("1–9 move to that sense, N to a new one", role="muted"))
        below.addSpacing(6)
        column.addLayout(below)

    def add_option(self, action: QAction) -> None:
        self._options.insertWidget(1, made := button(action))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def add_button(self, action: QAction, text: str) -> None:
        teach_key(action, text)
        self._tools.addAction(action)

    def shown(self, word: str) -> str:
        return word if word.isascii() else show(word, self.example_rows.script)

    def request(self, word: str, listed: tuple[str, ...]) -> Request:
        features, method = self.features.value(), self.method.value()
        return Request(word, listed, features, method, self.count.value() or None)

    def choose_count_again(self) -> None:
        self.count.blockSignals(True)
        self.count.setValue(0)
        self.count.blockSignals(False)

    def show_senses(self, senses: Senses, members: Mapping[str, Member], script: Script) -> None:
        """The cursor stays with its word."""
        self._members, self.example_rows.script = members, script
        current, placed = (
            self.table.chosen,
            {term_key(it) for sense in senses for it in sense.words},
        )
        groups: list[tuple[int | None, str, Sequence[str]]] = [
            *((at, sense.name, sense.words) for at, sense in enumerate(senses)),
            (None, _NO_SENSE, [it.word for key, it in members.items() if key not in placed]),
        ]
        self.table.show_other_rows(
            [
                Placed(
                    word, sense, name, not at, it.uses if (it := members.get(term_key(word))) else 0
                )
                for sense, name, words in groups
                for at, word in enumerate(words)
            ]
        )
        if current:
            self.go_to(term_key(current.word), current.sense)
        self.setFocusProxy(self.table if self.table.rows.rows else self.word)

    def go_to(self, key: str, sense: int | None = None) -> None:
        """To the word's row in that sense, if it has one there, or else to its first."""
        rows = self.table.rows.rows
        same = [at for at, row in enumerate(rows) if term_key(row.word) == key]
        if same:
            self.table.selectRow(next((at for at in same if rows[at].sense == sense), same[0]))

    def _moved(self) -> None:
        rows, current = self.table.rows.rows, self.table.chosen
        senses: dict[str, list[int]] = {}
        for row in rows:
            if row.sense is not None:
                senses.setdefault(term_key(row.word), []).append(row.sense)
        points = [
            Point(key, self.shown(it.word), it.point, tuple(senses.get(key, ())))
            for key, it in self._members.items()
        ]
        self.plot.show_points(points, term_key(current.word) if current else "")

    def places(self) -> list[Place]:
        """Of the words of the current sense by turns, beginning with the current word."""
        rows, current = self.table.rows.rows, self.table.chosen
        alike = [
            it for it in rows if current and it.sense is not None and it.sense == current.sense
        ]
        keys = dict.fromkeys(term_key(it.word) for it in (current, *alike) if it)
        lists = (self._members[key].places for key in keys if key in self._members)
        return [it for it in chain.from_iterable(zip_longest(*lists)) if it][:_EXAMPLES]

    def show_examples(self, examples: Sequence[Example]) -> None:
        self.example_rows.show_rows(examples)
        self.examples.selectRow(0)
