"""The Team page: disputes, agreement and progress, a tab each."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import accumulate
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QTabWidget, QToolBar, QVBoxLayout, QWidget

from models.teams.values import AGREEMENT_COLUMNS, Agreement, DocumentProgress, Headway
from widgets.dispute_view import DisputeView
from widgets.labels import label
from widgets.plot import Bar, Line, Plot
from widgets.tables import RowsModel, Table

_NO_AGREEMENT = (
    "No two annotators have decided the same word apart yet. Give out parts that overlap, "
    "or a blind part, and merge them back."
)
_NO_WORK = "No link has been judged yet. Confirm some on the Sentence page."
_NO_BARS = "Merge a colleague's file to compare your work."
_MOST_BARS = 200


class _Figures(QWidget):
    """Plots above the table that gives their numbers."""

    def __init__(self, table: Table, plots: Sequence[Plot], note: str) -> None:
        super().__init__()
        self.table, upper = table, QWidget()
        row = QHBoxLayout(upper)
        row.setContentsMargins(0, 0, 0, 0)
        for plot in plots:
            row.addWidget(plot, 1)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(upper)
        splitter.addWidget(table)
        splitter.setSizes([550, 450])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 2)
        layout.addWidget(splitter, 1)
        layout.addWidget(label(note, role="muted", wrap=True))
        self.setFocusProxy(table)


class AgreementView(_Figures):
    def __init__(self) -> None:
        self.rows: RowsModel[Agreement] = RowsModel(AGREEMENT_COLUMNS)
        self.f1, self.kappa = (
            Plot(name, when_empty=_NO_BARS) for name in ("Link F1, %", "Kappa × 100")
        )
        super().__init__(
            Table("Agreement"),
            (self.f1, self.kappa),
            "Over the English words that both decided without seeing the other's work. Same: the "
            "share with exactly the same Hindi. Settling a dispute does not change these figures.",
        )
        self.table.setModel(self.rows)
        self.table.set_widths([11, 11, 6, 6, 6, 6, 6])
        self.table.horizontalHeader().setStretchLastSection(True)

    def show_agreement(self, found: Sequence[Agreement] | None) -> None:
        """None while it is being measured."""
        self.table.when_empty = "Comparing…" if found is None else _NO_AGREEMENT
        self.rows.show_rows(found or ())
        for plot, figure in ((self.f1, attrgetter("f1")), (self.kappa, attrgetter("kappa"))):
            plot.show_bars(
                [
                    Bar(f"{each.first}, {each.second}", max(100 * value, 0))
                    for each in found or ()
                    if (value := figure(each)) is not None
                ]
            )


class ProgressView(_Figures):
    def __init__(self) -> None:
        self.documents = Plot("Finished, % of each document", when_empty="Import text to begin.")
        self.annotators = Plot("Pairs worked on", when_empty=_NO_WORK)
        super().__init__(
            Table("Progress by document", when_empty="Counting…"),
            (self.documents, self.annotators),
            "Under each annotator: the pairs on which they have judged a link.",
        )
        self.show_headway(Headway((), {}))

    def show_headway(self, headway: Headway) -> None:
        self.rows: RowsModel[DocumentProgress] = RowsModel(headway.columns())
        self.rows.show_rows(headway.documents)
        self.table.setModel(self.rows)
        self.table.set_widths([16, 6, 7, 8])
        shown = headway.documents[:_MOST_BARS]
        self.documents.show_bars(
            [Bar(it.name, 100 * it.finished / (it.pairs or 1)) for it in shown]
        )
        start = min((day for days in headway.days.values() for day in days), default=date.min)
        lines = []
        for name, days in headway.days.items():
            across = [(day - start).days + 1 for day in sorted(days)]
            totals = accumulate(days[day] for day in sorted(days))
            lines += (
                [Line(name, [(across[0] - 1, 0), *zip(across, totals, strict=True)])]
                if days
                else []
            )
        self.annotators.show_lines(lines, f"Days from {start.day} {start:%b %Y}")


class TeamPage(QTabWidget):
    def __init__(self, number_of: Callable[[int], int]) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Team")
        self.tabBar().setDrawBase(False)
        self.disputes = DisputeView(number_of)
        self.agreement, self.progress = AgreementView(), ProgressView()
        self.addTab(self.disputes, "Disputes")
        self.addTab(self.agreement, "Agreement")
        self.addTab(self.progress, "Progress")
        self._tools = QToolBar()
        self._tools.setAccessibleName("Parts")
        self.setCornerWidget(self._tools)
        self.currentChanged.connect(lambda: self.setFocusProxy(self.currentWidget()))
        self.setFocusProxy(self.disputes)

    def add_button(self, action: QAction) -> None:
        self._tools.addAction(action)
