"""The Senses page: clustering a word's translations, arranging them, and keeping the senses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from app.senses import arrangement, examples, find_senses, keep_senses
from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.rule_advice import RuleAdvice
from models.corpus.decisions import LexiconChange
from models.errors import SangamError
from models.lexicon.senses.arranging import SenseDraft, Senses, merged, moved, named
from models.lexicon.senses.options import MOST_LISTED, Request, word_list
from models.lexicon.senses.results import Clustering
from models.phrasing import counted
from models.store.history import Change
from widgets.forms import Form
from widgets.labels import teach_key
from widgets.senses_page import Placed, SensesPage
from widgets.shown import Shown

_JOB = "Clustering senses"
_WORDS_NAMED = 4
_LIST = (
    f"Up to {MOST_LISTED} words of one language, a line each or with commas between. They are "
    "compared by their contexts in this project."
)


class SenseClusters:
    def __init__(self, desk: Desk, browsing: Browsing, advice: RuleAdvice) -> None:
        self._desk, self._browsing, self._advice = desk, browsing, advice
        self._asked: Request | None = None
        self._found: Clustering | None = None
        self.senses: Senses = ()
        """As shown: the draft, or else what is kept, or else the clustering."""
        self.page = page = SensesPage()
        desk.frame.add_page("Senses", page, "Ctrl+5")
        self._add_actions()
        page.word_entered.connect(self.cluster)
        page.options_changed.connect(self._options_changed)
        page.digit_pressed.connect(self._digit_pressed)
        page.table.doubleClicked.connect(
            lambda: desk.frame.attempt(lambda: self._on_row(self._ask_name))
        )
        page.table.moved.connect(self._show_examples)
        page.examples.activated.connect(self._go)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._renew)

    def _add_actions(self) -> None:
        frame, page = self._desk.frame, self.page
        frame.add_submenu("Lexicon", "Senses")
        pair_action(
            self._desk, self._browsing, "Senses", "Cluster this word", self._of_word, "Shift+S"
        )
        frame.add_action(
            "Senses",
            "Cluster another word",
            self._to_field,
            "W",
            within=(page.table,),
            only_moves=True,
        )
        paste = frame.add_action("Senses", "Cluster a word list…", self._ask_list, "Ctrl+Shift+L")
        paste.setIconText("Word list…")
        page.add_option(paste)
        frame.menus["Senses"].addSeparator()
        actions = {}
        for text, short, run, key in (
            ("Move to another sense…", "Move", self._ask_move, "V"),
            ("Move to a new sense", "", lambda row: self._move(row, len(self.senses)), "N"),
            ("Put in a second sense too…", "Also", self._ask_also, "A"),
            ("Take out of the sense", "Out", lambda row: self._move(row, None), ("X", "Del")),
            ("Merge the sense with another…", "Merge", self._ask_merge, "M"),
            ("Name the sense…", "Name", self._ask_name, "F2"),
            ("Show in the concordance", "", self._show_concordance, "C"),
            ("Start from the clustering", "", lambda _: self._start_again(), "S"),
            ("Keep the senses in the lexicon", "", lambda _: self._keep(), "K"),
            ("Suggest rules that tell them apart", "", lambda _: self._tell_apart(), "R"),
        ):
            within = page.table, page.examples
            action = frame.add_action(
                "Senses", text, partial(self._on_row, run), key, within=within
            )
            actions[key] = action
            if short:
                page.add_button(action, short)
        for key, short in (("S", "Start over"), ("K", "Keep"), ("R", "Suggest rules")):
            teach_key(actions[key], short)
        self._start_over, self._keeping, self._rules = (actions[key] for key in "SKR")

    def cluster(self, word: str, listed: tuple[str, ...] = ()) -> None:
        word = " ".join(word.split())
        if word or listed:
            self.page.word.setText(word)
            self.page.choose_count_again()
            self._desk.frame.show_page(self.page)
            self._start(self.page.request(word, listed))

    def _options_changed(self) -> None:
        if self._asked:
            self._start(self.page.request(self._asked.word, self._asked.listed))

    def _start(self, request: Request) -> None:
        def show(found: Clustering) -> None:
            self._found = found
            self._renew()
            if self.page.word.hasFocus() and self.page.word.text() == request.word:
                self.page.table.setFocus()

        self._asked = request
        self._desk.jobs.start(_JOB, find_senses, request, self._desk.script, done=show)

    def _of_word(self, shown: Shown) -> None:
        at, analysis = self._desk.selection.english, shown.results.analysis
        if at is not None:
            self.cluster(analysis.english[at].lemma if analysis else shown.pair.english.forms[at])

    def _to_field(self) -> None:
        self._desk.frame.show_page(self.page)
        self.page.word.setFocus()
        self.page.word.selectAll()

    def _ask_list(self) -> None:
        form = Form(self._desk.frame, "Cluster a word list", _LIST, "Cluster")
        last = self._asked if self._asked and self._asked.listed else Request()
        words = QPlainTextEdit(tabChangesFocus=True)
        words.setPlainText("\n".join(last.listed))
        form.add("Words", words)
        english = form.add_text("Translations of (optional)", last.word)
        form.ask(lambda: self.cluster(english(), word_list(words.toPlainText())))

    def _opened(self) -> None:
        self._asked = self._found = None
        self.page.word.clear()
        self._renew()

    def _changed(self, change: Change) -> None:
        if change.touches(SenseDraft, LexiconChange):
            self._renew()

    def _renew(self) -> None:
        found, page = self._found, self.page
        if not found:
            self.senses = ()
            page.show_senses((), {}, self._desk.script)
            page.notice.say("")
            return
        own, is_kept = arrangement(self._desk.project, found.request.subject)
        self.senses = found.senses if own is None else own
        page.show_senses(self.senses, found.members, self._desk.script)
        word, count = (
            found.request.word,
            counted(len(self.senses), "sense" if found.request.word else "group"),
        )
        keeping = [self._keeping] if word else []
        subject = f"“{word}”" if word else "the list"
        if own is None:
            text, actions = f"{count} found for {subject}.", keeping
        elif is_kept:
            text, actions = f"{count} of {subject}, as kept.", [self._rules, self._start_over]
        else:
            text, actions = f"Your draft: {count} of {subject}.", [*keeping, self._start_over]
        if found.left_out:
            text += f" Not in the corpus, or rejected: {self._some(found.left_out)}."
        page.notice.say(text, actions)

    def _show_examples(self) -> None:
        places = self.page.places()
        self.page.show_examples(examples(self._desk.project, places) if places else [])

    def _on_row(self, run: Callable[[Placed], object]) -> None:
        if row := self.page.table.chosen:
            run(row)

    def _draft(self, name: str, senses: Senses) -> None:
        if self._found and senses != self.senses:
            self._desk.record(name, [(None, SenseDraft(self._found.request.subject, senses))])

    def _digit_pressed(self, target: int) -> None:
        self._on_row(lambda row: self._move(row, min(target, len(self.senses))))

    def _move(self, row: Placed, target: int | None) -> None:
        if target != row.sense:
            name = f"{'Take out' if target is None else 'Move'} {self.page.shown(row.word)}"
            self._draft(name, moved(self.senses, row.word, row.sense, target))

    def _ask_move(self, row: Placed) -> None:
        self._ask_sense(row, "Move to another sense", "To", partial(self._move, row), or_new=True)

    def _ask_also(self, row: Placed) -> None:
        name = f"Put {self.page.shown(row.word)} in a second sense"

        def add(target: int) -> None:
            self._draft(name, moved(self.senses, row.word, None, target))

        self._ask_sense(row, "Add to a second sense", "Also in", add, or_new=True)

    def _ask_merge(self, row: Placed) -> None:
        source = self._sense_of(row)

        def merge(target: int) -> None:
            self._draft("Merge two senses", merged(self.senses, source, target))

        self._ask_sense(row, f"Merge sense {source + 1}", "With", merge, or_new=False)

    def _ask_sense(
        self, row: Placed, title: str, field: str, then: Callable[[int], None], *, or_new: bool
    ) -> None:
        if len(self.senses) == 1 and not or_new:
            raise SangamError("There is no other sense.")
        # A title bar may have no font for Hindi, so the words go below it.
        words = (row.word,) if or_new else self.senses[self._sense_of(row)].words
        form, box = Form(self._desk.frame, title, self._some(words), title.split()[0]), QComboBox()
        for at, sense in enumerate(self.senses):
            if at != row.sense:
                box.addItem(
                    f"{at + 1}  {sense.name and f'{sense.name}: '}{self._some(sense.words)}", at
                )
        if or_new:
            box.addItem("New sense", len(self.senses))
        form.add(field, box)
        form.ask(lambda: then(box.currentData()))

    def _ask_name(self, row: Placed) -> None:
        at = self._sense_of(row)
        sense = self.senses[at]
        form = Form(self._desk.frame, f"Name sense {at + 1}", self._some(sense.words))
        name = form.add_text("Name", sense.name)
        form.ask(lambda: self._draft("Name a sense", named(self.senses, at, name())))

    def _sense_of(self, row: Placed) -> int:
        if row.sense is None:
            word = self.page.shown(row.word)
            raise SangamError(f"{word} is in no sense. Press a sense's number, or N for a new one.")
        return row.sense

    def _some(self, words: tuple[str, ...]) -> str:
        named = ", ".join(map(self.page.shown, words[:_WORDS_NAMED]))
        more = len(words) - _WORDS_NAMED
        return f"{named} and {more} more" if more > 0 else named

    def _start_again(self) -> None:
        if self._found:
            self._draft("Start from the clustering", self._found.senses)

    def _keep(self) -> None:
        desk, found = self._desk, self._found
        assert found
        word = found.request.word
        if made := keep_senses(desk.project, found, self.senses):
            desk.record(f"Keep the senses of {word}", [(None, each) for each in made])
        desk.frame.say(f"The lexicon has {counted(len(self.senses), 'sense')} of “{word}”.")

    def _tell_apart(self) -> None:
        assert self._found
        if not arrangement(self._desk.project, self._found.request.subject)[1]:
            raise SangamError("Rules follow the senses in the lexicon. Keep these first, with K.")
        self._advice.tell_apart(self._found.request.word)

    def _show_concordance(self, row: Placed) -> None:
        assert self._found
        word = self._found.request.word
        self._desk.concordance_wanted.emit(*((word, row.word) if word else (row.word, "")))

    def _go(self) -> None:
        desk, page = self._desk, self.page
        if example := page.example_rows.at(page.examples.currentIndex()):
            self._browsing.go_to(example.place.sentence_id)
            if example.place.english and desk.shown and example.place.is_in(desk.shown.pair):
                desk.select_word(example.place.english[0])
