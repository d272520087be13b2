"""The Team page: adjudicating, agreement and progress."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.teams import disputes, questions
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.parts import Parts
from models.store.history import Change
from models.teams.values import Disputes, Matter
from widgets.choice_box import ChoiceBox
from widgets.forms import Form
from widgets.team_page import TeamPage

_LANE, _MENU = "team", "Team"
_SIDES_WITH_KEYS = 4


class Team:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        self._desk, self._browsing, frame = desk, browsing, desk.frame
        self.page = page = TeamPage(browsing.number_of)
        self._view = view = page.disputes
        self._fresh: set[QWidget] = set()
        self._row, self._settling = 0, False
        frame.add_page("Team", page, "Ctrl+8")
        frame.add_submenu("Annotate", _MENU)
        self.parts = Parts(desk, _MENU, partial(frame.bring_up, view))
        for action in self.parts.actions:
            page.add_button(action)
        frame.menus[_MENU].addSeparator()
        for at, tab in enumerate((view, page.agreement, page.progress)):
            frame.add_action(_MENU, page.tabText(at), partial(frame.bring_up, tab))
        frame.menus[_MENU].addSeparator()
        add = partial(frame.add_action, _MENU, within=[view])
        for at in range(_SIDES_WITH_KEYS):
            # A key held down must not run through the list deciding.
            add(f"Take side {at + 1}", partial(self._take, at), str(at + 1)).setAutoRepeat(False)
        view.add_button(add("Open the disputed sentence", self._open, ("Enter", "Return")), "Open")
        view.add_button(
            add("Take one annotator's side in all…", self._ask_whose, "A"), "Settle all"
        )
        view.taken.connect(lambda at: frame.attempt(partial(self._take, at)))
        frame.pages.currentChanged.connect(self._refresh)
        page.currentChanged.connect(self._refresh)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.script_changed.connect(self._changed)

    def _opened(self) -> None:
        self._view.await_listing()
        self._row = 0
        self._changed()

    def _changed(self) -> None:
        self._fresh &= {self._view} if self._settling else set()
        if not self._settling:
            self._row = self._view.table.currentIndex().row() if self._view.current() else self._row
            self._view.await_listing()
        self._refresh()

    def _refresh(self) -> None:
        """Only what is in sight is worked out."""
        desk, page, tab = self._desk, self.page, self.page.currentWidget()
        if not desk.is_open or desk.frame.pages.currentWidget() is not page or tab in self._fresh:
            return
        self._fresh.add(tab)
        ask = partial(desk.jobs.ask, _LANE, page.tabText(page.currentIndex()))
        if tab is page.agreement:
            page.agreement.show_agreement(None)
            ask(questions.agreement, done=page.agreement.show_agreement)
        elif tab is page.progress:
            ask(questions.headway, done=page.progress.show_headway)
        else:
            self._view.script = desk.script
            ask(questions.disputes, done=lambda found: self._view.show_disputes(found, self._row))

    def _take(self, at: int) -> None:
        desk, view, dispute = self._desk, self._view, self._view.current()
        if not dispute or at >= len(dispute.opinions):
            return
        name = f"Take {', '.join(dispute.opinions[at].annotators)}'s side on {dispute.subject[:40]}"
        if dispute.matter is Matter.PAIRING:
            desk.write_in_job("Settle", disputes.settle_one, name, dispute, at, done=self._settled)
            return
        change = disputes.settle(desk.project, name, [(dispute, at)])
        rest = [each for each in view.rows.rows if each is not dispute]
        # The others stand as listed, so that the next key need not wait.
        self._settling = bool(rest) and not dispute.matter.far_reaching
        try:
            if self._settling:
                view.show_disputes(Disputes(rest, view.more), view.table.currentIndex().row())
            self._settled(change)
        finally:
            self._settling = False

    def _settled(self, change: Change) -> None:
        self._desk.announce(change)
        self._desk.frame.say(change.name)

    def _open(self) -> None:
        if (dispute := self._view.current()) and dispute.sentence_id:
            self._browsing.go_to(dispute.sentence_id)
            self._desk.frame.show_page(self._browsing.page)
            if dispute.words.english:
                self._desk.select_word(dispute.words.english[0])

    def _ask_whose(self) -> None:
        desk, listed = self._desk, self._view.rows.rows
        names = sorted({name for it in listed for each in it.opinions for name in each.annotators})
        if not names:
            desk.frame.say("Nothing is in dispute.")
            return
        form = Form(
            desk.frame,
            "Take one annotator's side",
            "In every dispute that they are part of, listed yet or not, as one step of undo.",
            "Settle all",
        )
        form.add("Annotator", box := ChoiceBox("Annotator", {name: name for name in names}))
        form.ask(
            lambda: desk.write_in_job(
                "Settle", disputes.settle_all, box.value(), done=self._settled
            )
        )
