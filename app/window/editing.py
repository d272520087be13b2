"""Undo and redo, and corrections of a pair's text and tokens."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app import bulk
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import Desk
from models.corpus.decisions import ConfirmBead, DoubtfulBead
from models.corpus.editing import join_tokens, retype, split_token
from models.corpus.pair import Language
from models.errors import SangamError
from models.store.history import Change
from models.text.scripts import Script
from widgets.forms import Form
from widgets.labels import menu_text
from widgets.shown import Shown

# A larger step would stall the window while its sentences are replayed.
_MOST_DECISIONS_AT_ONCE = 300


class Editing:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing = desk, browsing
        self.staying: list[QWidget] = []
        """The pages on which any undo can be seen, so that it need not lead away from them."""
        add = desk.frame.add_action
        self.undo = add("Edit", "Undo", lambda: self._step(redo=False), "Ctrl+Z")
        self.redo = add("Edit", "Redo", lambda: self._step(redo=True), ("Ctrl+Y", "Ctrl+Shift+Z"))
        desk.frame.menus["Edit"].addSeparator()
        pair_action(desk, browsing, "Edit", "Correct the text…", self._correct, ("E", "F2"))
        pair_action(desk, browsing, "Edit", "Split token…", self._split, "/")
        pair_action(desk, browsing, "Edit", "Join with next token", self._join, "J")
        desk.frame.menus["Edit"].addSeparator()
        add("Edit", "Your name…", self._ask_name, needs_project=False)
        desk.opened.connect(self._name_steps)
        desk.changed.connect(self._name_steps)

    def _name_steps(self) -> None:
        names = self._desk.project.history.step_names() if self._desk.is_open else (None, None)
        for action, verb, name in zip((self.undo, self.redo), ("Undo", "Redo"), names, strict=True):
            action.setText(f"{verb}: {menu_text(name)}" if name else verb)
            action.setEnabled(name is not None)

    def _step(self, *, redo: bool) -> None:
        desk = self._desk
        desk.settling.emit()
        latest = None if redo else desk.project.shared.latest_action()
        if latest and latest[0] in desk.outside_actions:
            explanation = f"The last step was made outside this window, by {latest[2]}: {latest[1]}"

            def undo() -> None:
                if desk.project.shared.latest_action() != latest:
                    raise SangamError("Another step has been made since; nothing was undone.")
                self._take_step(redo)

            Form(desk.frame, "Undo", explanation, "Undo it").ask(undo)
        else:
            self._take_step(redo)

    def _take_step(self, redo: bool) -> None:
        desk = self._desk
        history, stepped = desk.project.history, partial(self._stepped, redo)
        if history.step_size(redo=redo) <= _MOST_DECISIONS_AT_ONCE:
            stepped(history.redo() if redo else history.undo())
        else:
            desk.write_in_job("Redo" if redo else "Undo", bulk.step, redo, done=stepped)

    def _stepped(self, redo: bool, change: Change | None) -> None:
        desk = self._desk
        if change:
            desk.announce(change)
            here = desk.shown and desk.shown.pair.id in change.sentence_ids
            if change.sentence_ids and not here:
                # What concerns the pairing of sentences is seen on whichever page is up.
                pairing = change.regrouped or change.touches(ConfirmBead, DoubtfulBead)
                stay = pairing or desk.frame.pages.currentWidget() in self.staying
                (desk.show if stay else self._browsing.go_to)(change.sentence_ids[0])
            desk.frame.say(f"{'Redid' if redo else 'Undid'}: {change.name}")

    def _script(self, language: Language) -> Script:
        return self._desk.script if language is Language.HINDI else Script.DEVANAGARI

    def _correct(self, shown: Shown) -> None:
        pair = shown.pair
        form = Form(
            self._desk.frame,
            "Correct the text",
            "Links of the words that you leave alone are kept. The others are marked for checking.",
        )
        texts = {
            language: form.add_text(
                language.title(), pair.side(language).text, script=self._script(language), long=True
            )
            for language in Language
        }

        def save() -> None:
            tokenized = self._desk.project.document_of(pair.id).tokenized
            edits = [
                retype(
                    pair.side(language), language, text(), language.tokenizer(tokenized=tokenized)
                )
                for language, text in texts.items()
                if text() != pair.side(language).text
            ]
            if edits:
                name = f"Correct sentence {self._browsing.number_of(pair.id)}"
                self._desk.record(name, [(pair.id, edit) for edit in edits])

        form.ask(save)

    def _split(self, shown: Shown) -> None:
        language = self._desk.selection.language
        position, sentence = self._desk.selection.cursor(language), shown.pair.side(language)
        if position is None:
            return
        form = Form(self._desk.frame, "Split token", "Type a space where it divides.", "Split")
        parts = form.add_text("Token", sentence.forms[position], script=self._script(language))
        form.ask(
            lambda: self._desk.record(
                f"Split {shown.phrase(language, (position,))}",
                [(shown.pair.id, split_token(sentence, language, position, parts()))],
            )
        )

    def _join(self, shown: Shown) -> None:
        """Joins the marked tokens or, if there is but one, it and the next."""
        language = self._desk.selection.language
        chosen, sentence = self._desk.selection.chosen(language), shown.pair.side(language)
        if chosen and (last := max(chosen[-1], chosen[0] + 1)) < len(sentence.forms):
            self._desk.record(
                f"Join {shown.phrase(language, tuple(range(chosen[0], last + 1)))}",
                [(shown.pair.id, join_tokens(sentence, language, chosen[0], last))],
            )

    def _ask_name(self) -> None:
        desk = self._desk
        form = Form(desk.frame, "Your name", "Each decision is saved with its annotator's name.")
        name = form.add_text("Name", desk.annotator)

        def save() -> None:
            desk.settings.setValue("annotator", name())
            if desk.is_open:
                desk.project.history.annotator = desk.annotator

        form.ask(save)
