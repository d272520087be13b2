"""Every command of the menus, searchable, with its key."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QMainWindow, QMenu, QVBoxLayout

from widgets.tables import RowsModel, Table

Command = tuple[str, QAction]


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
    return "  or  ".join(dict.fromkeys(names))


class CommandList(QDialog):
    def __init__(self, parent: QMainWindow, menus: list[QMenu]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Commands and keys")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._all = [each for menu in menus for each in commands(menu) if each[1].isEnabled()]
        self._rows: RowsModel[Command] = RowsModel(
            {
                "Command": lambda command: command[0],
                "Key": lambda command: _keys(command[1]),
            }
        )
        self.search = QLineEdit(placeholderText="Type part of a command; Enter runs it")
        self.search.setAccessibleName("Search the commands")
        self.search.textChanged.connect(self._filter)
        self._table = Table("Commands", when_empty="No command matches.")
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
        words = self.search.text().lower().split()
        self._rows.show_rows([c for c in self._all if all(word in c[0].lower() for word in words)])
        self._table.selectRow(0)

    def _run(self) -> None:
        if command := self._rows.at(self._table.currentIndex()):
            self.accept()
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
