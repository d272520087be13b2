"""Correcting the lemma, tag, head or relation of a word of the pair on view."""

from functools import partial

from app import analysing
from app.correcting import correct_word, corrections_of, reset_pair, reset_word
from app.window.desk import LIVE_LANE, Desk
from models.analysis.corrections import corrected
from models.analysis.words import Analysis
from models.corpus.decisions import CorrectWord
from models.corpus.pair import Language
from models.text.scripts import Script
from widgets.shown import Shown
from widgets.tree_view import TreeView
from widgets.word_form import WordForm


def analysis_of(shown: Shown) -> Analysis | None:
    """With the latest corrections, which the worker may not have seen yet."""
    analysis = shown.results.analysis
    return analysis and corrected(analysis, shown.pair.annotation.words)


class Corrections:
    def __init__(self, desk: Desk, tree: TreeView) -> None:
        self._desk, self._tree = desk, tree
        add = partial(desk.frame.add_action, "Analysis", within=(tree,))
        self.correct = add("Correct lemma, tag or relation…", self._correct, ("C", "F2"))
        self.reset = add("Reset this word's analysis", self._reset, ("Backspace", "Del"))
        add("Reset the pair's analysis", self._reset_pair)
        self.correct.setIconText("Correct…")
        self.reset.setIconText("Reset")
        tree.head_drawn.connect(self._ask)

    def _position(self) -> int | None:
        """An arc belongs to its dependent."""
        selection, arc = self._desk.selection, self._tree.arc
        return arc.dependent if arc else selection.cursor(selection.language)

    def _correct(self) -> None:
        if (position := self._position()) is not None:
            self._ask(position)

    def _ask(self, position: int, head: int | None = None) -> None:
        shown, language = self._desk.shown, self._desk.selection.language
        if not (shown and (analysis := analysis_of(shown))):
            self._desk.frame.say("This pair has no analysis yet.")
            return
        script = shown.script if language is Language.HINDI else Script.DEVANAGARI
        forms, word = shown.pair.side(language).forms, language.words(analysis)[position]
        form = WordForm(self._desk.frame, forms, position, word, script)
        if head is not None or self._tree.arc:
            form.start_at_relation(head)

        def save() -> None:
            made = correct_word(shown.pair, analysis, language, position, form.word())
            self._record("Correct", shown, language, position, made)

        form.ask(save)

    def _reset(self) -> None:
        desk, position = self._desk, self._position()
        shown, language = desk.shown, desk.selection.language
        if not shown or position is None or position not in corrections_of(shown.pair, language):
            desk.frame.say("This word has no correction.")
            return

        def save(uncorrected: Analysis) -> None:
            if desk.project.pair(shown.pair.id) == shown.pair:
                made = reset_word(shown.pair, uncorrected, language, position)
                self._record("Reset", shown, language, position, made)

        desk.jobs.ask(LIVE_LANE, "reset", analysing.uncorrected_analysis, shown.pair, done=save)

    def _reset_pair(self) -> None:
        desk, shown = self._desk, self._desk.shown
        if shown and (made := reset_pair(shown.pair)):
            desk.record("Reset the pair's analysis", [(shown.pair.id, each) for each in made])
        else:
            desk.frame.say("This pair has no corrections.")

    def _record(
        self,
        verb: str,
        shown: Shown,
        language: Language,
        position: int,
        made: dict[int, CorrectWord],
    ) -> None:
        if not made:
            return
        name = f"{verb} the analysis of {shown.phrase(language, (position,))}"
        self._desk.record(name, [(shown.pair.id, each) for each in made.values()])
        if moved := [shown.phrase(language, (at,)) for at in made if at != position]:
            self._desk.frame.say(f"To keep one tree, this also moved: {', '.join(moved)}")
        elif language is Language.ENGLISH and shown.pair.annotation.imported_facts:
            self._desk.frame.say("This changes Sangam's facts; Anusaaraka's stay as imported.")
