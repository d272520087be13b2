"""Where a network looks in the English while it reads the reference."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from models.translation.kinds import KINDS, Kind
from widgets.choice_box import ChoiceBox
from widgets.heat_map import HeatMap
from widgets.labels import label


class AttentionPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.form: ChoiceBox[Kind] = ChoiceBox(
            "Network", {kind.title: kind for kind in KINDS if kind.attends}
        )
        self.about = label(role="muted", wrap=True)
        self.map = HeatMap("Attention on the sentence on view")
        top = QHBoxLayout()
        top.addWidget(self.form)
        top.addWidget(self.about, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(self.map, 1)
        self.setFocusProxy(self.map)
