"""The linguist's decisions on what pronouns stand for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from app import chains
from app.window.browsing import Browsing
from app.window.chain_cursor import ChainCursor
from app.window.desk import QUERY_LANE, Desk
from models.chains import deciding
from models.chains.values import Phrase, Reference, Standing
from models.errors import SangamError
from models.phrasing import counted
from models.text.scripts import show
from widgets.chain_page import KEYS, candidates
from widgets.chain_view import Span

_MENU = "Chains"
_LONGEST_NAME = 40


class Chains:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.cursor = cursor = ChainCursor(desk, browsing)
        self.page, self.view = cursor.page, cursor.view
        frame.add_page("Chains", self.page, "Ctrl+7")
        frame.menus["Annotate"].addSeparator()
        frame.add_submenu("Annotate", _MENU)
        menu = frame.menus[_MENU]
        for text, run, keys, button in (
            ("Confirm", self._confirm, "Space", "Confirm"),
            ("Accept sentence", self._accept_sentence, ("Enter", "Return"), ""),
            ("Reject", self._reject, ("X", "Del"), "Reject"),
            ("Link to words in the text", self._link, "L", "Link"),
            ("No antecedent", lambda: self._choose(None), "N", "None"),
            ("Make undecided again", self._reopen, "Backspace", ""),
        ):
            # A key held down must not run through the corpus deciding.
            self._add(text, run, keys, button, repeat=False)
        menu.addSeparator()
        self._add("Next undecided pronoun", cursor.seek, "U", "Next undecided")
        self._add("Next pronoun", partial(cursor.step, 1), "Right")
        self._add("Previous pronoun", partial(cursor.step, -1), "Left")
        self._add("Next word", partial(cursor.step_word, 1), "Ctrl+Right")
        self._add("Previous word", partial(cursor.step_word, -1), "Ctrl+Left")
        self._add("Mark rightwards", partial(cursor.extend, 1), "Shift+Right")
        self._add("Mark leftwards", partial(cursor.extend, -1), "Shift+Left")
        menu.addSeparator()
        frame.add_action(_MENU, "Train the resolver on your chains", self._train)
        frame.add_action(_MENU, "Use the bundled resolver", self._forget_training)
        numbered = {key: partial(self._take, at) for at, key in enumerate(KEYS)}
        for key, act in {**numbered, "Esc": partial(cursor.point, None)}.items():
            shortcut = QShortcut(QKeySequence(key), self.page, partial(self._act, act))
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(False)
        self.page.chosen.connect(lambda phrase: self._act(partial(self._choose, phrase)))
        self.view.word_clicked.connect(lambda *at: self._act(partial(self._clicked, *at)))
        self.view.activated.connect(lambda: frame.show_page(browsing.page))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(
            lambda point: menu.popup(self.view.mapToGlobal(point))
        )

    def _add(
        self,
        text: str,
        run: Callable[[], object],
        keys: str | Sequence[str],
        button: str = "",
        *,
        repeat: bool = True,
    ) -> None:
        act = partial(self._act, run)
        action = self._desk.frame.add_action(_MENU, text, act, keys, within=(self.view,))
        action.setAutoRepeat(repeat)
        if button:
            self.page.add_key(action, button)

    def _act(self, run: Callable[[], object]) -> None:
        if self.cursor.in_use:
            self._desk.frame.attempt(run)

    def _words(self, sentence_id: int, tokens: tuple[int, ...]) -> deciding.Words:
        project = self._desk.project
        uid = project.stretches.uids([sentence_id])[sentence_id]
        return deciding.Words(project.pair(sentence_id), uid, tokens)

    def _marked(self, span: Span) -> deciding.Words:
        return self._words(self.view.pair(span.row).id, span.tokens)

    def _phrase(self, phrase: Phrase) -> deciding.Words:
        words = self._words(phrase.sentence, phrase.tokens)
        if not phrase.is_in(words.pair.hindi.forms):
            raise SangamError("That sentence has just been edited, so nothing was changed.")
        return words

    def _name(self, *phrases: deciding.Words | None) -> str:
        texts = (each.pair.hindi.phrase(each.tokens) for each in phrases if each)
        return " → ".join(show(text[:_LONGEST_NAME], self._desk.script) for text in texts)

    def _has_words(self) -> bool:
        if not self.view.here.tokens:
            self._desk.frame.say("Go to a pronoun first.")
        return bool(self.view.here.tokens)

    def _refer(self, antecedent: deciding.Words | None) -> None:
        pronoun = self._marked(self.view.here)
        beside = antecedent.tokens if antecedent and antecedent.pair.id == pronoun.pair.id else ()
        if set(beside) & set(pronoun.tokens):
            self._desk.frame.say("Words cannot stand for themselves: choose others.")
            return
        verb = "Link" if antecedent else "No antecedent for"
        name = f"{verb} {self._name(pronoun, antecedent)}"
        self._desk.record(name, deciding.refer(pronoun, antecedent))
        self.cursor.seek()

    def _choose(self, antecedent: Phrase | None) -> None:
        if self._has_words():
            self._refer(self._phrase(antecedent) if antecedent else None)

    def _take(self, number: int) -> None:
        for phrase in candidates(self.cursor.reference)[number : number + 1]:
            self._choose(phrase)

    def _confirm(self) -> None:
        reference = self.cursor.reference
        if self.view.pointer:
            self._link()
        elif reference and deciding.is_open(self._phrase(reference.phrase), reference):
            self._choose(reference.antecedent)
        elif reference is None or reference.standing is Standing.CONFIRMED:
            self.cursor.seek()

    def _accept_sentence(self) -> None:
        view, row = self.view, self.view.here.row
        if view.pointer:
            self._link()
            return
        if view.pair(row).id not in view.contexts:
            return
        made = [decision for each in view.references(row) for decision in self._accepting(each)]
        if made:
            number = self._browsing.number_of(view.pair(row).id)
            self._desk.record(
                f"Accept the pronouns of sentence {number}", list(dict.fromkeys(made))
            )
        self.cursor.seek(leave=True)

    def _accepting(self, reference: Reference) -> deciding.Made:
        """The page may lag behind a key just pressed, so the stored pair has the last word."""
        pronoun = self._phrase(reference.phrase)
        if not deciding.is_open(pronoun, reference):
            return []
        named = reference.antecedent
        return deciding.refer(pronoun, self._phrase(named) if named else None)

    def _link(self) -> None:
        pointer = self.view.pointer
        if pointer is None:
            if self._has_words():
                self.cursor.point(self.view.here)
        elif pointer.tokens:
            self._refer(self._marked(pointer))

    def _clicked(self, row: int, token: int) -> None:
        span = self.view.span_at(row, token)
        if self.view.pointer:
            self._refer(self._marked(span))
        else:
            self.cursor.go_to(span)

    def _reject(self) -> None:
        reference = self.cursor.reference
        if reference and reference.antecedent:
            phrases = self._phrase(reference.phrase), self._phrase(reference.antecedent)
            self._desk.record(f"Reject {self._name(*phrases)}", deciding.reject(*phrases))
        elif reference:
            self._desk.frame.say("There is no antecedent to reject; a number or L chooses one.")

    def _reopen(self) -> None:
        if self._has_words():
            pronoun = self._marked(self.view.here)
            if made := deciding.reopen(pronoun):
                self._desk.record(f"Reopen {self._name(pronoun)}", made)

    def _train(self) -> None:
        def done(count: int) -> None:
            self._model_changed(f"The resolver has learnt from {counted(count, 'pronoun')}.")

        self._desk.jobs.start("Training the resolver", chains.train_resolver, done=done)

    def _forget_training(self) -> None:
        def done(_: None) -> None:
            self._model_changed("The bundled resolver is in use.")

        self._desk.jobs.ask(QUERY_LANE, "resolver", chains.forget_training, done=done)

    def _model_changed(self, message: str) -> None:
        self.cursor.ask()
        self._desk.refresh()
        self._desk.frame.say(message)
