"""The list of disputes, and the sides of the one at its cursor next to each other."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QAction, QTextCursor, QTextFormat
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSplitter,
    QTextEdit,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from models.corpus.comparing import matches
from models.corpus.pair import Language
from models.phrasing import counted
from models.resources.results import Results
from models.teams.values import Dispute, Disputes, Matter, Opinion, local_time
from models.text.scripts import Script, show
from widgets.labels import label, teach_key
from widgets.pair_view import PairView
from widgets.shown import Selection, Shown, Token
from widgets.tables import RowsModel, Table
from widgets.theme import colours

_WHEN_EMPTY = (
    "Nothing is in dispute. Give out a part of the project and merge it back: wherever two "
    "people have decided differently, both sides are kept and listed here."
)
_CARRIED = "Either way, everyone's links are carried over"
_MOST_LINES = 2_000
_LONGEST_CELL = 200


class _Side(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.heading, self.pair, self.answer = label(), PairView(), QPlainTextEdit(readOnly=True)
        self.take = QPushButton(f"Take ({number})")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.take.setAccessibleName(f"Take side {number}")
        self.pair.setAccessibleName(f"The pair on side {number}")
        self.answer.setAccessibleName(f"What side {number} says")
        self.answer.setTabChangesFocus(True)
        line, column = QHBoxLayout(), QVBoxLayout(self)
        line.addWidget(self.heading, 1)
        line.addWidget(self.take)
        column.setContentsMargins(0, 3, 0, 0)
        column.setSpacing(3)
        column.addLayout(line)
        column.addWidget(self.pair, 1)
        column.addWidget(self.answer)

    def show_opinion(self, dispute: Dispute, opinion: Opinion, script: Script) -> None:
        self.heading.setText(" · ".join(filter(None, (_who(opinion), _when(opinion)))))
        drawn = dispute.matter not in (Matter.PAIRING, Matter.PROJECT)
        self.pair.setVisible(drawn)
        self.pair.show_pair(Shown(opinion.pairs[0], Results(0), script) if drawn else None)
        other = next(each for each in dispute.opinions if each is not opinion)
        english = dispute.words.english
        self.pair.show_hover(english)
        marked = frozenset(_marked(dispute, opinion, other))
        self.pair.show_selection(Selection(english=english[0] if english else None, marked=marked))
        lines = _lines(opinion)
        self.answer.setPlainText(show("\n".join(lines), script))
        few = self.answer.fontMetrics().height() * (5 if dispute.matter is Matter.TEXT else 3) + 12
        self.answer.setMaximumHeight(few if drawn else self.maximumHeight())
        compared = dispute.matter is Matter.PROJECT and len(lines) > 1
        self._highlight(_lacking(lines, _lines(other)) if compared else [])

    def _highlight(self, rows: Sequence[int]) -> None:
        """The lines that the other side lacks, the first of them in view."""
        theme, marks = colours(), []
        for row in rows:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.answer.document().findBlockByNumber(row))
            mark.cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            mark.format.setBackground(theme.tint(theme.caution, 0.18))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.answer.setExtraSelections(marks)
        if rows:
            self.answer.setTextCursor(
                QTextCursor(self.answer.document().findBlockByNumber(rows[0]))
            )


class DisputeView(QWidget):
    """Signals:
    taken: the side with this index was chosen with its button.
    """

    taken = Signal(int)

    def __init__(self, number_of: Callable[[int], int]) -> None:
        super().__init__()
        self.script = Script.DEVANAGARI
        self.more, self._count = 0, ""
        self.rows: RowsModel[Dispute] = RowsModel(
            {
                "Sentence": lambda it: f"{number_of(it.sentence_id):,}" if it.sentence_id else "",
                "About": lambda it: it.matter.value,
                "Subject": lambda it: show(it.subject[:_LONGEST_CELL], self.script),
                "Between": lambda it: " / ".join(map(_who, it.opinions)),
            }
        )
        self.table = Table("Disputes", when_empty=_WHEN_EMPTY)
        self.table.setModel(self.rows)
        self.table.set_widths([7, 10, 22])
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.selectionModel().currentRowChanged.connect(self._show_sides)
        self.summary, self._tools = label(role="muted"), QToolBar()
        self._tools.setAccessibleName("Adjudication")
        self.sides: list[_Side] = []
        self._lower = QWidget()
        self._columns = QHBoxLayout(self._lower)
        self._columns.setContentsMargins(0, 0, 0, 0)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.table)
        splitter.addWidget(self._lower)
        splitter.setSizes([270, 730])
        below, layout = QHBoxLayout(), QVBoxLayout(self)
        below.addWidget(self._tools, 1)
        below.addWidget(self.summary)
        layout.setContentsMargins(4, 4, 4, 0)
        layout.setSpacing(3)
        layout.addWidget(splitter, 1)
        layout.addLayout(below)
        self.setFocusProxy(self.table)

    def add_button(self, action: QAction, word: str) -> None:
        teach_key(action, word)
        self._tools.addAction(action)

    def current(self) -> Dispute | None:
        return self.rows.at(self.table.currentIndex())

    def await_listing(self) -> None:
        """Until it comes, no key may settle a dispute of the listing before."""
        self.table.when_empty = "Looking for disputes…"
        self.rows.show_rows(())
        self._count = ""
        self._show_sides()

    def show_disputes(self, disputes: Disputes, row: int) -> None:
        """With the cursor on that row, or as near as can be."""
        bar = self.table.verticalScrollBar()
        scrolled, self.more, self.table.when_empty = bar.value(), disputes.more, _WHEN_EMPTY
        self.rows.show_rows(disputes.listed)
        self.table.doItemsLayout()
        bar.setValue(scrolled)
        flag = QItemSelectionModel.SelectionFlag
        index = self.rows.index(min(max(row, 0), len(disputes.listed) - 1), 0)
        self.table.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
        more = f", then {counted(disputes.more, 'more sentence')}" if disputes.more else ""
        self._count = counted(len(disputes.listed), "dispute") + more if disputes.listed else ""
        self._show_sides()

    def _show_sides(self) -> None:
        dispute = self.current()
        opinions = dispute.opinions if dispute else ()
        for at in range(len(self.sides), len(opinions)):
            self.sides.append(side := _Side(at + 1))
            side.take.clicked.connect(lambda _=False, at=at: self.taken.emit(at))
            self._columns.addWidget(side, 1)
        pairing = dispute and dispute.matter is Matter.PAIRING
        self.summary.setText(f"{_CARRIED} · {self._count}" if pairing else self._count)
        self._lower.setVisible(bool(dispute))
        for at, side in enumerate(self.sides):
            side.setVisible(at < len(opinions))
            if dispute and at < len(opinions):
                side.show_opinion(dispute, opinions[at], self.script)


def _lacking(own: Sequence[str], other: Sequence[str]) -> list[int]:
    same = {at for at, _ in matches(own, other)}
    return [at for at in range(len(own)) if at not in same]


def _marked(dispute: Dispute, opinion: Opinion, other: Opinion) -> Iterator[Token]:
    """The words that the dispute is about, where no link shows them."""
    for language in Language:
        if dispute.matter is Matter.WORD:
            yield from ((language, at) for at in dispute.words.side(language))
        elif dispute.matter is Matter.TEXT:
            own, theirs = (each.pairs[0].side(language).forms for each in (opinion, other))
            yield from ((language, at) for at in _lacking(own, theirs))


def _lines(opinion: Opinion) -> list[str]:
    lines = opinion.answer.split("\n", _MOST_LINES)
    return lines if len(lines) <= _MOST_LINES else [*lines[:-1], "…"]


def _who(opinion: Opinion) -> str:
    return ", ".join(opinion.annotators)


def _when(opinion: Opinion) -> str:
    time = local_time(max(each.time for each in opinion.makers))
    return f"{time.day} {time:%b %Y, %H:%M}" if time else ""
