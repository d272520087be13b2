"""The Lexicon menu's commands for Anusaaraka's dictionaries."""

from PySide6.QtWidgets import QComboBox, QHeaderView

from app import dictionaries
from app.window.desk import Desk
from models.errors import SangamError
from models.lexicon.entries import DictionaryFile, Role
from models.store.history import Change
from widgets.file_field import FileField
from widgets.forms import Form
from widgets.tables import RowsModel, Table

_ROLES: dict[Role, str] = {
    "default": "Default: for words that no rule decides",
    "domain": "Domain: before any rule",
    "multi-word": "Multi-word: before all else",
}


class Dictionaries:
    def __init__(self, desk: Desk) -> None:
        self._desk, frame = desk, desk.frame
        frame.add_action("Lexicon", "Import an Anusaaraka dictionary…", self._ask_file)
        frame.add_action("Lexicon", "Imported dictionaries…", self._list)
        frame.menus["Lexicon"].addSeparator()

    def _ask_file(self) -> None:
        desk = self._desk
        explanation = (
            "Each line has a headword, a tab and its meanings, in WX or Devanagari. The file is "
            "copied into the project, in place of any dictionary of the same name."
        )
        form = Form(desk.frame, "Import an Anusaaraka dictionary", explanation, "Import")
        file, role = FileField(), QComboBox()
        for name, description in _ROLES.items():
            role.addItem(description, name)
        form.add("File", file)
        form.add("Use as", role)

        def start() -> None:
            if not file.path():
                raise SangamError("Choose the dictionary's file.")
            desk.jobs.start_modal(
                "Importing the dictionary",
                dictionaries.import_dictionary,
                desk.project.path,
                file.path(),
                role.currentData(),
                desk.annotator,
                done=self._imported,
                cancelled=desk.refresh,
            )

        form.ask(start)

    def _imported(self, outcome: tuple[Change, str]) -> None:
        self._desk.announce(outcome[0])
        self._desk.frame.say(outcome[1])

    def _list(self) -> None:
        desk = self._desk
        explanation = "Of two dictionaries of one kind, the upper is consulted first."
        form = Form(desk.frame, "Imported dictionaries", explanation, "Remove")
        files: RowsModel[DictionaryFile] = RowsModel(
            {"File": lambda file: file.name, "Used as": lambda file: _ROLES[file.role]}
        )
        files.setParent(form)
        files.show_rows(dictionaries.dictionaries(desk.project))
        table = Table("", when_empty="Choose Lexicon › Import an Anusaaraka dictionary to add one.")
        table.setModel(files)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        form.add("Dictionaries", table)

        def remove() -> None:
            if not (file := files.at(table.currentIndex())):
                raise SangamError("Select the dictionary to remove.")
            desk.announce(dictionaries.remove_dictionary(desk.project, file.name))

        form.ask(remove)
