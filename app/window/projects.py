"""The File menu: importing, opening, exporting and closing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app import exporting, importing
from app.sample import sample_path, sample_project
from app.window.desk import Desk
from app.window.paths import ask_for_file, ask_where_to_save
from models.formats.anchor_facts import anchor_facts_of
from models.formats.parallel import english_first
from models.formats.writing import write_whole
from models.store.history import Change
from models.store.project import SUFFIX
from widgets.import_form import ImportForm
from widgets.labels import menu_text

_RECENT_KEPT = 8


class Projects:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        always = partial(frame.add_action, "File", needs_project=False)
        for action in (
            always("Import a corpus…", lambda: self.ask_import(()), "Ctrl+I"),
            always("Open a project…", self._ask_open, "Ctrl+O"),
            always("Open the sample", lambda: desk.open(sample_project())),
        ):
            frame.welcome.add_button(action)
        self._recent = frame.menus["File"].addMenu("Recent projects")
        frame.menus["File"].addSeparator()
        frame.add_submenu("File", "Export")
        for text, name, proposal, keys in (
            ("Links (Pharaoh)…", "pharaoh", "{project}.links", "Ctrl+E"),
            ("Pairs with links (TSV)…", "tsv", "{project}-aligned.tsv", "Ctrl+Shift+E"),
            ("Anusaaraka's resource tables and anchor facts…", "anusaaraka", "{project}_tmp", ""),
        ):
            start = partial(self._export, name)
            frame.add_action(
                "Export", text, partial(ask_where_to_save, desk, "Export", proposal, start), keys
            )
        always("Anchor facts from a resource table…", self._convert_table)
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
        elif len(files) > 2:
            self._desk.frame.complain("Drop one bilingual file, or an English and a Hindi one.")
        else:
            self.ask_import(english_first(files))

    def ask_import(self, files: Sequence[Path]) -> None:
        desk = self._desk
        # A real corpus does not belong in the sample.
        current = desk.project.path if desk.is_open and desk.project.path != sample_path() else None
        form = ImportForm(desk.frame, files, current, SUFFIX)
        form.ask(lambda: self._import(form.project(), form.files(), form.tokenized.isChecked()))

    def _import(self, target: Path, files: Sequence[Path], tokenized: bool) -> None:
        desk, existed = self._desk, target.exists()

        def done(outcome: tuple[Change, str]) -> None:
            if existed:
                desk.announce(outcome[0])
            else:
                desk.open(target)
            desk.frame.say(outcome[1])

        def cancelled() -> None:
            if existed:
                # It may have committed just as it was cancelled.
                desk.open(target)
            else:
                for leftover in (target, target.with_name(f"{target.name}-journal")):
                    leftover.unlink(missing_ok=True)

        arguments = target, files, tokenized, desk.annotator
        desk.jobs.start_modal(
            "Import", importing.import_files, *arguments, done=done, cancelled=cancelled
        )

    def _export(self, name: str, path: Path) -> None:
        frame = self._desk.frame
        self._desk.settling.emit()
        self._desk.jobs.start(
            f"Exporting {path.name}",
            exporting.export,
            name,
            path,
            done=lambda _: frame.say(f"Exported to {path}"),
        )

    def _convert_table(self) -> None:
        def convert(table: Path) -> None:
            facts = anchor_facts_of(table)
            ask_where_to_save(
                self._desk,
                "Save the anchor facts",
                "Anchor_Facts.dat",
                lambda path: write_whole(path, [facts]),
            )

        ask_for_file(self._desk, "Choose an All_Resources.csv", "Tables (*.csv)", convert)
