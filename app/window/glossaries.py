"""The Lexicon menu's commands that import and fetch glossaries, and export the lexicon."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from app import glossaries
from app.glossaries import GlossaryImport, Imported
from app.lexicon_export import Exported, export_lexicon
from app.window.desk import Desk
from app.window.paths import ask_where_to_save
from app.window.worker import Task
from models.errors import SangamError
from models.formats.glossary.catalogue import FORMATS
from models.formats.writing import settle
from models.lexicon.bharatavani.leftovers import end_browser
from models.lexicon.bharatavani.request import SITE, Fetch
from models.lexicon.entries import EntryStatus
from models.lexicon.review import EntryFilter
from models.progress import silent
from widgets.file_field import FileField
from widgets.forms import Form
from widgets.glossary_form import GlossaryForm
from widgets.labels import label
from widgets.lexicon_page import LexiconPage

_FETCHING = (
    "This goes online. It asks for a page every two seconds while you work on, and shows you the "
    "entries before importing them. If it stops, fetch again to continue."
)
_WHOLE = "The whole lexicon, with proposed and rejected entries"
_ACCEPTED = "The accepted entries"
_FILTERED = "Those that pass the Lexicon page's filter"


class Glossaries:
    def __init__(self, desk: Desk, page: LexiconPage) -> None:
        self._desk, self._page, frame = desk, page, desk.frame
        self._fetched: Fetch | None = None
        frame.add_action("Lexicon", "Import a glossary…", self._ask_import)
        frame.add_action("Lexicon", "Fetch a dictionary from Bharatavani…", self._ask_fetch)
        titles = ", ".join(each.title for each in FORMATS.values())
        export = frame.add_action("Export", "Lexicon…", self._ask_export)
        export.setStatusTip(f"A term list or glossary: {titles}")

    def _ask_import(self, path: Path | None = None) -> None:
        desk = self._desk
        form = GlossaryForm(desk.frame, desk.script, path)

        def request() -> GlossaryImport:
            if not (chosen := form.file.path()):
                raise SangamError("Choose the glossary's file.")
            choices = form.proposed.isChecked(), form.restore.isChecked()
            return GlossaryImport([chosen], form.domain.text(), *choices)

        def read() -> None:
            arguments = desk.project.path, request()
            desk.jobs.start_aside(
                Task(
                    glossaries.short_preview,
                    arguments,
                    form.show_preview,
                    form.show_failure,
                    silent,
                )
            )

        form.preview_wanted.connect(read)
        form.outdated.connect(lambda: desk.jobs.stop_aside(only_if_busy=True))
        form.finished.connect(lambda: desk.jobs.stop_aside())
        form.ask(
            lambda: desk.write_in_job(
                "Importing the glossary", glossaries.import_glossary, request(), done=self._imported
            )
        )

    def _imported(self, imported: Imported) -> None:
        if imported.change:
            self._desk.announce(imported.change)
            self._desk.entries_wanted.emit(imported.source)
        self._desk.frame.say(imported.summary)

    def _ask_fetch(self) -> None:
        desk, last = self._desk, self._fetched
        form = Form(desk.frame, "Fetch a dictionary from Bharatavani", _FETCHING, "Fetch")
        dictionary = QLineEdit(placeholderText="the number after did= in the address of its pages")
        skip = QLineEdit(placeholderText="optional: those with no words, such as QX")
        site = QLineEdit(SITE)
        browser = FileField(last.browser if last else None, hint="optional: Chrome or Chromium")
        afresh = QCheckBox("Start afresh, without the pages fetched before")
        if last:
            for line, text in (dictionary, last.dictionary), (skip, last.skip), (site, last.site):
                line.setText(text)
        form.add("Dictionary id", dictionary)
        form.add("Skip letters", skip)
        form.add("Site", site)
        form.add("Browser", browser)
        form.fields.addRow("", afresh)

        def start() -> None:
            texts = dictionary.text().strip(), site.text().strip(), skip.text().strip()
            self._fetched = request = Fetch(*texts, browser.path(), afresh.isChecked())
            title = f"Fetching dictionary {request.dictionary}"
            if title in desk.jobs.running():
                raise SangamError("This dictionary is being fetched already.")
            tidy = partial(end_browser, request)
            desk.jobs.start(
                title, glossaries.fetch_glossary, request, done=self._ask_import, tidy=tidy
            )

        form.ask(start)

    def _ask_export(self) -> None:
        desk, filtered = self._desk, self._page.entry_filter()
        form = Form(desk.frame, "Export the lexicon", verb="Export…")
        formats, scope, description = QComboBox(), QComboBox(), label(role="muted")
        for name, format_ in FORMATS.items():
            formats.addItem(format_.title, name)

        def describe() -> None:
            description.setText(FORMATS[formats.currentData()].description)
            formats.setAccessibleDescription(description.text())

        formats.setCurrentIndex(max(formats.findData(desk.settings.text("lexicon/format")), 0))
        formats.currentIndexChanged.connect(describe)
        describe()
        scopes = {_WHOLE: EntryFilter(), _ACCEPTED: EntryFilter(status=EntryStatus.ACCEPTED)}
        if filtered != EntryFilter():
            scopes[_FILTERED] = filtered
        scope.addItems(list(scopes))
        if _FILTERED in scopes and self._page.isVisible():
            # After a review the filter passes just what has not been accepted.
            scope.setCurrentText(
                _ACCEPTED if filtered.status is EntryStatus.PROPOSED else _FILTERED
            )
        form.add("Format", formats)
        form.fields.addRow("", description)
        form.add("Entries", scope)

        def ask_place() -> None:
            name = formats.currentData()
            desk.settings.setValue("lexicon/format", name)
            export = partial(self._export, name, scopes[scope.currentText()])
            ask_where_to_save(desk, form.windowTitle(), "{project}" + FORMATS[name].ending, export)

        form.accepted.connect(ask_place)
        form.open()

    def _export(self, format_: str, wanted: EntryFilter, path: Path) -> None:
        frame = self._desk.frame

        def done(exported: Exported) -> None:
            frame.say(exported.summary)
            if exported.remark:
                frame.inform(f"{exported.summary}\n{exported.remark}")

        title, tidy = f"Exporting {path.name}", partial(settle, path)
        self._desk.jobs.start(title, export_lexicon, format_, wanted, path, done=done, tidy=tidy)
