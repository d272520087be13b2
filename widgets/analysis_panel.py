"""A pair's analysis beside the facts that rules see."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QSplitter,
    QTabBar,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from models.corpus.pair import Language
from models.formats.clips_facts import format_fact
from models.gloss.choice import Choice
from models.phrasing import counted
from models.text.scripts import Script, show
from rules.comparing import FoundIn, ListedFact, MeaningDifference
from widgets.tables import Index, Role, RowsModel, Table
from widgets.theme import colours
from widgets.tree_view import TreeView

_LANGUAGES = list(Language)
_FACTS_TAB, _MEANINGS_TAB = range(2)
_SOURCE_COLUMN, _FACT_COLUMN = range(2)
_FACT_EMS = 18


class _FactRows(RowsModel[ListedFact]):
    def data(self, index: Index, role: int = 0) -> Any:
        found_in, theme = self.rows[index.row()].found_in, colours()
        if role == Role.BackgroundRole and found_in.differs:
            return theme.tint(theme.caution if found_in is FoundIn.OWN else theme.special)
        return super().data(index, role)


class AnalysisPanel(QSplitter):
    """Signals:
    language_chosen: the side whose words are wanted.
    """

    language_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(childrenCollapsible=False)
        self.script = Script.DEVANAGARI
        self.tree = TreeView()
        self.only_word = QCheckBox("This word")
        self.only_word.setChecked(True)
        self.only_word.setToolTip("Only the facts about the selected word")
        self.only_differences = QCheckBox("Differences")
        self.only_differences.setToolTip("Only the facts that one of the two analyses lacks")
        self._use_imported = QCheckBox("Use Anusaaraka's")
        self._forms: Sequence[str] = ()
        self._listed: Sequence[ListedFact] = ()
        self._word: int | None = None
        self._compared = False
        self.facts = _FactRows(
            {
                "Found in": lambda it: it.found_in.value,
                "Fact": lambda it: format_fact(it.fact),
                "Explanation": self._explanation,
            }
        )
        self.meanings: RowsModel[MeaningDifference] = RowsModel(
            {
                "Word": lambda it: it.word,
                "On Sangam's facts": lambda it: self._meaning(it.own),
                "On Anusaaraka's facts": lambda it: self._meaning(it.imported),
            }
        )
        self.fact_table, self.meaning_table = Table("Facts"), Table("Meanings that differ")
        self.fact_table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName("Facts or meanings")
        for table, model in ((self.fact_table, self.facts), (self.meaning_table, self.meanings)):
            table.setModel(model)
            table.horizontalHeader().setStretchLastSection(True)
            table.horizontalHeader().setResizeContentsPrecision(40)
            self.tabs.addTab(table, "")
        self.fact_table.setColumnWidth(_FACT_COLUMN, self.fact_table.em() * _FACT_EMS)
        self.tabs.setCornerWidget(_row(self.only_word, self.only_differences))
        self._sides = QTabBar(drawBase=False, expanding=False)
        self._sides.setAccessibleName("Language")
        self._sides.addTab("English tree")
        self._sides.addTab("Hindi words")
        self._sides.currentChanged.connect(lambda at: self.language_chosen.emit(_LANGUAGES[at]))
        self._tools = QHBoxLayout()
        self._tools.addWidget(self._sides, 1)
        self._tools.addWidget(self._use_imported)
        self._tools.setSpacing(4)
        words = QWidget()
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._tools)
        column.addWidget(self.tree, 1)
        self.addWidget(words)
        self.addWidget(self.tabs)
        self.setContentsMargins(6, 0, 6, 0)
        self.setSizes([5_000, 5_000])
        self.setFocusProxy(self.tree)
        for box in (self.only_word, self.only_differences):
            box.setAccessibleName(box.toolTip())
            box.toggled.connect(self._filter)
        for view in (self.tree, self.fact_table):
            view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(self.fact_table.em() * 70, self.fact_table.em() * 14)

    def add_buttons(self, actions: Sequence[QAction], use_imported: QAction) -> None:
        for action in actions:
            button = QToolButton()
            button.setDefaultAction(action)
            self._tools.addWidget(button)
        self._use_imported.setToolTip(use_imported.text())
        self._use_imported.setAccessibleName(use_imported.text())
        self._use_imported.clicked.connect(use_imported.trigger)
        use_imported.toggled.connect(self._use_imported.setChecked)

    def show_language(self, language: Language) -> None:
        self._sides.blockSignals(True)
        self._sides.setCurrentIndex(_LANGUAGES.index(language))
        self._sides.blockSignals(False)

    def show_facts(
        self, forms: Sequence[str], listed: Sequence[ListedFact], compared: bool
    ) -> None:
        self._forms, self._listed, self._compared = forms, listed, compared
        differences = counted(sum(it.found_in.differs for it in listed), "difference")
        self.tabs.setTabText(_FACTS_TAB, f"Facts: {differences}" if compared else "Facts")
        self.tabs.setTabVisible(_MEANINGS_TAB, compared)
        self.only_differences.setVisible(compared)
        self._use_imported.setVisible(compared)
        self.fact_table.setColumnHidden(_SOURCE_COLUMN, not compared)
        self._filter()

    def show_word(self, position: int | None) -> None:
        if position != self._word:
            self._word = position
            self._filter()

    def show_meanings(self, differences: Sequence[MeaningDifference] | None) -> None:
        """None while they are being worked out."""
        waiting = differences is None
        self.tabs.setTabText(
            _MEANINGS_TAB, "Meanings" if differences is None else f"Meanings: {len(differences)}"
        )
        self.meaning_table.when_empty = (
            "Running the rules…" if waiting else "Both analyses give every word the same meaning."
        )
        self.meanings.show_rows(differences or ())
        self.meaning_table.resizeColumnsToContents()

    def selected_facts(self) -> list[ListedFact]:
        rows = sorted(index.row() for index in self.fact_table.selectionModel().selectedRows())
        return [self.facts.rows[row] for row in rows]

    def _filter(self) -> None:
        rows, table = list(self._listed), self.fact_table
        table.when_empty = "The facts that rules can test appear here."
        if rows and self.only_word.isChecked():
            rows = [it for it in rows if self._word in it.positions]
            table.when_empty = "This token has no facts. Untick This word to see them all."
        if rows and self._compared and self.only_differences.isChecked():
            rows = [it for it in rows if it.found_in.differs]
            table.when_empty = "The two analyses agree here."
        if rows != self.facts.rows:
            self.facts.show_rows(rows)
            table.resizeColumnToContents(_SOURCE_COLUMN)
        table.viewport().update()

    def _explanation(self, listed: ListedFact) -> str:
        words = ", ".join(self._forms[at] for at in listed.positions)
        return f"{words}: {listed.explanation}" if words else listed.explanation

    def _meaning(self, choice: Choice) -> str:
        return f"{show(choice.hindi, self.script) or 'no word'} ({choice.origin})"


def _row(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 2)
    for widget in widgets:
        row.addWidget(widget)
    return holder
