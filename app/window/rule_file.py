"""The rule file in the editor: which one it is, and saving what is typed into it."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from app.window.desk import Desk
from app.window.rule_words import Words
from models.corpus.decisions import RuleFileChange
from models.store.history import Change
from rules.drafting import rule_at
from rules.folders import SUFFIX
from widgets.rule_panel import RulePanel

_REST_MS = 5_000
_EMPTY = (
    "You have no rules for “{word}” yet.\n\n"
    "Type one here, or press R on a word of the sentence to start from a ready one. "
    "It is saved and tried as you type."
)
_NO_FILE = "Choose File › New to start the rules for a word."


class OpenFile(QObject):
    """Signals:
    switched: the editor shows another file.
    """

    switched = Signal()

    def __init__(self, desk: Desk, panel: RulePanel, words: Words) -> None:
        super().__init__(panel)
        self._desk, self._panel, self._words, self.editor = desk, panel, words, panel.editor
        self.files: dict[str, str] = {}
        """The project's provisional rules."""
        self.name = ""
        """The file need not exist: the first keystroke makes it."""
        self.is_system = False
        self._unsaved = False
        self._run: int | None = None
        self._followed: object = None
        self._typing = QTimer(self, singleShot=True, interval=_REST_MS)
        self.editor.edited.connect(self._save_typing)
        panel.files.textActivated.connect(self.open)
        desk.settling.connect(self.settle)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.selection_changed.connect(self.follow)

    @property
    def text(self) -> str:
        """Of the provisional file, as saved."""
        return self.files.get(self.name, "")

    def rule(self) -> tuple[str, int, int] | None:
        """The name, start and end of the rule at the cursor."""
        return rule_at(self.editor.text, self.editor.area.offset)

    def subject(self, *, whole: bool) -> tuple[str, str | None]:
        """The file's name, and that of the provisional rule at the cursor if one is meant."""
        rule = None if whole or self.is_system else self.rule()
        return self.name, rule[0] if rule else None

    def open(self, name: str, system_text: str | None = None) -> None:
        """The provisional file or, to be read only, the system's of that name."""
        self._followed = self._place()
        if (name, system_text is not None) != (self.name, self.is_system):
            self.settle()
            self._show(name, system_text)

    def settle(self) -> None:
        """Saves what has been typed, and ends that step of undo."""
        self.editor.flush()
        if self._unsaved:
            self._save_typing()
        self._typing.stop()

    def save(self, action: str, texts: Mapping[str, str | None]) -> None:
        """Changes files as one step of undo. Settle before reading the texts to change."""
        self._desk.record(action, [(None, RuleFileChange(*each)) for each in texts.items()])

    def _show(self, name: str, system_text: str | None = None) -> None:
        self.name, self.is_system = name, system_text is not None
        self.editor.show_text(self.text if system_text is None else system_text)
        self.editor.area.setReadOnly(self.is_system or not name)
        hint = _EMPTY.format(word=name.removesuffix(SUFFIX)) if name else _NO_FILE
        self.editor.area.setPlaceholderText(hint)
        self._panel.show_files(list(self.files), name)
        self.switched.emit()

    def _save_typing(self) -> None:
        text, self._unsaved = self.editor.text, True
        continuing = self._run if self._typing.isActive() else None
        made = [(None, RuleFileChange(self.name, text or None))]
        self._run = None
        self._typing.start()
        change = self._desk.project.history.record(f"Edit {self.name}", made, continuing=continuing)
        self._run, self._unsaved = change.action_id, False
        if text:
            self.files[self.name] = text
        else:
            self.files.pop(self.name, None)
        self._desk.announce(change)

    def _opened(self) -> None:
        self.files = self._desk.project.rule_files() if self._desk.is_open else {}
        self._followed, self._run, self._unsaved = None, None, False
        self._show(next(filter(self._words.load, self.files), ""))
        self.follow()

    def _changed(self, change: Change) -> None:
        is_typing = change.action_id == self._run and self._typing.isActive()
        if is_typing or not change.touches(RuleFileChange):
            return
        old, self.files = self.files, self._desk.project.rule_files()
        added = [name for name in self.files if name not in old]
        if self.name in old and self.name not in self.files and added:
            self._show(added[0])
        elif not self.is_system and self.text != old.get(self.name, ""):
            self.editor.update_text(self.text)
        self._panel.show_files(list(self.files), self.name)

    def _place(self) -> tuple[int | None, str]:
        """The sentence on view, and the selected word's file."""
        shown = self._desk.shown
        return shown.pair.id if shown else None, self._words.file_at(self._desk.selection.english)

    def follow(self) -> None:
        """Keeps the editor on a file that the sentence loads, so that a rule typed there fires."""
        if not self._panel.isVisible() or self._unsaved:
            return
        _, wanted = place = self._place()
        if place == self._followed or not wanted:
            return
        self._followed = place
        is_typing = self.editor.pending or (self._typing.isActive() and self.editor.hasFocus())
        if not is_typing and not (self.editor.text and self._words.load(self.name)):
            self.open(wanted)
