"""What to do first: the page with no project, and the banner over a first one."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from widgets.labels import label

_FIRST_STEPS = (
    "<b>Welcome to Sangam.</b> Dashed links are suggestions. <b>Space</b> confirms one and "
    "<b>Enter</b> accepts the whole sentence. To correct a link, type the Hindi word's "
    "<b>number</b>, then <b>Space</b>. Every step is saved at once; <b>Ctrl+Z</b> undoes it. "
    "For your own corpus, press <b>Ctrl+I</b> or drop its files on this window. "
    "<b>F1</b> opens the manual."
)


class Banner(QFrame):
    """Signals:
    dismissed: the linguist has read it.
    """

    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        button = QPushButton("Got &it")
        button.clicked.connect(self.dismissed)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 6, 8, 6)
        row.addWidget(QLabel(_FIRST_STEPS, wordWrap=True), 1)
        row.addWidget(button)


class WelcomePage(QWidget):
    """Signals:
    project_chosen: the path of a recent project.
    """

    project_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._buttons = QHBoxLayout()
        self._recent_title = label("Recent projects", role="muted")
        self._recent = QListWidget()
        self._recent.setAccessibleName("Recent projects")
        self._recent.setSpacing(3)
        self._recent.itemActivated.connect(
            lambda item: self.project_chosen.emit(Path(item.data(Qt.ItemDataRole.UserRole)))
        )
        card = QWidget()
        card.setFixedWidth(560)
        column = QVBoxLayout(card)
        column.setSpacing(12)
        column.addWidget(QLabel("<h1>Sangam संगम</h1>"))
        column.addWidget(
            label(
                "A workbench for English-Hindi parallel text. Import an English file with its "
                "Hindi translation, or drop the two on this window. F1 opens the manual.",
                wrap=True,
            )
        )
        column.addLayout(self._buttons)
        column.addWidget(self._recent_title)
        column.addWidget(self._recent)
        QVBoxLayout(self).addWidget(card, alignment=Qt.AlignmentFlag.AlignCenter)

    def add_button(self, action: QAction) -> None:
        button = QPushButton(action.iconText(), autoDefault=True)
        button.clicked.connect(action.trigger)
        self._buttons.addWidget(button)
        if self.focusProxy() is None:
            self.setFocusProxy(button)

    def show_recent(self, paths: Sequence[Path]) -> None:
        self._recent.clear()
        for path in paths:
            item = QListWidgetItem(f"{path.stem}   —   {path.parent}", self._recent)
            item.setData(Qt.ItemDataRole.UserRole, str(path))
        for widget in (self._recent, self._recent_title):
            widget.setVisible(bool(paths))
