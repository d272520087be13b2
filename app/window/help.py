"""The Help menu: the manual, open at whatever is in hand, and the list of commands."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from app.version import version
from app.window.desk import Desk
from app.window.help_topics import topic_of
from models.bundled import MANUAL
from widgets.command_list import CommandList

if TYPE_CHECKING:
    from widgets.manual_window import ManualWindow

_ABOUT = (
    "Sangam {}: a workbench for English-Hindi parallel text.\n\n"
    "Free software under the GNU General Public License, version 3 or later. "
    "The manual credits the makers of its dictionary, models and font."
)


class Help(QObject):
    def __init__(self, desk: Desk, text_sizes: Sequence[QAction]) -> None:
        super().__init__(frame := desk.frame)
        self._frame, self._text_sizes = frame, text_sizes
        add = partial(frame.add_action, "Help", needs_project=False)
        self._manual_key = add("Manual", self._open_manual, "F1")
        add("Commands and keys…", self._list_commands, "Ctrl+K")
        frame.add_action("Help", "First steps", self._show_first_steps)
        add("About Sangam", lambda: frame.inform(_ABOUT.format(version)))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._lend_key)

    def _show_first_steps(self) -> None:
        self._frame.banner.show()
        if page := self._frame.banner.parentWidget():
            self._frame.show_page(page)

    @cached_property
    def manual(self) -> ManualWindow:
        from models.manual import Manual
        from widgets.manual_window import ManualWindow

        window = ManualWindow(Manual(MANUAL))
        window.addActions(self._text_sizes)
        self._frame.closing.connect(window.close)
        self._frame.destroyed.connect(window.deleteLater)
        return window

    def _lend_key(self, _: QWidget | None, focus: QWidget | None) -> None:
        """A dialog shuts out the keys of the window below it."""
        if focus and isinstance(dialog := focus.window(), QDialog):
            dialog.addAction(self._manual_key)

    def _open_manual(self) -> None:
        self.manual.open_at(topic_of(self._frame))

    def _list_commands(self) -> None:
        dialog = CommandList(self._frame, self._frame.main_menus)
        dialog.manual_wanted.connect(lambda query: self.manual.look_up(query))
        dialog.open()
