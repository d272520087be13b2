"""The folder of system rules, and the folder that the provisional rules stay in step with."""

from functools import cache, partial
from pathlib import Path

from msgspec import Struct, json
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QRadioButton

from app.window.desk import Desk
from app.window.paths import ask_for_folder
from app.window.rule_file import OpenFile
from models.corpus.decisions import RuleFileChange, SystemRulesChoice
from models.errors import SangamError
from models.phrasing import counted
from models.store.history import Change
from rules.folder_sync import Agreed, Clash, FolderSync, Outcome, with_plain_line_ends
from rules.folders import RuleFolder
from widgets.forms import Form
from widgets.rule_diff import DiffView
from widgets.rule_panel import RulePanel

# Asking works on a network share too, where being told of changes does not.
_LOOK_MS = 1_500
_AFTER_TYPING_MS = 200
_CONTEXT_LINES = 3


class _Remembered(Struct):
    """On this computer only: a project must not be able to say where files are written."""

    folder: str
    agreed: dict[str, Agreed]
    version: bytes
    """Of the project's rules as last seen here. Another file may have taken the project's place."""


class RuleFolders:
    def __init__(self, desk: Desk, panel: RulePanel, file: OpenFile) -> None:
        self._desk, self._notice, self._file = desk, panel.folder_notice, file
        self._sync: FolderSync | None = None
        self._remembered: _Remembered | None = None
        self._clashes: list[Clash] = []
        self._timer = QTimer(panel, singleShot=True)
        self._timer.timeout.connect(self._look)
        desk.frame.menus["System rules"].addSeparator()
        add = partial(desk.frame.add_action, "System rules")
        system = "Use a folder of system rules"
        add("Use a folder…", lambda: ask_for_folder(desk, system, self.use_system_rules))
        self._shipped = add("Use those shipped with Sangam", self._use_shipped)
        add = partial(desk.frame.add_action, "Folder of my rules")
        step = "Keep my rules in step with a folder"
        add("Keep in step with a folder…", lambda: ask_for_folder(desk, step, self.keep_in_step))
        self._compare = add("Compare with the folder…", self._ask_which)
        self._resume = add("Resume keeping in step", self._start)
        self._stop = add("Stop keeping in step", self._forget)
        for action in (self._compare, self._resume, self._stop):
            action.setIconText(action.text().split()[0])
        desk.settling.connect(self._settle)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)

    def use_system_rules(self, path: Path) -> None:
        count = len(RuleFolder(path))
        if not count:
            raise SangamError(f"{path}: this folder has no rule files, such as bank.clp.")
        choice = SystemRulesChoice(str(path.resolve()))
        self._desk.record(f"Use the system rules in {path.name}", [(None, choice)])
        self._desk.frame.say(f"The system rules are now the {counted(count, 'file')} in {path}.")

    def keep_in_step(self, path: Path) -> None:
        self._file.settle()
        self._remembered = _Remembered(str(path.resolve()), {}, b"")
        self._desk.frame.say(f"Your rules now stay in step with {path}.")
        self._start()

    def _use_shipped(self) -> None:
        self._desk.record("Use the shipped system rules", [(None, SystemRulesChoice(None))])

    def _key(self) -> str:
        return f"rule-folders/{bytes(self._desk.project.path).hex()}"

    def _opened(self) -> None:
        desk = self._desk
        saved = desk.settings.text(self._key()) if desk.is_open else ""
        self._remembered = json.decode(saved, type=_Remembered) if saved else None
        self._sync = None
        self._present(Outcome())
        self._offer_shipped()
        if self._remembered and self._remembered.version == desk.project.version(RuleFileChange):
            self._start()
        elif self._remembered:
            folder = self._remembered.folder
            why = f"These rules were changed elsewhere, so nothing is being written to {folder}."
            self._notice.say(why, [self._resume, self._stop])

    def _start(self) -> None:
        if remembered := self._remembered:
            self._sync = FolderSync(Path(remembered.folder), remembered.agreed)
            self._timer.start(0)

    def _forget(self) -> None:
        self._desk.settings.remove(self._key())
        self._sync = self._remembered = None
        self._present(Outcome())

    def _changed(self, change: Change) -> None:
        if change.touches(SystemRulesChoice):
            self._offer_shipped()
        if change.touches(RuleFileChange):
            self._timer.start(_AFTER_TYPING_MS)

    def _offer_shipped(self) -> None:
        choice = self._desk.project.latest(SystemRulesChoice) if self._desk.is_open else None
        self._shipped.setEnabled(bool(choice and choice.folder))

    def _settle(self) -> None:
        """Takes nothing in: that would be the step which the coming undo takes back."""
        if self._sync:
            self._run(self._sync)

    def _look(self) -> None:
        if not self._sync:
            return
        if not self._file.editor.pending and (incoming := self._run(self._sync).incoming):
            what = next(iter(incoming)) if len(incoming) == 1 else counted(len(incoming), "file")
            self._file.settle()
            self._file.save(f"Take {what} from the folder", incoming)
            self._desk.frame.say(f"Took the folder's changes to {what}.")
            self._run(self._sync)
        self._timer.start(_LOOK_MS)

    def _run(self, sync: FolderSync) -> Outcome:
        project = self._desk.project

        @cache
        def history() -> set[tuple[str, str]]:
            changes = project.decisions(RuleFileChange)
            return {
                (it.name, with_plain_line_ends(it.text)) for it in changes if it.text is not None
            }

        try:
            outcome = sync.run(self._file.files, lambda name, text: (name, text) in history())
        except SangamError as error:
            outcome = Outcome(problems=[str(error)])
        now = _Remembered(str(sync.folder), dict(sync.agreed), project.version(RuleFileChange))
        if now != self._remembered:
            self._remembered = now
            self._desk.settings.setValue(self._key(), json.encode(now).decode())
        self._present(outcome)
        return outcome

    def _present(self, outcome: Outcome) -> None:
        self._clashes = clashes = outcome.clashes
        self._compare.setEnabled(bool(clashes))
        self._resume.setEnabled(self._remembered is not None and self._sync is None)
        self._stop.setEnabled(self._remembered is not None)
        if clashes:
            more = f" So do {counted(len(clashes) - 1, 'other file')}." * (len(clashes) > 1)
            self._notice.say(f"{clashes[0].name} differs in the folder.{more}", [self._compare])
        else:
            self._notice.say("".join(outcome.problems[:1]), [self._stop])

    def _ask_which(self) -> None:
        self._file.settle()
        sync = self._sync
        if not sync or not (clashes := self._run(sync).clashes):
            return
        clash = clashes[0]
        form = Form(
            self._desk.frame,
            f"Two versions of {clash.name}",
            f"Lines with - are only in this project; lines with + are only in {sync.folder}. "
            "Neither changes until you choose, and the other stays in the rules' History.",
            "Use this one",
        )
        form.fields.addRow(DiffView(clash.project or "", clash.folder or "", _CONTEXT_LINES))
        ours = QRadioButton("The project's (-)" + ", which deletes it" * (clash.project is None))
        theirs = QRadioButton("The folder's (+)" + ", which deletes it" * (clash.folder is None))
        form.fields.addRow(ours)
        form.fields.addRow(theirs)

        def choose() -> None:
            if not (ours.isChecked() or theirs.isChecked()):
                raise SangamError("Choose one of the two versions.")
            self._resolve(sync, clash, keep_project=ours.isChecked())

        form.accepted.connect(self._ask_which)
        form.ask(choose)

    def _resolve(self, sync: FolderSync, clash: Clash, *, keep_project: bool) -> None:
        """The folder's text is recorded either way, so that it is never lost."""
        if clash not in self._run(sync).clashes:
            raise SangamError(f"{clash.name} has changed again; cancel, and compare once more.")
        self._file.save(f"Take {clash.name} from the folder", {clash.name: clash.folder})
        if keep_project:
            self._file.save(f"Keep the project's {clash.name}", {clash.name: clash.project})
            sync.keep_project(clash)
