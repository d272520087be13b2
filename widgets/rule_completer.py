"""Rule text that offers completions as it is typed."""

import re
from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QHeaderView

from rules.completion import AtHand, complete
from rules.vocabulary import FactType
from widgets.rule_highlighter import qt_length
from widgets.rule_text import RuleText
from widgets.tables import RowsModel, Table

_POPUP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
_MOST_OFFERS = 60
_WORD_END = re.compile(r'[\s()|&~;"]')


class CompletingText(RuleText):
    def __init__(self, name: str, types: Mapping[str, FactType]) -> None:
        super().__init__(name)
        self.at_hand: Callable[[], AtHand] = AtHand
        self.offers: RowsModel[tuple[str, str]] = RowsModel(
            {"Completion": lambda offer: offer[0], "Note": lambda offer: offer[1]}
        )
        self.popup = Table("Completions")
        self._types, self._typed = types, ""
        self._completer = QCompleter(self.offers, self)
        self._completer.setCompletionRole(Qt.ItemDataRole.DisplayRole)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._completer.setPopup(self.popup)
        self._completer.activated[QModelIndex].connect(self._accept)  # type: ignore[index]
        self.popup.setShowGrid(False)
        self.popup.horizontalHeader().hide()
        self.popup.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.popup.horizontalHeader().setStretchLastSection(True)

    def offer(self, *, asked: bool = True) -> None:
        """Unasked, only within a word that is not yet complete, so that Enter stays Enter."""
        found = complete(self.text, self.offset, self.at_hand(), self._types)
        self._typed = found.typed
        word = found.typed + self._rest_of_word()
        finished = not found.typed or any(text == word for text, _ in found.offers)
        if not found.offers or self.isReadOnly() or (finished and not asked):
            self.popup.hide()
            return
        self.offers.show_rows(found.offers[:_MOST_OFFERS])
        place = self.cursorRect().translated(self.viewport().pos())
        place.translate(-self.fontMetrics().horizontalAdvance(found.typed), 0)
        columns = sum(map(self.popup.sizeHintForColumn, range(2)))
        place.setWidth(columns + self.popup.verticalScrollBar().sizeHint().width() + 4)
        self._completer.complete(place)
        self.popup.setCurrentIndex(self.popup.model().index(0, 0))

    def _rest_of_word(self) -> str:
        """What follows the cursor, when a word is corrected in its middle."""
        return _WORD_END.split(self.text[self.offset :], maxsplit=1)[0] if self._typed else ""

    def _accept(self, index: QModelIndex) -> None:
        cursor = self.textCursor()
        start = cursor.position() - qt_length(self._typed)
        cursor.setPosition(cursor.position() + qt_length(self._rest_of_word()))
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(self.offers.rows[index.row()][0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.popup.isVisible() and event.key() in _POPUP_KEYS:
            event.ignore()
            return
        before = self.text, self.offset
        super().keyPressEvent(event)
        if self.text != before[0] and (event.text().isprintable() or self.popup.isVisible()):
            self.offer(asked=False)
        elif self.offset != before[1]:
            self.popup.hide()
        # Left unaccepted, a key such as Home would go on to the popup.
        if self.popup.isVisible():
            event.accept()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.popup.hide()
        super().inputMethodEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return not self.popup.isVisible() and super().focusNextPrevChild(forwards)
