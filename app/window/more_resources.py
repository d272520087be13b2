"""Adding resources, the encoder and other systems' output; and transliterating by hand."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit
from shiboken6 import isValid

from app import outside, window_tasks
from app.window.desk import QUERY_LANE, Desk
from app.window.paths import ask_for_file, ask_where_to_save
from app.window.resources import Resources
from models.corpus.decisions import OutsideSystem
from models.encoder.location import BUNDLED
from models.errors import SangamError
from models.text.scripts import show
from widgets.file_field import FileField, existing_folder
from widgets.forms import Form


class MoreResources:
    def __init__(self, desk: Desk, resources: Resources) -> None:
        self._desk, self._resources, frame = desk, resources, desk.frame
        add = partial(frame.add_action, "Resources")
        frame.menus["Resources"].addSeparator()
        add("Install the encoder…", self._ask_encoder)
        add("Add another system's output…", self._ask_system)
        add("Remove another system's column…", self._ask_removal)
        frame.menus["Resources"].addSeparator()
        frame.add_submenu("Resources", "Transliterate")
        add = partial(frame.add_action, "Transliterate")
        add("A word or name…", self._spell)
        add("A list of words…", partial(self._ask_list, False))
        add("Check a list of spellings…", partial(self._ask_list, True))

    def _ask_encoder(self) -> None:
        desk = self._desk
        if BUNDLED.is_file():
            desk.frame.inform("The encoder came with this Sangam, and is in use.")
            return
        form = Form(
            desk.frame,
            "Install the encoder",
            "The LaBSE encoder makes the suggestions much more accurate. Sangam downloads it from "
            "Hugging Face (1.9 GB) and keeps 160 MB. With no network, choose a folder that holds "
            "LaBSE, or the encoder folder of another computer.",
            "Install",
        )
        folder = FileField(choose=existing_folder, hint="leave empty to download")
        form.add("From folder", folder)
        form.ask(
            lambda: desk.jobs.start(
                "Installing the encoder",
                window_tasks.install_encoder,
                folder.path(),
                done=lambda _: self._resources.renew(),
            )
        )

    def _ask_system(self) -> None:
        desk = self._desk
        form = Form(
            desk.frame,
            "Add another system's output",
            "The file has a line for each sentence. The system gets a column and a vote.",
            "Add",
        )
        name, file, kind, scope = form.add_text("Name"), FileField(), QComboBox(), QComboBox()
        kind.addItems(["Links (Pharaoh, NAACL or GIZA++ A3)", "Translations into Hindi"])
        scope.addItem("The whole project")
        for document in desk.project.documents():
            scope.addItem(document.name, document.id)
        on_spaces = QCheckBox("Its links count space-separated words, not Sangam's tokens")
        kind.currentIndexChanged.connect(on_spaces.setDisabled)
        form.add("File", file)
        form.add("It holds", kind)
        form.add("For", scope)
        form.fields.addRow("", on_spaces)

        def add() -> None:
            if (path := file.path()) is None:
                raise SangamError("Choose the file.")
            arguments = name() or path.stem, path, kind.currentIndex() == 1, on_spaces.isChecked()
            desk.write_in_job(
                "Import", outside.import_system, *arguments, scope.currentData(), done=desk.announce
            )

        form.ask(add)

    def _ask_removal(self) -> None:
        desk, systems = self._desk, QComboBox()
        systems.addItems(desk.project.outside_systems())
        if not systems.count():
            raise SangamError("No other system's output has been added.")
        form = Form(desk.frame, "Remove a column", verb="Remove")
        form.add("System", systems)
        form.ask(
            lambda: desk.record(
                f"Remove {systems.currentText()}",
                [(None, OutsideSystem(systems.currentText(), present=False))],
            )
        )

    def _spell(self) -> None:
        desk, word, answer = self._desk, QLineEdit(), QLineEdit(readOnly=True)
        form = Form(desk.frame, "Transliterate", verb="Done")
        form.add("English", word)
        form.add("Spellings", answer)

        def spelt(spellings: list[str]) -> None:
            if isValid(answer):
                answer.setText(", ".join(show(each, desk.script) for each in spellings))

        word.textChanged.connect(
            lambda text: desk.jobs.ask(
                QUERY_LANE, "spell", window_tasks.spellings, text, done=spelt
            )
        )
        form.ask(lambda: None)

    def _ask_list(self, check: bool) -> None:
        desk = self._desk

        def start(source: Path, target: Path) -> None:
            desk.jobs.start(
                "Transliterating",
                window_tasks.transliterate_file,
                source,
                check,
                target,
                done=lambda problems: desk.frame.say(" ".join([f"Saved {target}.", *problems[:1]])),
            )

        def chosen(source: Path) -> None:
            name = f"{source.stem}-{'checked' if check else 'spelt'}.tsv"
            ask_where_to_save(desk, "Save the result", name, partial(start, source))

        ask_for_file(desk, "Choose the list", "Text (*.txt *.tsv)", chosen)
