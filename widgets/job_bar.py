"""A running job's progress, in the status bar or in a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QProgressBar, QToolButton, QWidget

from widgets.labels import label


class JobBar(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.stage = label(title, role="muted")
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName(title)
        self._bar.setMinimumWidth(120)
        self.cancel = QToolButton(autoRaise=True)
        self.cancel.setText("Cancel")
        # Any taller than a message, it would shift the whole window as each job comes and goes.
        self.cancel.setFixedHeight(self.fontMetrics().height())
        self.cancel.setAccessibleName(f"Cancel: {title}")
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 0, 0)
        for widget in (self.stage, self._bar, self.cancel):
            row.addWidget(widget)

    def show_progress(self, stage: str, done: int, total: int) -> None:
        self.stage.setText(stage)
        self._bar.setMaximum(1000 if total else 0)
        self._bar.setValue(1000 * done // total if total else 0)


class ProgressDialog(QDialog):
    """Rejected when the linguist cancels."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        self.bar = JobBar(title)
        self.bar.cancel.clicked.connect(self.reject)
        QHBoxLayout(self).addWidget(self.bar)
