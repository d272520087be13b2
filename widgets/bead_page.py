"""The sentence editor's page: the two texts, with their commands above and the keys below."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QToolBar, QVBoxLayout, QWidget

from models.phrasing import counted
from widgets.bead_rows import BeadRow
from widgets.bead_view import BeadView
from widgets.labels import label

_KEYS = (
    "N next doubtful · Enter confirm · Tab other side · ← → place a cut · S split · M merge · "
    "Ctrl+↑ Ctrl+↓ move a sentence"
)


class BeadPage(QWidget):
    def __init__(self, load: Callable[[range], list[BeadRow]]) -> None:
        super().__init__()
        self.view, self._tools = BeadView(load), QToolBar()
        self.summary = label(role="muted")
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.summary.setIndent(6)
        keys = label(_KEYS, role="muted", wrap=True)
        keys.setIndent(6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 2)
        column.setSpacing(3)
        for each in (self.summary, self._tools, self.view, keys):
            column.addWidget(each, each is self.view)
        self.setFocusProxy(self.view)

    def add_button(self, action: QAction, text: str) -> None:
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setIconText(text)
        action.setToolTip(f"{action.text()} ({key})")
        self._tools.addAction(action)
        self._tools.widgetForAction(action).setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_counts(self, name: str, pairs: int, doubtful: int, elsewhere: int) -> None:
        doubts = f"{doubtful:,} doubtful" if doubtful else "none doubtful"
        more = f" · {elsewhere:,} doubtful in other documents" if elsewhere else ""
        self.summary.setText(f"{name} · {counted(pairs, 'pair')}, {doubts}{more}" if pairs else "")
