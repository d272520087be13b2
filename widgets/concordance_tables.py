"""The lines of a concordance and the chart of its translations."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtWidgets import QHeaderView

from models.corpus.pair import Language
from models.lexicon.concordance.lines import Context, Line, Standing
from models.lexicon.concordance.tally import ALL, WITH_COUNTERPART, Bar
from models.phrasing import counted
from models.text.scripts import Script, show
from widgets.concordance_cells import PIECES, BarDelegate, ContextDelegate, StandingDelegate
from widgets.labels import tooltip
from widgets.tables import ROOT, Index, Role, RowsModel, Table

_OWN, _OTHER = 2, 3
_WIDTHS_IN_EM = (2, 4.6)
_FLAG = QItemSelectionModel.SelectionFlag


class LineRows(RowsModel[Line]):
    def __init__(self) -> None:
        super().__init__(
            {
                "": _standing,
                "No.": lambda line: f"{line.number:,}",
                "Own": lambda line: self.shown(line.own.text, self.language),
                "Other": lambda line: self.shown(line.other.text, self.language.other),
            }
        )
        self.language, self.script = Language.ENGLISH, Script.DEVANAGARI

    def shown(self, text: str, language: Language) -> str:
        return show(text, self.script) if language is Language.HINDI else text

    def extend_to(self, lines: Sequence[Line]) -> None:
        """For lines that begin with the places listed now. The selection stays."""
        if len(lines) > len(self.rows):
            self.beginInsertRows(ROOT, len(self.rows), len(lines) - 1)
            self.rows = lines
            self.endInsertRows()
        self.rows = lines

    def _side(self, column: int) -> Language:
        return self.language if column == _OWN else self.language.other

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        heading = super().headerData(section, orientation, role)
        return self._side(section).title() if heading and section >= _OWN else heading

    def data(self, index: Index, role: int = 0) -> Any:
        if role != PIECES:
            return super().data(index, role)
        line, language = self.rows[index.row()], self._side(index.column())
        context: Context = line.own if index.column() == _OWN else line.other
        return [(self.shown(text, language), stress) for text, stress in context.pieces()]


def _standing(line: Line) -> str:
    sure = f", {line.confidence:.0%} sure" if line.standing is Standing.SUGGESTED else ""
    return line.standing.capitalize() + sure


class LineTable(Table):
    def __init__(self) -> None:
        super().__init__("Concordance lines")
        self.rows = LineRows()
        self.setModel(self.rows)
        self.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.setItemDelegateForColumn(0, StandingDelegate(self))
        header = self.horizontalHeader()
        header.setMinimumSectionSize(1)
        header.hide()  # The dock is low, and the columns speak for themselves.
        self.set_widths(_WIDTHS_IN_EM)
        for column in (_OWN, _OTHER):
            self.setItemDelegateForColumn(column, ContextDelegate(self))
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def current(self) -> Line | None:
        return self.rows.at(self.currentIndex())

    def _chosen_rows(self) -> list[int]:
        # Qt's own list of selected rows takes a second to make for a long selection.
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        return sorted({row for each in ranges for row in range(each.top(), each.bottom() + 1)})

    def chosen(self) -> list[Line]:
        return [self.rows.rows[row] for row in self._chosen_rows()]

    def move_past_chosen(self) -> None:
        self._move_to(min(self._chosen_rows()[-1] + 1, len(self.rows.rows) - 1))

    def _move_to(self, row: int) -> None:
        index = self.rows.index(row, _OWN)
        self.selectionModel().setCurrentIndex(index, _FLAG.ClearAndSelect | _FLAG.Rows)

    def show_lines(self, lines: Sequence[Line], *, afresh: bool = False) -> None:
        """Unless `afresh`, the cursor and the selection stay with their lines."""
        old = self.rows.rows
        if afresh or not old:
            self.rows.show_rows(lines)
            self._move_to(0)
        elif len(lines) >= len(old) and all(
            a is b or a.place == b.place for a, b in zip(old, lines, strict=False)
        ):
            self.rows.extend_to(lines)
            self.viewport().update()
        else:
            self._replace(lines)

    def _replace(self, lines: Sequence[Line]) -> None:
        current, row = self.current(), max(self.currentIndex().row(), 0)
        chosen = {line.place for line in self.chosen()}
        scrolled = self.verticalScrollBar().value()
        rows = {line.place: at for at, line in enumerate(lines)}
        self.rows.show_rows(lines)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        row = min(row, len(lines) - 1)
        self._move_to(rows.get(current.place, row) if current else row)
        kept, selection = sorted(rows[place] for place in chosen & rows.keys()), QItemSelection()
        for _, run in groupby(enumerate(kept), lambda each: each[1] - each[0]):
            together = [at for _, at in run]
            selection.select(self.rows.index(together[0], 0), self.rows.index(together[-1], _OTHER))
        if kept:
            self.selectionModel().select(selection, _FLAG.ClearAndSelect)


class BarRows(RowsModel[Bar]):
    def __init__(self, lines: LineRows) -> None:
        super().__init__({"Translations": self._label})
        self._lines = lines

    def _label(self, bar: Bar) -> str:
        text = self._lines.shown(bar.translation, self._lines.language.other)
        return {ALL: "All lines", WITH_COUNTERPART: f"With {text}"}.get(
            bar.heading, text or bar.heading
        )

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in (Role.ToolTipRole, Role.AccessibleTextRole):
            return super().data(index, role)
        bar = self.rows[index.row()]
        text = f"{self._label(bar)}: {counted(bar.count, 'line')}, {bar.confirmed:,} confirmed"
        return tooltip(text) if role == Role.ToolTipRole else text


class Chart(Table):
    """Signals:
    bar_chosen: the linguist has moved to another bar.
    """

    bar_chosen = Signal()

    def __init__(self, lines: LineRows) -> None:
        super().__init__("Translations", when_empty="Search to count the translations.")
        self.heading = ALL
        self.rows, self._filling = BarRows(lines), False
        self.setModel(self.rows)
        self.setShowGrid(False)
        self.setItemDelegate(BarDelegate(self))
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.selectionModel().currentRowChanged.connect(self._moved)

    def _moved(self, index: Index) -> None:
        if not self._filling and (bar := self.rows.at(index)):
            self.heading = bar.heading
            self.bar_chosen.emit()

    def show_bars(self, bars: list[Bar]) -> None:
        """The chosen bar stays when its last line has gone, so no other takes the next key."""
        if bars and all(bar.heading != self.heading for bar in bars):
            old = next(bar for bar in self.rows.rows if bar.heading == self.heading)
            bars.append(Bar(old.heading, old.translation, 0, 0))
        scrolled, self._filling = self.verticalScrollBar().value(), True
        self.rows.show_rows(bars)
        row = next((at for at, bar in enumerate(bars) if bar.heading == self.heading), 0)
        self.setCurrentIndex(self.rows.index(row, 0))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self._filling = False
