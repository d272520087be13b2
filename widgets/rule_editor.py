"""An editor for CLIPS rules, with their problems listed below."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from rules.completion import explain_at
from rules.problems import Problem, Severity
from rules.vocabulary import FACT_TYPES, FactType
from widgets.labels import label
from widgets.marks import Mark
from widgets.rule_completer import CompletingText
from widgets.rule_findings import Finding, FindingList
from widgets.rule_text import Underline

_PAUSE_MS = 250
_LONGEST_UNSAVED_MS = 2_000
_PROBLEM_LINES = 6
_SUGGESTION = re.compile(r"Did you mean (\S+)\?$")


class RuleEditor(QWidget):
    """Signals:
    edited: typing has paused or gone on for long, and `text` is other than it was.
    """

    edited = Signal()

    def __init__(self, name: str, types: Mapping[str, FactType] = FACT_TYPES) -> None:
        """`types` are the facts to complete and explain."""
        super().__init__()
        self.area = CompletingText(name, types)
        self.hint = label(role="muted", wrap=True)
        self.problems = FindingList("Problems")
        self.remedy: Callable[[Problem], Finding | None] = lambda _: None
        """Gives a row to list below a problem, which mends it."""
        self._types, self._reported = types, ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.flush)
        self._overdue = QTimer(self, singleShot=True, interval=_LONGEST_UNSAVED_MS)
        self._overdue.timeout.connect(self.flush)
        self.area.textChanged.connect(self._typed)
        self.area.cursorPositionChanged.connect(self._explain)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.problems.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.area, 1)
        column.addWidget(self.hint)
        column.addWidget(self.problems)
        self.setFocusProxy(self.area)

    @property
    def text(self) -> str:
        return self.area.text

    @property
    def pending(self) -> bool:
        """Whether something has been typed that `edited` has not told of."""
        return self.text != self._reported or self.area.composing

    def show_text(self, text: str) -> None:
        """Another file. Flush first, or what was just typed is lost."""
        self.area.setPlainText(text)
        self._reported = self.text
        self.show_problems([])
        self._explain()

    def update_text(self, text: str) -> None:
        """The same file, as changed by something other than typing."""
        self.area.change_to(text)
        self._reported = self.text

    def _typed(self) -> None:
        self._pause.start()
        if not self._overdue.isActive():
            self._overdue.start()

    def flush(self) -> None:
        self._pause.stop()
        self._overdue.stop()
        if self.text != self._reported:
            self._reported = self.text
            self.edited.emit()

    def show_problems(
        self,
        problems: Sequence[Problem],
        shaded: Sequence[Underline] = (),
        marks: Mapping[int, Finding] = {},
    ) -> None:
        """With any more stretches to shade, and marks for the margin by line."""
        rows: list[Finding] = []
        underlines, marks = list(shaded), dict(marks)
        for problem in problems:
            error = problem.severity is Severity.ERROR
            row = Finding(
                Mark.CROSS if error else Mark.ALERT,
                "bad" if error else "caution",
                f"Line {problem.line}: {problem.text}",
                go=partial(self._go_to, problem),
            )
            rows += filter(None, (row, self._respelling(problem) or self.remedy(problem)))
            underlines.append((problem.start, problem.end, row))
            if error or problem.line not in marks:
                marks[problem.line] = row
        self.area.annotate(underlines, marks)
        self.problems.setVisible(bool(rows))
        self.problems.show_findings(rows)
        self._fit_problems()

    def _fit_problems(self) -> None:
        """In a short dock the text keeps most of the room, and the list scrolls."""
        problems, line = self.problems, self.fontMetrics().height()
        problems.resize(self.width(), problems.height())
        rows = range(len(problems.findings.rows))[:_PROBLEM_LINES]
        most = min(max(self.height() // 4, 2 * line), _PROBLEM_LINES * line)
        needed = sum(map(problems.sizeHintForRow, rows))
        problems.setFixedHeight(min(needed, most) + 2 * problems.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_problems()

    def _respelling(self, problem: Problem) -> Finding | None:
        suggestion, checked = _SUGGESTION.search(problem.text), self.text
        if not suggestion:
            return None

        def respell() -> None:
            if self.text == checked:
                self.area.select(problem.start, problem.end)
                self.area.insertPlainText(suggestion[1])
                self.area.setFocus()

        return Finding(Mark.DOT, "accent", f"Change it to {suggestion[1]}", go=respell)

    def _go_to(self, problem: Problem) -> None:
        self.area.select(problem.start, problem.start)
        self.area.setFocus()

    def _explain(self) -> None:
        # Always two lines, so that the text above does not jump as the cursor moves.
        self.hint.setFixedHeight(self.hint.fontMetrics().height() * 2)
        self.hint.setText(explain_at(self.text, self.area.offset, self._types))
