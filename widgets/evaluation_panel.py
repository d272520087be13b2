"""The results that the project keeps, and two of them sentence by sentence."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QSplitter,
    QTabWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.phrasing import counted
from models.text.scripts import Script, show
from models.translation.evaluation import COLUMNS, Compared, Row
from widgets.labels import label
from widgets.plot import Bar, Plot
from widgets.tables import RowsModel, Table

_NO_RESULTS = "Press E to score the gloss and every trained or imported system."
_LEAD_EMS = 6.5


class _ComparedRows(RowsModel[Compared]):
    """Its last two columns are headed by the results compared."""

    titles: Sequence[str] = ()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        heading = super().headerData(section, orientation, role)
        at = section - self.columnCount() + len(self.titles)
        return self.titles[at] if heading and at >= 0 else heading


class EvaluationPanel(QWidget):
    """Signals:
    pair_changed: other results are to be compared.
    """

    pair_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self._rivals: list[Row] = []
        self.rows: RowsModel[Row] = RowsModel(COLUMNS)
        self.table = Table("Results", when_empty=_NO_RESULTS)
        self.table.show_model(self.rows)
        self.table.selectionModel().currentRowChanged.connect(self._selected)
        self.tools = QToolBar()
        self.rival = QComboBox()
        self.rival.setAccessibleName("Compare with")
        self.rival.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rival.activated.connect(lambda: self.pair_changed.emit())
        self.summary = label(role="muted", wrap=True)
        self.compared = _ComparedRows(
            {
                "chrF lead": lambda row: f"{row.lead:+z.1f}",
                "English": lambda row: row.english,
                "Reference": lambda row: show(row.reference, self.script),
                "Selected": lambda row: show(row.first, self.script),
                "Other": lambda row: show(row.second, self.script),
            }
        )
        self.sentences = Table("Sentence by sentence", lines=3)
        self.sentences.show_model(self.compared, (_LEAD_EMS,), wrap=True)
        for column in range(1, self.compared.columnCount()):
            header = self.sentences.horizontalHeader()
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.bleu, self.chrf = (Plot(name, when_empty=_NO_RESULTS) for name in ("BLEU", "chrF"))
        self._lay_out()
        self.setFocusProxy(self.table)

    def _lay_out(self) -> None:
        foot = QHBoxLayout()
        foot.addWidget(self.tools)
        note = "± gives the 95% interval. * marks a change too large for chance."
        foot.addWidget(label(note, role="muted", wrap=True), 1)
        choice = QHBoxLayout()
        choice.addWidget(label("Compare with"))
        choice.addWidget(self.rival)
        choice.addWidget(self.summary, 1)
        upper, lower = QWidget(), QWidget()
        above, below, column = QVBoxLayout(upper), QVBoxLayout(lower), QVBoxLayout(self)
        above.addWidget(self.table, 1)
        above.addLayout(foot)
        below.addLayout(choice)
        below.addWidget(self.sentences, 1)
        views = QTabWidget()
        views.tabBar().setDrawBase(False)
        views.setAccessibleName("Views of the selected result")
        views.addTab(lower, "Sentence by sentence")
        for plot in (self.bleu, self.chrf):
            views.addTab(plot, plot.accessibleName())
        both = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        both.addWidget(upper)
        both.addWidget(views)
        both.setSizes([2_000, 3_200])
        column.addWidget(both)
        for layout, margins in ((above, (0, 0)), (below, (0, 3)), (column, (4, 4))):
            layout.setContentsMargins(margins[0], margins[1], margins[0], 0)
            layout.setSpacing(3)

    def show_results(self, rows: Sequence[Row]) -> None:
        """The newest evaluation first."""
        self.rows.show_rows(sorted(rows, key=lambda row: -row.number))
        self.table.resizeColumnsToContents()
        if rows:
            self.table.selectRow(0)
        else:
            self._selected()

    def pair(self) -> tuple[Row, Row] | None:
        row = self.rows.at(self.table.currentIndex())
        return (row, self._rivals[self.rival.currentIndex()]) if row and self._rivals else None

    def show_comparison(self, rows: Sequence[Compared], when_empty: str) -> None:
        self.sentences.when_empty = when_empty
        self.compared.titles = [row.title for row in self.pair() or ()]
        self.compared.show_rows(rows)
        better, worse = sum(row.lead > 0 for row in rows), sum(row.lead < 0 for row in rows)
        told = f"Of {counted(len(rows), 'sentence')}, better in {better:,} and worse in {worse:,}."
        self.summary.setText(told if rows else "")

    def _selected(self) -> None:
        row = self.rows.at(self.table.currentIndex())
        alike = [each for each in self.rows.rows if row and each.test == row.test]
        beside = [each.result for each in alike if row and each.number == row.number]
        self.bleu.show_bars([Bar(it.system, it.bleu.value, it.bleu.margin) for it in beside])
        self.chrf.show_bars([Bar(it.system, it.chrf.value, it.chrf.margin) for it in beside])
        self._rivals = [each for each in alike if each is not row]
        self.rival.clear()
        self.rival.addItems([each.title for each in self._rivals])
        self.rival.setEnabled(bool(self._rivals))
        for at, each in enumerate(self._rivals):
            if row and each.number < row.number and each.result.system == row.result.system:
                self.rival.setCurrentIndex(at)
                break
        self.pair_changed.emit()
