"""The lexicon dock: extraction as a job, and the linguist's own entries."""

from pathlib import Path

from PySide6.QtCore import Qt

from app import lexicon, queries
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import QUERY_LANE, Desk
from app.window.paths import ask_where_to_save
from models.corpus.decisions import LexiconChange
from models.corpus.pair import Language
from models.errors import SangamError
from models.lexicon.entries import LexiconEntry
from models.lexicon.extraction import citation
from models.store.history import Change
from widgets.forms import Form
from widgets.labels import counted
from widgets.lexicon_panel import LexiconPanel
from widgets.shown import Shown

_EXTRACTING = "Extracting the lexicon"


class Lexicon:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.panel = panel = LexiconPanel()
        self.dock = frame.add_dock(
            "Lexicon", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+D"
        )
        add = frame.add_action
        extract = add("Lexicon", "Extract word pairs", self.extract, "F6")
        add("Lexicon", "Export word pairs…", self._export)
        frame.menus["Lexicon"].addSeparator()
        pair_action(desk, browsing, "Lexicon", "Add this word to my entries…", self._add_word, "D")
        new = add("Lexicon", "New entry…", self._add_listed, "Ins", within=(panel,))
        remove = add("Lexicon", "Remove entry", self._remove, "Del", within=(panel.entry_table,))
        extract.setIconText("Extract")
        remove.setIconText("Remove")
        panel.add_buttons([extract], [new, remove])
        panel.query_changed.connect(self._query)
        panel.pair_table.activated.connect(self._find_examples)
        self.dock.visibilityChanged.connect(self._query)
        desk.opened.connect(self._reload)
        desk.script_changed.connect(self._reload)
        desk.changed.connect(self._changed)

    def _reload(self) -> None:
        self.panel.script = self._desk.script
        self.panel.show_pairs([], 0)
        self.panel.entries.show_rows(self._desk.project.lexicon() if self._desk.is_open else ())
        self._query()

    def _changed(self, change: Change) -> None:
        if change.touches(LexiconChange):
            self.panel.entries.show_rows(self._desk.project.lexicon())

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

    def extract(self) -> None:
        self._desk.frame.show_dock(self.dock)
        self._desk.jobs.start(_EXTRACTING, lexicon.save_lexicon, None, done=self._extracted)

    def _export(self) -> None:
        def start(path: Path) -> None:
            self._desk.jobs.start(_EXTRACTING, lexicon.save_lexicon, path, done=self._extracted)

        ask_where_to_save(self._desk, "Export word pairs", "{project}-lexicon.tsv", start)

    def _extracted(self, count: int) -> None:
        self._desk.frame.say(f"Extracted {counted(count, 'word pair')}.")
        self._query()

    def _find_examples(self) -> None:
        if pair := self.panel.pairs.at(self.panel.pair_table.currentIndex()):
            self._browsing.list.search.setText(f"{pair.english} {pair.hindi}")

    def _add_word(self, shown: Shown) -> None:
        selection, analysis = self._desk.selection, shown.results.analysis
        standing = shown.link_at(Language.ENGLISH, selection.english)
        own = selection.marked or selection.language is Language.HINDI
        link = standing.link if standing and not own else selection.link()
        if analysis:
            sides = citation(analysis.english, link.english), citation(analysis.hindi, link.hindi)
        else:
            sides = shown.pair.english.phrase(link.english), shown.pair.hindi.phrase(link.hindi)
        self._ask_entry(sides[0], sides[1] if standing or own else "")

    def _add_listed(self) -> None:
        pair = self.panel.pairs.at(self.panel.pair_table.currentIndex())
        self._ask_entry(*((pair.english, pair.hindi) if pair else ("", "")))

    def _ask_entry(self, english: str, hindi: str) -> None:
        desk = self._desk
        form = Form(desk.frame, "New entry", "It will come before the bundled dictionary's.", "Add")
        source = form.add_text("English", english)
        meaning = form.add_text("Hindi", hindi, script=desk.script)

        def save() -> None:
            if not (source() and meaning()):
                raise SangamError("An entry needs both its English and its Hindi.")
            self._record("Add", LexiconChange(LexiconEntry(source(), meaning()), present=True))

        form.ask(save)

    def _remove(self) -> None:
        if entry := self.panel.entries.at(self.panel.entry_table.currentIndex()):
            self._record("Remove", LexiconChange(entry, present=False))

    def _record(self, verb: str, change: LexiconChange) -> None:
        name = f"{verb} entry {change.entry.english} – {change.entry.hindi}"
        self._desk.record(name, [(None, change)])
