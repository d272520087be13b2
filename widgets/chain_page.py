"""The chains' page: the document, its commands, and the case for each candidate."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QSizePolicy,
    QSplitter,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.chains.values import Option, Phrase, Reference, Standing
from models.corpus.pair import Pair
from models.text.scripts import Script, show
from widgets.chain_view import ChainView
from widgets.labels import label, teach_key
from widgets.tables import RowsModel, Table

KEYS = "123456789"
"""For the candidates, in order."""

_NONE = "No antecedent"


class _Row(NamedTuple):
    key: str
    text: str
    sentence: str
    option: Option


def candidates(reference: Reference | None) -> list[Phrase]:
    options = reference.options if reference else ()
    return [each.antecedent for each in options if each.antecedent][: len(KEYS)]


class ChainPage(QWidget):
    """Signals:
    chosen: this antecedent, or None, was picked in the table.
    """

    chosen = Signal(object)

    def __init__(self, load: Callable[[range], list[Pair]]) -> None:
        super().__init__()
        self.view, self._keys, self.summary = ChainView(load), QToolBar(), label(role="muted")
        self._keys.setAccessibleName("Decisions")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.summary.setIndent(6)
        self._rows = RowsModel[_Row](
            {
                "Key": lambda row: row.key,
                "Sentence": lambda row: row.sentence,
                "Chance": lambda row: (
                    "rejected" if row.option.rejected else f"{row.option.probability:.0%}"
                ),
                "Candidate": lambda row: row.text,
            }
        )
        self.table = Table("Candidates", when_empty="Go to a pronoun with U to see its candidates.")
        self.table.setModel(self._rows)
        self.table.set_widths([3.6, 6.8, 6.2])
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.activated.connect(
            lambda index: self.chosen.emit(self._rows.rows[index.row()].option.antecedent)
        )
        self.verdict = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.verdict.setAccessibleName("Antecedent and reasons")
        upper, lower = QWidget(), QWidget()
        column, line = QVBoxLayout(upper), QHBoxLayout(lower)
        for layout, widgets in (
            (column, (self.summary, self.view, self._keys)),
            (line, (self.verdict, self.table)),
        ):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(3)
            for each in widgets:
                layout.addWidget(each, each not in (self.summary, self._keys))
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(upper)
        splitter.addWidget(lower)
        splitter.setSizes([750, 250])
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 4, 0, 0)
        page.addWidget(splitter)
        self.setFocusProxy(self.view)

    def add_key(self, action: QAction, word: str) -> None:
        teach_key(action, word)
        self._keys.addAction(action)

    def show_advice(self, text: str) -> None:
        self._say([text])
        self._rows.show_rows([])

    def show_reference(
        self, reference: Reference, script: Script, number_of: Callable[[int], int]
    ) -> None:
        """`number_of` gives a sentence's number from its id."""
        named = reference.antecedent
        answer = show(named.text, script) if named else _NONE.lower()
        where = f", in sentence {number_of(named.sentence):,}" if named else ""
        standing = [reference.standing.value, reference.kind]
        if reference.standing is Standing.SUGGESTED:
            standing.insert(1, f"confidence {reference.confidence:.0%}")
        self._say(
            [
                f"{show(reference.phrase.text, script)} → {answer}{where}",
                " · ".join(filter(None, standing)),
                *(f"• {reason}" for reason in reference.reasons),
            ]
        )
        keys = dict(zip(candidates(reference), KEYS, strict=False))
        rows = [
            _Row(keys[it], show(it.text, script), f"{number_of(it.sentence):,}", each)
            if (it := each.antecedent)
            else _Row("N", _NONE, "", each)
            for each in reference.options
            if each.antecedent is None or each.antecedent in keys
        ]
        self._rows.show_rows(rows)
        for number, row in enumerate(rows):
            if (row.option.antecedent and row.option.antecedent.spot) == (named and named.spot):
                self.table.selectRow(number)

    def _say(self, lines: Sequence[str]) -> None:
        self.verdict.setPlainText("\n".join(lines))
        self.view.setAccessibleDescription("\n".join(lines))
