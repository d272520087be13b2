"""Moving among the words of the pair, and marking groups of them."""

import time
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from app.window.browsing import Browsing
from app.window.desk import Desk
from models.corpus.pair import Language
from models.corpus.status import undecided_words
from models.text.tokens import word_ids
from widgets.shown import Selection, Token

_SECONDS_BETWEEN_DIGITS = 1.0


@dataclass(frozen=True)
class _Number:
    """A word's number while it is typed, with the selection before and after."""

    digits: str
    time: float
    start: Selection
    reached: Selection


class Cursor:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing = desk, browsing
        self._number: _Number | None = None
        frame, page = desk.frame, browsing.page
        frame.menus["Go"].addSeparator()
        anywhere = partial(
            frame.add_action, "Go", within=(page, browsing.list.table), only_moves=True
        )
        in_pair = partial(frame.add_action, "Go", within=(page.pair_view,))
        beside = partial(anywhere, within=(page.pair_view, browsing.list.table))
        anywhere("Next undecided word", self._next_undecided, "U")
        beside("Next word", lambda: self._move(1), "Right")
        beside("Previous word", lambda: self._move(-1), "Left")
        in_pair("English sentence", lambda: self._activate(Language.ENGLISH), "Up")
        in_pair("Hindi sentence", lambda: self._activate(Language.HINDI), "Down")
        anywhere("Switch between pair and grid", self._switch_view, "G")
        frame.menus["Go"].addSeparator()
        anywhere("Mark word for a group", self._toggle_mark, "S")
        anywhere("Mark word and go on", lambda: self._mark(toggle=False), ",")
        in_pair("Mark rightwards", lambda: self._extend(1), "Shift+Right")
        in_pair("Mark leftwards", lambda: self._extend(-1), "Shift+Left")
        anywhere("Clear marks", lambda: desk.select_word(desk.selection.english), "Esc")
        for widget in (page, browsing.list.table):
            for digit in "0123456789":
                shortcut = QShortcut(QKeySequence(digit), widget, partial(self._type_digit, digit))
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        page.pair_view.token_clicked.connect(self._clicked)
        page.grid.word_chosen.connect(desk.select_word)

    def advance(self) -> bool:
        """To the pair's next undecided word, if there is one."""
        desk = self._desk
        waiting = undecided_words(desk.shown.pair) if desk.shown else []
        here = desk.selection.english or 0
        desk.select_word(
            min(waiting, key=lambda at: (at <= here, at), default=desk.selection.english)
        )
        return bool(waiting)

    def _next_undecided(self) -> None:
        shown = self._desk.shown
        if not shown or shown.pair.annotation.bad_pair or not self.advance():
            self._browsing.next_unfinished()

    def _put(self, language: Language, position: int) -> None:
        desk = self._desk
        if language is Language.HINDI:
            desk.select(replace(desk.selection, language=language, hindi=position))
        elif any(side is Language.HINDI for side, _ in desk.selection.marked):
            desk.select(replace(desk.selection, language=language, english=position))
        else:
            desk.select_word(position, keep_marks=True)

    def _token(self) -> Token | None:
        selection = self._desk.selection
        position = selection.cursor(selection.language)
        return None if position is None else (selection.language, position)

    def _move(self, step: int) -> None:
        if self._desk.shown and (token := self._token()):
            count = len(self._desk.shown.pair.side(token[0]).forms)
            self._put(token[0], min(max(token[1] + step, 0), count - 1))

    def _activate(self, language: Language) -> None:
        self._desk.select(replace(self._desk.selection, language=language))

    def _mark(self, *, toggle: bool) -> None:
        if token := self._token():
            marked = self._desk.selection.marked
            marked = marked ^ {token} if toggle else marked | {token}
            self._desk.select(replace(self._desk.selection, marked=marked))

    def _toggle_mark(self) -> None:
        self._mark(toggle=True)

    def _extend(self, step: int) -> None:
        self._mark(toggle=False)
        self._move(step)
        self._mark(toggle=False)

    def _clicked(self, token: Token, marking: bool) -> None:
        if not marking:
            marked = frozenset(
                each for each in self._desk.selection.marked if each[0] is not token[0]
            )
            if token not in self._desk.selection.marked:
                self._desk.select(replace(self._desk.selection, marked=marked))
        self._put(*token)
        if marking:
            self._toggle_mark()

    def _switch_view(self) -> None:
        page = self._browsing.page
        (page.pair_view if page.grid.hasFocus() else page.grid).setFocus()

    def _type_digit(self, digit: str) -> None:
        """Goes to the Hindi word of that number. In a group being marked, it is marked too."""
        desk, now, last = self._desk, time.monotonic(), self._number
        if not desk.shown:
            return
        numbers, start = word_ids(desk.shown.pair.hindi.forms), desk.selection
        fresh = last and last.reached is start and now - last.time < _SECONDS_BETWEEN_DIGITS
        if last and fresh and int(last.digits + digit) in numbers:
            digit, start = last.digits + digit, last.start
        if int(digit) in numbers:
            position, marked = numbers.index(int(digit)), start.marked
            if any(side is Language.HINDI for side, _ in marked):
                marked |= {(Language.HINDI, position)}
            desk.select(replace(start, language=Language.HINDI, hindi=position, marked=marked))
            self._number = _Number(digit, now, start, desk.selection)
