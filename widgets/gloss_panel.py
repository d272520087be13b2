"""The three layers of the gloss: words and groups under their English, then the sentence."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from PySide6.QtCore import QEvent, QModelIndex, Qt, QUrl, Signal
from PySide6.QtGui import QAction, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QToolButton, QVBoxLayout, QWidget

from models.gloss.choice import POST_EDIT
from models.gloss.edits import Layer
from models.gloss.layers import Layers, Piece
from models.text.scripts import Script, show
from widgets.labels import label, tooltip
from widgets.tables import Table
from widgets.theme import colours

_ROWS = ("English", "Word", "From", "Group")
_ENGLISH, _WORD, _ORIGIN, _GROUP = range(len(_ROWS))
_EDITED = "✎ "
_NO_WORD, _ELSEWHERE = "–", "…"


class GlossPanel(QWidget):
    """Signals:
    word_chosen: the position of an English token.
    """

    word_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.layers = Layers()
        self._forms: Sequence[str] = ()
        self._script = Script.DEVANAGARI
        self._position: int | None = None
        self._following = False
        self.cells = QStandardItemModel(self)
        self.table = table = Table(
            "Gloss, word by word and by group", when_empty="Choose a sentence to see its gloss."
        )
        table.setModel(self.cells)
        table.setSelectionBehavior(table.SelectionBehavior.SelectItems)
        table.setEditTriggers(table.EditTrigger.NoEditTriggers)
        table.horizontalHeader().hide()
        table.verticalHeader().show()
        table.selectionModel().currentChanged.connect(self._cell_chosen)
        self.sentence = QTextBrowser(openLinks=False)
        self.sentence.setTabChangesFocus(True)
        self.sentence.setAccessibleName("Gloss in Hindi order")
        self.sentence.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.sentence.setMinimumHeight(table.em() * 3)
        self.sentence.anchorClicked.connect(self._piece_clicked)
        self._tools = QHBoxLayout()
        self._tools.addWidget(label("In Hindi order", role="muted"), 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(3)
        column.addWidget(table)
        column.addLayout(self._tools)
        column.addWidget(self.sentence, 1)
        self.setFocusProxy(table)
        self._fill()

    def add_buttons(self, actions: Sequence[QAction]) -> None:
        for action in actions:
            button = QToolButton()
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The cursor says which layer is meant.
            button.setDefaultAction(action)
            self._tools.addWidget(button)

    def layer(self) -> Layer:
        """The one that has the cursor."""
        if self.sentence.hasFocus():
            return Layer.SENTENCE
        return Layer.GROUPS if self.table.currentIndex().row() == _GROUP else Layer.WORDS

    def piece(self, layer: Layer) -> Piece | None:
        """What the layer has for the selected word."""
        if layer is Layer.SENTENCE:
            return self.layers.sentence if self.layers.ordered else None
        pieces = self.layers.words if layer is Layer.WORDS else self.layers.ordered
        return next((piece for piece in pieces if self._position in piece.english), None)

    def show_gloss(self, forms: Sequence[str], layers: Layers, script: Script) -> None:
        if (forms, layers, script) != (self._forms, self.layers, self._script):
            self._forms, self.layers, self._script = forms, layers, script
            self._fill()

    def show_selection(self, position: int | None) -> None:
        self._position = position
        self._move_to(self.table.currentIndex().row())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._fill()

    def _fill(self) -> None:
        table, row = self.table, self.table.currentIndex().row()
        self._following = True
        table.clearSpans()
        self.cells.clear()
        self._following = False
        if self._forms:
            self.cells.setVerticalHeaderLabels(_ROWS)
        for position, form in enumerate(self._forms):
            self.cells.setItem(_ENGLISH, position, QStandardItem(form))
        table.resizeColumnsToContents()
        for piece in self.layers.words:
            self._place(_WORD, piece, self._hindi(piece))
            self._place(_ORIGIN, piece, piece.origin.partition(".clp:")[2] or piece.origin)
        for piece in self.layers.groups:
            self._place(_GROUP, piece, self._hindi(piece))
        rows = len(_ROWS) * table.verticalHeader().defaultSectionSize()
        table.setFixedHeight(rows + table.horizontalScrollBar().sizeHint().height() + 2)
        self._move_to(row)

    def _hindi(self, piece: Piece) -> str:
        return _EDITED * (piece.origin == POST_EDIT) + (show(piece.hindi, self._script) or _NO_WORD)

    def _place(self, row: int, piece: Piece, text: str) -> None:
        """Across its words. Where those lie apart, the last of them hold the text."""
        runs = [
            [position for _, position in run]
            for _, run in groupby(enumerate(piece.english), lambda each: each[1] - each[0])
        ]
        for run in runs:
            item = QStandardItem(text if run is runs[-1] else _ELSEWHERE)
            item.setToolTip(tooltip(piece.origin if row == _ORIGIN else text))
            if row == _ORIGIN:
                item.setForeground(colours().accent if ":" in piece.origin else colours().muted)
            self.cells.setItem(row, run[0], item)
            if len(run) > 1:
                self.table.setSpan(row, run[0], 1, len(run))
            needed = self.table.fontMetrics().horizontalAdvance(item.text()) + self.table.em()
            if (short := needed - sum(map(self.table.columnWidth, run))) > 0:
                self.table.setColumnWidth(run[-1], self.table.columnWidth(run[-1]) + short)

    def _move_to(self, row: int) -> None:
        if self._position is not None:
            self._following = True
            self.table.setCurrentIndex(self.cells.index(_WORD if row < 0 else row, self._position))
            self._following = False
        self._show_sentence()

    def _show_sentence(self) -> None:
        if self.layers.sentence.origin == POST_EDIT:
            self.sentence.setHtml(escape(self._hindi(self.layers.sentence)))
            return
        palette, links = colours(), []
        for piece in self.layers.ordered:
            text = escape(show(piece.hindi, self._script))
            wash = palette.tint(palette.accent, 0.3 if self._position in piece.english else 0.07)
            style = (
                f"color: {palette.text.name()}; background: {wash.name()}; text-decoration: none"
            )
            if text and piece.english:
                text = f'<a href="{piece.english[-1]}" style="{style}">{text}</a>'
            links.append(text)
        self.sentence.setHtml(" ".join(links))

    def _cell_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self.word_chosen.emit(index.column())

    def _piece_clicked(self, link: QUrl) -> None:
        self.word_chosen.emit(int(link.toString()))
