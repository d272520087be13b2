"""The anchor layer's dock: its rules, and what they concluded in the sentence on view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from rules.anchor_facts import ANCHOR_FACT_TYPES
from widgets.rule_editor import RuleEditor
from widgets.rule_panel import ListPage, Notice


class AnchorPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice()
        self.editor = RuleEditor("Anchor rules", ANCHOR_FACT_TYPES)
        self.editor.area.setPlaceholderText(
            "With no rules, the layer has only the starting anchors."
        )
        self.fired = ListPage(
            "What the anchor rules concluded",
            "What the rules conclude in the sentence is listed here.",
        )
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.editor)
        splitter.addWidget(self.fired)
        splitter.setSizes([6_000, 4_000])
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(3)
        column.addWidget(self.notice)
        column.addWidget(splitter, 1)
        self.setFocusProxy(self.editor)
