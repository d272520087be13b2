"""Finding the project's terms: a form, a job, and proposals in the lexicon."""

from app.terms import FINDING, Outcome, propose_terms
from app.window.desk import Desk
from models.lexicon.entries import TERMS
from widgets.forms import Form


class Terms:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._domain = desk, ""
        desk.frame.add_action("Lexicon", "Find terms…", self._ask)
        desk.opened.connect(self._forget_domain)

    def _forget_domain(self) -> None:
        self._domain = ""

    def _ask(self) -> None:
        name = self._domain or self._desk.project.path.stem
        form = Form(
            self._desk.frame,
            "Find terms",
            "Words and phrases that are much commoner here than in general English are proposed "
            "in the lexicon, with the Hindi linked to them. What you have accepted or rejected "
            "is not proposed again.",
            "Find",
        )
        domain = form.add_text("Domain", name)

        def start() -> None:
            self._domain = domain()
            self._desk.jobs.start(FINDING, propose_terms, self._domain, None, done=self._found)

        form.ask(start)

    def _found(self, outcome: Outcome) -> None:
        if outcome.terms:
            self._desk.entries_wanted.emit(TERMS)
            self._desk.frame.say(outcome.summary)
        else:
            self._desk.frame.inform(outcome.summary)
