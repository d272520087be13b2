"""Exporting from the window."""

from functools import partial
from pathlib import Path

from app import exporting
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.paths import ask_for_file, ask_where_to_save
from models.formats.anchor_facts import anchor_facts_of
from models.formats.writing import write_whole


class Exports:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, frame = desk, desk.frame
        for text, name, proposal, keys in (
            ("Links (Pharaoh)…", "pharaoh", "{project}.links", "Ctrl+E"),
            ("Pairs with links (TSV)…", "tsv", "{project}-aligned.tsv", "Ctrl+Shift+E"),
            ("Anusaaraka's resource tables and anchor facts…", "anusaaraka", "{project}_tmp", ""),
        ):
            start = partial(self._export, name)
            frame.add_action(
                "Export", text, partial(ask_where_to_save, desk, "Export", proposal, start), keys
            )
        frame.add_action(
            "Export",
            "Anchor facts from a resource table…",
            self._convert_table,
            needs_project=False,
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
