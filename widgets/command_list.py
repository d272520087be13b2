"""Every command of the menus, searchable, with its key."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QMainWindow, QMenu, QVBoxLayout

from widgets.tables import RowsModel, Table

Command = tuple[str, QAction]

_OR = "  or  "


def commands(menu: QMenu, path: str = "") -> Iterator[Command]:
    path += f"{menu.menuAction().iconText()} › "
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in submenus:
            yield from commands(submenus[action], path)
        elif not action.isSeparator():
            yield path + action.text().replace("&&", "&"), action


def _keys(action: QAction) -> str:
    """Qt's Return and Enter are one key to the linguist."""
    names = (key.toString().replace("Return", "Enter") for key in action.shortcuts())
    return _OR.join(dict.fromkeys(names))


def matching(listed: Sequence[Command], query: str) -> list[Command]:
    """The one with that key or that name comes first, then names, then tips with the words."""
    words = query.lower().split()

    def rank(command: Command) -> tuple[bool, ...]:
        name = command[0].rpartition(" › ")[2].removesuffix("…").lower()
        return (
            command[0].lower().split() != words,
            name.split() != words,
            not name.startswith(" ".join(words)),
            not all(word in name for word in words),
        )

    by_key = [it for it in listed if words and "".join(words) in _keys(it[1]).lower().split(_OR)]
    by_name = [it for it in listed if all(word in it[0].lower() for word in words)]
    by_tip = [
        it for it in listed if all(word in f"{it[0]} {it[1].statusTip()}".lower() for word in words)
    ]
    return list(dict.fromkeys([*by_key, *sorted(by_name, key=rank), *by_tip]))


class CommandList(QDialog):
    """Signals:
    manual_wanted: the words to look up in it.
    """

    manual_wanted = Signal(str)

    def __init__(self, parent: QMainWindow, menus: list[QMenu]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Commands and keys")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._all = [each for menu in menus for each in commands(menu) if each[1].isEnabled()]
        self._in_manual = QAction(self)
        self._rows: RowsModel[Command] = RowsModel(
            {
                "Command": lambda command: command[0],
                "Key": lambda command: _keys(command[1]),
            }
        )
        self.search = QLineEdit(placeholderText="Type part of a command, or a key; Enter runs it")
        self.search.setAccessibleName("Search the commands")
        self.search.textChanged.connect(self._filter)
        self._table = Table("Commands")
        self._table.setModel(self._rows)
        self._table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._table.setColumnWidth(1, 14 * self._table.em())
        self._table.doubleClicked.connect(self._run)
        column = QVBoxLayout(self)
        column.addWidget(self.search)
        column.addWidget(self._table)
        self.resize(56 * self._table.em(), 38 * self._table.em())
        self._filter()

    def _filter(self) -> None:
        query = self.search.text().strip()
        in_manual = [(f"Search the manual for “{query}”", self._in_manual)] if query else []
        self._rows.show_rows([*matching(self._all, query), *in_manual])
        self._table.selectRow(0)

    def _run(self) -> None:
        if command := self._rows.at(self._table.currentIndex()):
            self.accept()
            if command[1] is self._in_manual:
                self.manual_wanted.emit(self.search.text())
            else:
                # Once the focus is back where the command expects it.
                QTimer.singleShot(0, command[1].trigger)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run()
        elif event.key() in (
            Qt.Key.Key_Up,
            Qt.Key.Key_Down,
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        ):
            self._table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
