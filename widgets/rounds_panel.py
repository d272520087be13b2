"""What each round of bootstrapping gained."""

from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QPushButton, QVBoxLayout, QWidget

from models.alignment.round import COLUMNS, Round
from widgets.labels import label
from widgets.tables import RowsModel, Table


class RoundsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: RowsModel[Round] = RowsModel(COLUMNS)
        self.run = QPushButton("Run a round")
        self._table = Table(
            "Rounds", when_empty="No round has been run yet. Press Ctrl+F5 to run one."
        )
        self._table.setModel(self.rows)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)
        about = label(role="muted")
        about.setText(
            "A round learns from your decisions, the starting anchors and the sure links."
        )
        about.setWordWrap(True)
        foot = QHBoxLayout()
        foot.addWidget(about, 1)
        foot.addWidget(self.run)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(3)
        column.addWidget(self._table)
        column.addLayout(foot)
        self.setFocusProxy(self._table)

    def show_rounds(self, rounds: list[Round]) -> None:
        self.rows.show_rows(rounds)
        self._table.scrollToBottom()
