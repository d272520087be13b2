"""The to-do list, the suggested rules and the marked synonyms, a tab each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QSplitter, QTabWidget, QWidget

from models.lexicon.agreement import Synonyms
from models.text.scripts import Script, show
from rules.induction.disagreements import Disagreement
from rules.induction.suggestions import Suggestion
from rules.induction.uses import Example
from widgets.labels import label
from widgets.rule_panel import button
from widgets.tables import RowsModel, Table


@dataclass(frozen=True)
class Case:
    example: Example
    context: str


class Listing[Row](Table):
    """Signals:
    moved: another row is current, or the rows were renewed.
    """

    moved = Signal()

    def __init__(
        self, name: str, columns: dict[str, Callable[[Row], str]], widths: Sequence[float]
    ) -> None:
        """`widths` are in ems; the column that has none takes the rest."""
        super().__init__(name)
        self.rows = RowsModel(columns)
        self.setModel(self.rows)
        self._widths = widths
        self.horizontalHeader().setSectionResizeMode(
            widths.index(0), QHeaderView.ResizeMode.Stretch
        )
        self.selectionModel().currentRowChanged.connect(lambda: self.moved.emit())

    def showEvent(self, event: QShowEvent) -> None:
        # Only now are the font and the headings' padding known.
        header = self.horizontalHeader()
        for column, width in enumerate(self._widths):
            if width:
                least = header.sectionSizeHint(column)
                header.resizeSection(column, max(round(width * self.em()), least))

    @property
    def chosen(self) -> Row | None:
        return self.rows.at(self.currentIndex())

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Stays at the same item or, if that is gone, where the next one now is."""
        self._show(rows, max(self.currentIndex().row(), 0))

    def show_other_rows(self, rows: Sequence[Row]) -> None:
        """Stays at the same item or, if that is gone, goes to the top."""
        self._show(rows, 0)

    def _show(self, rows: Sequence[Row], otherwise: int) -> None:
        if rows and rows == self.rows.rows:
            self.viewport().update()
            self.moved.emit()
            return
        chosen = self.chosen
        row = rows.index(chosen) if chosen in rows else otherwise
        self.rows.show_rows(rows)
        if rows:
            self.selectRow(min(row, len(rows) - 1))
        else:
            self.moved.emit()


class RuleAdvicePanel(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Rule advice")
        self.tabBar().setDrawBase(False)
        self.script = Script.DEVANAGARI
        self.words: Listing[Disagreement] = Listing(
            "Disagreements",
            {
                "Word": lambda word: word.word,
                "Differs": lambda word: f"{word.count:,} of {word.uses:,}",
                "Chosen": lambda word: self.hindi(", ".join(word.chosen)),
                "The reference has": lambda word: ", ".join(
                    f"{self.hindi(meaning)} {count:,}" for meaning, count in word.instead
                ),
            },
            (7, 7.5, 8, 0),
        )
        self.rules: Listing[Suggestion] = Listing(
            "Suggested rules",
            {
                "Word": lambda it: it.rule.word,
                "Meaning": lambda it: self.hindi(it.rule.meaning) + (it.sense and f" ({it.sense})"),
                "When": lambda it: it.rule.occasion(),
                "Right": lambda it: f"{it.precision:.0%} of {it.support:,}",
                "Fixes": lambda it: f"{it.fixes:,}",
                "Breaks": lambda it: f"{it.breaks:,}",
            },
            (7, 10, 0, 7.5, 3, 3),
        )
        self.synonyms: Listing[Synonyms] = Listing(
            "Synonyms",
            {
                "Meaning": lambda pair: self.hindi(pair.first),
                "Counts the same as": lambda pair: self.hindi(pair.second),
            },
            (14, 0),
        )
        self.synonyms.when_empty = "Press S on a disagreement where both meanings are right."
        sentence: dict[str, Callable[[Case], str]] = {"Example": lambda case: case.context}
        reference: dict[str, Callable[[Case], str]] = {
            "Reference": lambda case: self.hindi(case.example.reference)
        }
        self.word_cases: Listing[Case] = Listing(
            "Examples of the disagreement",
            {"Chosen": lambda case: self.hindi(case.example.chosen), **reference, **sentence},
            (7, 7, 0),
        )
        self.rule_cases = Listing("Examples of the rule", reference | sentence, (7, 0))
        for cases in (self.word_cases, self.rule_cases):
            cases.when_empty = "Choose a line on the left to see its examples."
        self.word_page = self._add_page("Disagreements", self.words, self.word_cases, share=55)
        self.rule_page = self._add_page("Suggested rules", self.rules, self.rule_cases, share=62)
        self.addTab(self.synonyms, "Synonyms")
        self.notice = label(role="muted")
        self._buttons: list[tuple[QWidget, QWidget]] = []
        corner = QWidget()
        self._tools = QHBoxLayout(corner)
        self._tools.setContentsMargins(0, 0, 4, 0)
        self._tools.setSpacing(4)
        self._tools.addWidget(self.notice)
        self.setCornerWidget(corner)
        self.currentChanged.connect(self._page_changed)
        self._page_changed()

    def hindi(self, text: str) -> str:
        return show(text, self.script) or "no word"

    def add_buttons(self, page: QWidget, actions: Sequence[QAction]) -> None:
        """They show with that page, or always if it is the panel itself."""
        for action in actions:
            self._buttons.append((page, made := button(action)))
            # Each has a key, and Tab should lead from a list straight to its examples.
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._tools.addWidget(made)
        self._page_changed()

    def _add_page(self, title: str, table: Table, cases: Table, share: int) -> QWidget:
        page = QSplitter(childrenCollapsible=False)
        page.addWidget(table)
        page.addWidget(cases)
        page.setSizes([share * 100, (100 - share) * 100])
        self.addTab(page, title)
        return page

    def _page_changed(self) -> None:
        self.setFocusProxy((self.words, self.rules, self.synonyms)[self.currentIndex()])
        for page, made in self._buttons:
            made.setVisible(page in (self, self.currentWidget()))
