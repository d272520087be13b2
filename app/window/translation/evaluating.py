"""The Evaluation tab: scoring the systems, and comparing any two of the results kept."""

from app.translation import evaluating
from app.window.desk import QUERY_LANE
from app.window.translation.page import TranslationPage
from models.errors import SangamError
from models.store.history import Change
from models.translation.evaluation import Compared, Evaluation
from widgets.evaluation_panel import EvaluationPanel
from widgets.file_field import FileField
from widgets.forms import Form

JOB = "Evaluating"


class EvaluationTab:
    def __init__(self, page: TranslationPage) -> None:
        self._page, self._desk, desk = page, page.desk, page.desk
        self._stale = True
        self.panel = panel = EvaluationPanel()
        page.add_tab("Evaluation", panel, "Results", "")
        page.add_tool(panel.tools, "Evaluate the systems…", self._ask, "E", panel)
        panel.pair_changed.connect(self._compare)
        page.looked_at.connect(self._read)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._take_script)
        self._take_script()

    def _take_script(self) -> None:
        self.panel.script = self._desk.script
        self.panel.sentences.viewport().update()

    def _opened(self) -> None:
        self.panel.show_results([])
        self._stale = True
        self._read()

    def _changed(self, change: Change) -> None:
        if change.touches(Evaluation):
            self._stale = True
            self._read()

    def _read(self) -> None:
        if self._stale and self._page.is_on_view(self.panel):
            self._stale = False
            self._desk.jobs.ask(
                QUERY_LANE, "results", evaluating.kept_results, done=self.panel.show_results
            )

    def _compare(self) -> None:
        panel = self.panel
        if (pair := panel.pair()) is None:
            panel.show_comparison([], "Two results on the same test can be compared here.")
            return

        def arrived(rows: list[Compared]) -> None:
            if pair == panel.pair():
                panel.show_comparison(rows, "These two have no sentence in common.")

        panel.show_comparison([], "Comparing…")
        self._desk.jobs.ask(QUERY_LANE, "comparison", evaluating.comparison, *pair, done=arrived)

    def _ask(self) -> None:
        form = Form(
            self._desk.frame,
            "Evaluate the systems",
            "The gloss and every trained or imported system are scored on sentences that none "
            "was trained on. The results are kept in the project.",
            "Evaluate",
        )
        first = FileField(hint="Leave empty for the project's held-out pairs")
        second = FileField(hint="Only if the test file has English alone")
        form.add("Test file", first)
        form.add("Its Hindi", second)

        def start() -> None:
            if second.path() and not first.path():
                raise SangamError("Choose the test file too.")
            files = [path for field in (first, second) if (path := field.path())]
            self._desk.jobs.start(JOB, evaluating.evaluate, files, done=self._evaluated)

        form.ask(start)

    def _evaluated(self, outcome: evaluating.Outcome) -> None:
        self._desk.record(evaluating.ACTION, [(None, outcome.evaluation)])
        if outcome.remarks:
            self._desk.frame.inform("\n".join(outcome.remarks))
        else:
            self._desk.frame.say("The results are on the Translation page, under Evaluation.")
