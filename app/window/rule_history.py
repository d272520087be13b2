"""Earlier versions of the rule at the cursor, or of its file."""

from datetime import datetime
from functools import partial
from itertools import islice, zip_longest

from PySide6.QtCore import QTimer

from app.rule_trials import rule_versions
from app.window.desk import QUERY_LANE, Desk
from app.window.rule_file import OpenFile
from models.corpus.decisions import RuleFileChange
from models.store.history import Change
from rules.drafting import with_version
from rules.versions import Version
from widgets.forms import Form
from widgets.marks import Mark
from widgets.rule_diff import DiffView, differences
from widgets.rule_findings import Finding
from widgets.rule_panel import RulePanel

_PAUSE_MS = 150
_LINES_LISTED = 4
_CONTEXT_LINES = 20


class RuleHistory:
    def __init__(self, desk: Desk, panel: RulePanel, file: OpenFile) -> None:
        self._desk, self._file, self._page = desk, file, panel.history
        self._subject: tuple[str, str | None] | None = None
        self._soon = QTimer(panel, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._ask)
        file.switched.connect(self.renew)
        file.editor.area.cursorPositionChanged.connect(self._soon.start)
        self._page.whole_file.toggled.connect(self.renew)
        panel.tabs.currentChanged.connect(self.renew)
        desk.opened.connect(lambda: self._page.list.show_findings([]))
        desk.changed.connect(self._changed)

    def renew(self) -> None:
        self._subject = None
        self._soon.start()

    def _changed(self, change: Change) -> None:
        if change.touches(RuleFileChange):
            self.renew()

    def _ask(self) -> None:
        if self._desk.is_open and self._page.isVisible():
            subject = self._file.subject(whole=self._page.whole_file.isChecked())
            if subject != self._subject:
                self._subject, done = subject, partial(self._present, *subject)
                self._desk.jobs.ask(QUERY_LANE, "versions", rule_versions, *subject, done=done)

    def _present(self, name: str, rule: str | None, versions: list[Version]) -> None:
        rows: list[Finding] = []
        for version, older in zip_longest(versions, versions[1:]):
            time = datetime.fromisoformat(version.time).astimezone()
            title = f"{time:%d %b %Y, %H:%M} · {version.annotator}"
            changes = differences(older.text, version.text, 0) if older else ["The first version."]
            detail = "\n".join(" ".join(line.split()) for line in islice(changes, _LINES_LISTED))
            offer = partial(self._offer, name, rule, version.text, versions[0].text)
            rows.append(Finding(Mark.RING if rows else Mark.DOT, "muted", title, detail, offer))
        self._page.summary.setText(f"Versions of {rule or name}" if rows else "")
        self._page.list.show_findings(rows)

    def _offer(self, name: str, rule: str | None, old: str, newest: str) -> None:
        file = self._file

        def restore() -> None:
            file.open(name)
            file.settle()
            text = with_version(file.text, rule, old) if rule else old
            file.save(f"Restore {rule or name}", {name: text})

        form = Form(
            self._desk.frame,
            f"Restore {rule or name}",
            "Lines with - will go, and lines with + will come back. The present version is kept.",
            "Restore",
        )
        form.fields.addRow(DiffView(newest if rule else file.text, old, _CONTEXT_LINES))
        form.ask(restore)
