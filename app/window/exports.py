"""Exporting from the window."""

from functools import partial
from pathlib import Path

import numpy as np
from msgspec import DecodeError, json

from app import exporting
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.paths import ask_for_file, ask_where_to_save, remember_folder, usual_folder
from models.errors import SangamError
from models.formats.anchor_facts import anchor_facts_of
from models.formats.export.catalogue import FORMATS, Format, Trait
from models.formats.export.choices import Choices
from models.formats.export.entry import Entry
from models.formats.export.figure import figure_svg
from models.formats.writing import replacing, settle, write_whole
from models.phrasing import counted
from models.resources.results import Results
from widgets.export_form import ExportForm, Scope
from widgets.pictures import png_of


class Exports:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        pairs = frame.add_action("Export", "Pairs, links or a report…", self._ask, "Ctrl+E")
        pairs.setStatusTip(", ".join(each.title for each in FORMATS.values()))
        frame.add_action("Export", "Figure of this pair…", self._ask_for_figure, "Ctrl+Shift+E")
        frame.add_action(
            "Export",
            "Anchor facts from a resource table…",
            self._convert_table,
            needs_project=False,
        )

    def _remembered(self, key: str, first: str) -> Choices:
        try:
            choices = json.decode(self._desk.settings.text(key), type=Choices)
        except DecodeError:
            return Choices(first)
        return choices if choices.format in FORMATS else Choices(first)

    def _ask_for_figure(self) -> None:
        self._ask(self._remembered("export/figure", "svg"))

    def _ask(self, last: Choices | None = None) -> None:
        desk, browsing = self._desk, self._browsing
        total, listed = len(browsing.ids), len(browsing.rows.ids)
        if not total or not desk.shown:
            raise SangamError("There are no sentences to export.")
        number = browsing.number_of(desk.shown.pair.id)
        scopes = {Scope.ALL: f"Everything: {counted(total, 'pair')}"}
        if 0 < listed < total:
            scopes[Scope.LISTED] = f"The current filter: {counted(listed, 'pair')}"
        scopes[Scope.SHOWN] = f"This pair: sentence {number:,}"
        wanted = desk.settings.text("export/scope", Scope.LISTED)
        scope = next((each for each in scopes if each == wanted), Scope.ALL)

        def propose(format_: Format) -> Path:
            project = desk.project.path
            stem = f"{project.stem}-{number}" if Trait.ONE_PAIR in format_.traits else project.stem
            return usual_folder(desk) / (stem + format_.ending)

        last = last or self._remembered("export/choices", "html")
        form = ExportForm(desk.frame, last, scopes, scope, propose)
        form.ask(partial(self._submit, form, Scope.LISTED in scopes))

    def _submit(self, form: ExportForm, filtered: bool) -> None:
        desk, choices, scope, path = self._desk, form.choices(), form.chosen_scope(), form.path()
        figure = Trait.ONE_PAIR in FORMATS[choices.format].traits
        if figure:
            self._save_figure(choices, path)
        else:
            self._start(choices, scope, path)
            if filtered and scope is not Scope.SHOWN:
                desk.settings.setValue("export/scope", scope.value)
        key = "export/figure" if figure else "export/choices"
        desk.settings.setValue(key, json.encode(choices).decode())
        remember_folder(desk, path)

    def _start(self, choices: Choices, scope: Scope, path: Path) -> None:
        desk = self._desk
        assert desk.shown
        ids = {
            Scope.ALL: None,
            Scope.LISTED: self._browsing.rows.ids,
            Scope.SHOWN: np.array([desk.shown.pair.id]),
        }[scope]

        def done(outcome: tuple[str, list[str]]) -> None:
            summary, remarks = outcome
            desk.frame.say(summary)
            if remarks:
                desk.frame.inform("\n".join([summary, *remarks]))

        desk.settling.emit()
        desk.jobs.start(
            f"Exporting {path.name}",
            exporting.export,
            choices,
            ids,
            path,
            done=done,
            tidy=partial(settle, path),
        )

    def _save_figure(self, choices: Choices, path: Path) -> None:
        """Of the links that are on view."""
        shown = self._desk.shown
        assert shown
        results = shown.results if choices.suggestions else Results(0)
        svg = figure_svg(Entry(0, "", shown.pair, results, choices.script))
        with replacing(path) as (staged,):
            staged.write_bytes(png_of(svg) if choices.format == "png" else svg.encode())
        self._desk.frame.say(f"Saved the figure as {path}.")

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
