"""The dock of the word pairs counted from the links."""

from pathlib import Path

from PySide6.QtCore import Qt

from app import queries, word_pairs
from app.window.desk import QUERY_LANE, Desk
from app.window.lexicon import Lexicon
from app.window.paths import ask_where_to_save
from models.phrasing import counted
from widgets.word_pairs_panel import WordPairsPanel

_EXTRACTING = "Extracting word pairs"


class WordPairsDock:
    def __init__(self, desk: Desk, lexicon: Lexicon) -> None:
        self._desk, self._lexicon, frame = desk, lexicon, desk.frame
        self.panel = panel = WordPairsPanel()
        self.dock = frame.add_dock(
            "Word pairs", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+D"
        )
        add = frame.add_action
        extract = add("Lexicon", "Extract word pairs", self.extract, "F6")
        adopt = add("Lexicon", "Add this word pair…", self._adopt, "D", within=(panel.table,))
        add("Export", "Word pairs…", self._export)
        extract.setIconText("Extract (F6)")
        adopt.setIconText("Add to the lexicon (D)")
        panel.add_buttons([extract, adopt])
        panel.query_changed.connect(self._query)
        panel.table.activated.connect(self._find_examples)
        self.dock.visibilityChanged.connect(self._query)
        desk.opened.connect(self._reload)
        desk.script_changed.connect(self._reload)

    def _reload(self) -> None:
        self.panel.script = self._desk.script
        self.panel.show_pairs([], 0)
        self._query()

    def _query(self) -> None:
        desk, panel = self._desk, self.panel
        if desk.is_open and self.dock.isVisible():
            desk.jobs.ask(
                QUERY_LANE,
                "word pairs",
                queries.word_pairs,
                panel.search.text(),
                desk.script,
                *panel.sorting(),
                done=lambda found: panel.show_pairs(*found),
            )

    def extract(self, path: Path | None = None) -> None:
        self._desk.frame.show_dock(self.dock)
        self._desk.jobs.start(_EXTRACTING, word_pairs.save_word_pairs, path, done=self._extracted)

    def _export(self) -> None:
        ask_where_to_save(self._desk, "Export word pairs", "{project}-word-pairs.tsv", self.extract)

    def _extracted(self, count: int) -> None:
        self._desk.frame.say(f"Extracted {counted(count, 'word pair')}.")
        self._query()

    def _find_examples(self) -> None:
        if pair := self.panel.current():
            self._desk.concordance_wanted.emit(pair.english, pair.hindi)

    def _adopt(self) -> None:
        if pair := self.panel.current():
            self._lexicon.ask_entry(pair.english, pair.hindi, f"Linked {pair.count:,}×")
