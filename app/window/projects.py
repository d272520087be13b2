"""The File menu: opening and closing projects."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app.sample import sample_project
from app.window.desk import Desk
from app.window.imports import Imports
from app.window.paths import ask_for_file
from models.store.project import SUFFIX
from widgets.labels import menu_text

_RECENT_KEPT = 8


class Projects:
    def __init__(self, desk: Desk, imports: Imports) -> None:
        self._desk, self._imports, frame = desk, imports, desk.frame
        always = partial(frame.add_action, "File", needs_project=False)
        for action in (
            always("Open a project…", self._ask_open, "Ctrl+O"),
            always("Open the sample", lambda: desk.open(sample_project())),
        ):
            frame.welcome.add_button(action)
        self._recent = frame.menus["File"].addMenu("Recent projects")
        frame.menus["File"].addSeparator()
        frame.add_submenu("File", "Export")
        frame.add_submenu("File", "Backups")
        frame.menus["File"].addSeparator()
        frame.add_action("File", "Close project", lambda: desk.open(None), "Ctrl+W")
        always("Quit", frame.close, "Ctrl+Q")
        frame.files_dropped.connect(lambda files: frame.attempt(lambda: self._dropped(files)))
        frame.welcome.project_chosen.connect(lambda path: frame.attempt(lambda: desk.open(path)))
        desk.opened.connect(self._list_recent)

    def open_first(self, path: Path | None) -> None:
        """The project asked for, else the last one, else the sample."""
        recent = self._desk.settings.lines("recent")
        self._desk.open(None)
        self._desk.frame.attempt(
            lambda: self._desk.open(path or (Path(recent[0]) if recent else sample_project()))
        )

    def _list_recent(self) -> None:
        desk = self._desk
        current = [str(desk.project.path)] if desk.is_open else []
        recent = list(dict.fromkeys([*current, *desk.settings.lines("recent")]))[:_RECENT_KEPT]
        desk.settings.set_lines("recent", recent)
        desk.frame.welcome.show_recent([Path(each) for each in recent])
        self._recent.clear()
        self._recent.setEnabled(bool(recent))
        for each in recent:
            opening = partial(desk.frame.attempt, partial(desk.open, Path(each)))
            self._recent.addAction(menu_text(each), opening)

    def _ask_open(self) -> None:
        ask_for_file(self._desk, "Open a project", f"Sangam projects (*{SUFFIX})", self._desk.open)

    def _dropped(self, files: Sequence[Path]) -> None:
        if len(files) == 1 and files[0].suffix == SUFFIX:
            self._desk.open(files[0])
        else:
            self._imports.dropped(files)
