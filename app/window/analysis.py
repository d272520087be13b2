"""The analysis dock: the tree, the Hindi words and the facts, and rules started from them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut

from app import analysing
from app.correcting import corrections_of
from app.knowledge import KNOWLEDGE_DECISIONS
from app.pipeline import evidence_of
from app.window.browsing import Browsing
from app.window.corrections import Corrections, analysis_of
from app.window.desk import LIVE_LANE, Desk
from app.window.imported_facts import ImportedFactsActions
from models.corpus.pair import Language
from models.formats.clips_facts import format_fact
from models.phrasing import counted
from models.store.history import Change
from rules.antecedents import antecedent_facts
from rules.comparing import (
    FoundIn,
    ListedFact,
    MeaningDifference,
    facts_of_arc,
    facts_of_word,
    list_facts,
)
from rules.facts import sentence_facts
from widgets.analysis_panel import AnalysisPanel
from widgets.diagrams import english_diagram, hindi_diagram
from widgets.tree_layout import Diagram


class AnalysisDock:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, frame = desk, desk.frame
        self.panel = panel = AnalysisPanel()
        self.dock = frame.add_dock(
            "Analysis", panel, Qt.DockWidgetArea.BottomDockWidgetArea, "Ctrl+Shift+A"
        )
        self._in_view = False
        self._listed: list[ListedFact] = []
        self._diagrams: dict[Language, Diagram] = {}
        self._compared: object = None
        frame.add_submenu("Rules", "Analysis")
        corrections = Corrections(desk, panel.tree)
        rule = frame.add_action(
            "Analysis", "Start a rule from this word or arc", self._rule_from_tree
        )
        rule.setIconText("New rule")
        panel.tree.addAction(rule)
        frame.add_action("Analysis", "Copy facts", self._copy, "Ctrl+C", within=(panel.fact_table,))
        frame.menus["Analysis"].addSeparator()
        self.imported = ImportedFactsActions(desk)
        panel.add_buttons([corrections.correct, corrections.reset, rule], self.imported.use)
        for key, rows in (("PgDown", 1), ("PgUp", -1)):
            shortcut = QShortcut(QKeySequence(key), panel.tree, partial(browsing.step, rows))
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        panel.language_chosen.connect(lambda it: desk.select(replace(desk.selection, language=it)))
        panel.tree.word_chosen.connect(self._choose)
        panel.tree.activated.connect(rule.trigger)
        panel.fact_table.activated.connect(self._rule_from_facts)
        panel.fact_table.selectionModel().currentRowChanged.connect(self._explain)
        panel.meaning_table.selectionModel().currentRowChanged.connect(self._choose_difference)
        self.dock.visibilityChanged.connect(self._visibility_changed)
        desk.opened.connect(self._start_afresh)
        desk.shown_changed.connect(self._show)
        desk.selection_changed.connect(self._show_selection)
        desk.changed.connect(self._changed)

    def _visibility_changed(self, visible: bool) -> None:
        # A dock behind another's tab still counts as visible; only this signal tells.
        self._in_view = visible
        self._show()

    def _changed(self, change: Change) -> None:
        if change.touches(*KNOWLEDGE_DECISIONS):
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._compared = None
        self._show()

    def _show(self) -> None:
        if not self._in_view:
            return
        shown, panel = self._desk.shown, self.panel
        self._listed, self._diagrams = self._facts(), {}
        panel.script = self._desk.script
        if shown and (analysis := analysis_of(shown)):
            pair, (english, hindi) = shown.pair, (corrections_of(shown.pair, it) for it in Language)
            self._diagrams = {
                Language.ENGLISH: english_diagram(pair.english.forms, analysis.english, english),
                Language.HINDI: hindi_diagram(
                    pair.hindi.forms, analysis.hindi, hindi, shown.script
                ),
            }
        compared = bool(shown and self._listed and shown.pair.annotation.imported_facts)
        panel.show_facts(shown.pair.english.forms if shown else (), self._listed, compared)
        self._show_selection()
        self._compare_meanings(compared)

    def _facts(self) -> list[ListedFact]:
        shown = self._desk.shown
        if not (shown and (analysis := analysis_of(shown))):
            return []
        forms, imported = shown.pair.english.forms, shown.pair.annotation.imported_facts
        antecedents = antecedent_facts(evidence_of(shown.pair, shown.results))
        return list_facts(forms, [*sentence_facts(forms, analysis.english), *antecedents], imported)

    def _show_selection(self) -> None:
        if self._in_view:
            selection, panel = self._desk.selection, self.panel
            panel.show_language(selection.language)
            panel.tree.show_diagram(self._diagrams.get(selection.language, Diagram()), self._why())
            panel.tree.show_word(selection.cursor(selection.language))
            panel.show_word(selection.english)

    def _why(self) -> str:
        """The reason that there are no words to show."""
        shown = self._desk.shown
        if not shown:
            return "Choose a sentence to see its analysis."
        if shown.results.analysis:
            return "This side of the pair is empty."
        return "This pair could not be analysed." if shown.results.analysed else "Analysing…"

    def _compare_meanings(self, wanted: bool) -> None:
        desk = self._desk
        pair = desk.shown.pair if desk.shown and wanted else None
        asked = pair and (pair.english, pair.annotation.words, pair.annotation.imported_facts)
        if asked == self._compared:
            return
        self._compared = asked
        self.panel.show_meanings(None)

        def arrive(differences: list[MeaningDifference]) -> None:
            if self._compared is asked:
                self.panel.show_meanings(differences)

        if pair:
            desk.jobs.ask(LIVE_LANE, "meanings", analysing.compare_meanings, pair, done=arrive)

    def _choose(self, position: int) -> None:
        desk = self._desk
        if desk.selection.language is Language.ENGLISH:
            desk.select_word(position)
        else:
            desk.select(replace(desk.selection, hindi=position))

    def _explain(self, index: QModelIndex) -> None:
        """In full, where the table has room only for the start."""
        if listed := self.panel.facts.at(index):
            self._desk.frame.say(f"{format_fact(listed.fact)}   {listed.explanation}")

    def _choose_difference(self, index: QModelIndex) -> None:
        if difference := self.panel.meanings.at(index):
            self._desk.select_word(difference.position)

    def _rule_from_tree(self) -> None:
        shown, selection = self._desk.shown, self._desk.selection
        word, arc = selection.english, self.panel.tree.arc
        if shown and selection.language is Language.HINDI:
            linked = shown.link_at(Language.HINDI, selection.hindi)
            if linked and word not in linked.link.english:
                word = next(iter(linked.link.english), word)
        if word is None:
            return
        unused = FoundIn.OWN if self.imported.in_use() else FoundIn.IMPORTED
        facts = [it for it in self._facts() if it.found_in is not unused]
        if self._in_view and arc and arc.head is not None:
            other = arc.head if word == arc.dependent else arc.dependent
            self._desk.rule_wanted.emit(word, facts_of_arc(facts, word, other))
        else:
            self._desk.rule_wanted.emit(
                word, facts_of_word(facts, word, "id-root", "id-cat_coarse")
            )

    def _rule_from_facts(self) -> None:
        """For the selected word if the facts are about it, else for the first word they name."""
        chosen, word = self.panel.selected_facts(), self._desk.selection.english
        named = [at for it in chosen for at in it.positions]
        if chosen and word is not None:
            word = word if word in named or not named else named[0]
            self._desk.rule_wanted.emit(word, [it.fact for it in chosen])

    def _copy(self) -> None:
        """The selected facts, else all that are listed."""
        listed = (self.panel.selected_facts() or self.panel.facts.rows) if self._in_view else ()
        lines = [f"{format_fact(it.fact)}\n" for it in listed or self._facts()]
        QGuiApplication.clipboard().setText("".join(lines))
        self._desk.frame.say(f"Copied {counted(len(lines), 'fact')}.")
