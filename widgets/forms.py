"""Small dialogs that ask for text, with Hindi typed in the script that the linguist has chosen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from models.errors import SangamError
from models.text.retyping import retyped
from models.text.scripts import Script, show
from widgets.labels import label

Text = Callable[[], str]

_OTHER_SCRIPTS = "Kept in Latin letters. For WX, IAST or ITRANS, use View › Hindi script."


class _WrappingLine(QPlainTextEdit):
    """One line of text that wraps. Enter goes to the dialog."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Form(QDialog):
    """Stays open, with the cause, when what is done with the answers raises a SangamError."""

    def __init__(
        self, parent: QWidget, title: str, explanation: str = "", verb: str = "Save"
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fields = QFormLayout()
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self._submit: Callable[[], object] = lambda: None
        standard = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._buttons.button(standard.Ok).setText(verb)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        # A minimum width on the dialog itself would let it be narrower than its fields.
        column.addStrut(self.fontMetrics().averageCharWidth() * 69)
        if explanation:
            column.addWidget(label(explanation, role="muted", wrap=True))
        column.addLayout(self.fields)
        column.addWidget(self.error)
        column.addWidget(self._buttons)

    def add(self, name: str, field: QWidget) -> None:
        field.setAccessibleName(name)
        self.fields.addRow(name, field)
        if self.fields.rowCount() == 1:
            field.setFocus()

    def add_text(
        self, name: str, text: str = "", *, script: Script | None = None, long: bool = False
    ) -> Text:
        """Returns what reads the answer. With a script it is Hindi, and comes in Devanagari."""
        is_hindi, script = script is not None, script or Script.DEVANAGARI
        field: QLineEdit | QPlainTextEdit
        start = show(text, script)
        if long:
            field = _WrappingLine(start, tabChangesFocus=True)
            field.setFixedHeight(self.fontMetrics().height() * 6)
            read = field.toPlainText
        else:
            field = QLineEdit(start)
            read = field.text
        untouched = read()

        def answer() -> str:
            return text if read() == untouched else retyped(text, read(), script)

        self.add(name, field)
        if script is not Script.DEVANAGARI:
            preview = label(text, wrap=True)
            self.fields.addRow(label(f"From {script.value}", role="muted"), preview)
            field.textChanged.connect(lambda: preview.setText(answer()))
        elif is_hindi:
            advice = label(_OTHER_SCRIPTS, role="muted")
            advice.hide()
            self.fields.addRow(advice)
            field.textChanged.connect(
                lambda: advice.setVisible(read().isascii() and any(map(str.isalpha, read())))
            )
        return answer

    def ask(self, submit: Callable[[], object]) -> None:
        self._submit = submit
        self.open()

    def accept(self) -> None:
        try:
            self._submit()
        except SangamError as error:
            self.error.setText(str(error))
            self.error.show()
        else:
            super().accept()
