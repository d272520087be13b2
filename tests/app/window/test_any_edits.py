"""Random runs of the window's editing commands. SANGAM_EDITING_RUNS asks for more of them."""

import os
import re
import shutil
from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPlainTextEdit, QSpinBox

from app.senses import find_senses
from app.window.jobs import Jobs
from app.workspace import Workspace
from models.corpus.pair import Language
from models.corpus.status import Status, status_of
from models.errors import SangamError
from models.progress import silent
from models.store.project import Project
from widgets.command_list import commands
from widgets.forms import Form
from widgets.shown import Selection

# The commands, each with the pages and docks that it needs in front, and the commands that lead up.
AREAS = {
    r"Annotate › [^›]*$|Edit › (Correct|Split|Join)|Lexicon › Add this word…": ["Sentence"],
    r"Annotate › Chains › (Confirm|Accept|Reject|Link|No |Make)": ["Chains", "› Next pronoun"],
    r"Edit › Sentence alignment › (?!Next|Previous|Other)": ["Side by side"],
    r"Edit › Gloss": ["Sentence", "Gloss", "› Post-edit word…"],
    r"Resources › Translation › (Post-edit|Remove the post-edit)": ["Translation"],
    r"Lexicon › (\w+ entry|Every entry)": ["Lexicon"],
    r"Lexicon › Concordance › (Confirm|Reject)": ["Sentence", "› Look up this word"],
    r"Lexicon › Senses › (Move|Put|Take|Merge|Name|Keep)": ["Sentence", "› Cluster this word"],
    r"Rules › (Start|Pins › (Pin this|Remove))": ["Sentence", "Rules"],
    r"Rules › Rule file › (?!Import)": ["Sentence", "Rules", "› Start a rule for this word"],
    r"Rules › System rules › Copy": ["Sentence", "Rules", "› Read those for this word"],
    r"Rules › Anchor layer": ["Anchor layer"],
    r"Rules › Analysis › (Correct|Reset|Start)": ["Sentence", "Analysis"],
}
TEXTS = [
    "the",
    "नदी",
    "ba nk",
    "The deep river. It ran.",
    "राजा ने पानी पिया। वह गया।",
    "<b>'\"%",
    "",
]
CHANCE = st.randoms(use_true_random=True)
_COMMANDS_A_STEP, _PAUSE_MS = 6, 500
_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class Lanes:
    """Does the workers' tasks in this process, so that a step ends when its answers are in."""

    def __init__(self, monkeypatch):
        self.desk, self.workspace, self.waiting = None, None, {}
        monkeypatch.setattr(
            Jobs, "start", lambda _, *task, done, **__: self.start(*task, done=done)
        )
        monkeypatch.setattr(Jobs, "ask", lambda _, *task, done: self.ask(*task, done=done))
        monkeypatch.setattr(
            Jobs, "start_modal", lambda _, *task, done, cancelled: done(task[1](*task[2:], silent))
        )

    def ask(self, lane, topic, function, *arguments, done):
        is_known = topic == "shown" and self.desk and self.desk.shown.results.analysed
        if topic not in ("ahead", "anchor rules") and not is_known:
            self.waiting[topic] = function, arguments, done

    def start(self, title, function, *arguments, done):
        if function is find_senses:
            self.waiting[title] = function, (*arguments, silent), done

    def close(self):
        self.waiting.clear()
        if self.workspace:
            self.workspace.close()

    def answer(self):
        """What waits for a pause is asked at once."""
        for timer in self.desk.frame.findChildren(QTimer, options=_CHILDREN):
            if timer.isActive() and timer.isSingleShot() and timer.interval() < _PAUSE_MS:
                timer.stop()
                timer.timeout.emit()
        while self.waiting:
            function, arguments, done = self.waiting.popitem()[1]
            try:
                done(function(self.workspace, *arguments))
            except SangamError as error:
                assert str(error)


def stored(path):
    """Everything in force, read afresh from the file."""
    with Project(path) as project:
        ids = project.sentence_ids().tolist()
        pairs = project.pairs(ids)
        for status in set(Status) - {Status.NEW}:
            listed = set(project.ids_with_status(status).tolist()) & set(ids)
            assert listed == {pair.id for pair in pairs if status_of(pair) is status}
        return {
            "pairs": {pair.id: pair for pair in pairs},
            "order": ids,
            "lexicon": project.lexicon(),
            "rules": project.rule_files(),
            "decisions": (project.records(ids), project.own_decisions()),
        }


def editing_machine(linguist, lanes, template, done):
    frame, desk, window = linguist.frame, linguist.desk, linguist.window
    menu = dict(each for it in frame.main_menus for each in commands(it))
    editing = {name: AREAS[area] for name in menu for area in AREAS if re.match(area, name)}
    assert all(any(re.match(area, name) for name in menu) for area in AREAS)
    path = desk.project.path

    class Editing(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            desk.open(None)
            lanes.close()
            shutil.copyfile(template, path)
            lanes.workspace = Workspace(path)
            desk.open(path)
            self.first, self.pack = self.last_action(), []
            self.states = {self.first: stored(path)}

        def last_action(self):
            return desk.project.shared.latest_action()[0]

        def bring_up(self, *titles):
            for dock in frame.docks:
                dock.setVisible(dock.windowTitle() in titles)
            for title in set(titles) - {dock.windowTitle() for dock in frame.docks}:
                menu[f"View › Page › {title}"].trigger()
            QApplication.processEvents()
            lanes.answer()

        def note(self, name):
            desk.settling.emit()
            lanes.answer()
            done[name] += self.last_action() not in self.states
            self.states[self.last_action()] = stored(path)

        @rule(chance=CHANCE)
        def edit(self, chance):
            """Deals from a shuffled pack, so that every command has its turn."""
            for _ in range(_COMMANDS_A_STEP):
                self.pack = self.pack or chance.sample(list(editing), len(editing))
                name = self.pack.pop()
                desk.show(int(chance.choice(window.browsing.ids[:3])))
                leading = [each for each in editing[name] if each.startswith("›")]
                self.bring_up(*set(editing[name]) - set(leading))
                sides = (desk.shown.pair.side(language).forms for language in Language)
                at = [chance.randrange(len(forms)) if forms else None for forms in sides]
                desk.select(Selection(chance.choice(list(Language)), *at))
                for each in (*(it for it in menu if it.endswith(tuple(leading))), name):
                    menu[each].trigger()
                    lanes.answer()
                    self.fill_in(chance.choices([chance.choice(TEXTS), None], k=3))
                    self.note(each)
                self.what_is_shown_is_saved()

        def fill_in(self, texts):
            """Each text replaces a field's. None puts a space before its last letter."""
            while dialog := QApplication.activeModalWidget():
                assert isinstance(dialog, QDialog)
                if isinstance(dialog, Form):
                    fields = [*dialog.findChildren(QPlainTextEdit), *dialog.findChildren(QLineEdit)]
                    for field, text in zip(fields, texts, strict=False):
                        if not isinstance(field.parent(), QSpinBox):
                            if text is None:
                                QTest.keyClick(field, Qt.Key.Key_End)
                                QTest.keyClick(field, Qt.Key.Key_Left)
                            else:
                                field.selectAll()
                            (getattr(field, "insertPlainText", None) or field.insert)(text or " ")
                    dialog.accept()
                dialog.close()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

        @rule(
            chance=CHANCE,
            anchors=st.booleans(),
            text=st.sampled_from(["(defrule half", "\n; नदी", ")"]),
        )
        def type_a_rule(self, chance, anchors, text):
            self.edit(chance)
            self.bring_up("Sentence", "Anchor layer" if anchors else "Rules")
            area = (window.anchor_rules if anchors else window.rule_lab).panel.editor.area
            if not area.isReadOnly():
                area.insertPlainText(text)
            self.note("Typing")

        @rule(chance=CHANCE, back=st.integers(1, 4), forth=st.integers(0, 4))
        def undo_and_redo(self, chance, back, forth):
            self.edit(chance)
            for action in [window.editing.undo] * back + [window.editing.redo] * forth:
                if action is window.editing.redo or self.last_action() != self.first:
                    action.trigger()
                    assert stored(path) == self.states[self.last_action()]

        @rule(chance=CHANCE)
        def reopen(self, chance):
            self.edit(chance)
            shown = self.shown()
            lanes.waiting.clear()
            desk.open(None)
            desk.open(path)
            assert self.shown() == shown

        def shown(self):
            return desk.shown.pair, window.browsing.ids.tolist(), window.rule_lab.file.files.copy()

        @invariant()
        def what_is_shown_is_saved(self):
            state = self.states[self.last_action()]
            assert self.shown() == (
                state["pairs"][desk.shown.pair.id],
                state["order"],
                state["rules"],
            )
            assert desk.project.lexicon() == state["lexicon"]

        def teardown(self):
            self.fill_in([])
            for _ in self.states:
                if self.last_action() != self.first:
                    window.editing.undo.trigger()
            assert stored(path) == self.states[self.first]

    return Editing


def test_undo_restores_every_earlier_state_and_reopening_shows_the_same(
    start, project_path, sangam, tmp_path, monkeypatch
):
    assert sangam("lexicon", "add", project_path, "river", "नदी")[0] == 0
    template, done = shutil.copy(project_path, tmp_path / "start"), Counter()
    monkeypatch.setattr("app.window.main._COLLECT_MS", 600_000)
    lanes = Lanes(monkeypatch)
    linguist = start(project_path)
    lanes.desk = linguist.desk
    runs = settings(
        max_examples=int(os.environ.get("SANGAM_EDITING_RUNS", 2)),
        stateful_step_count=6,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    try:
        run_state_machine_as_test(editing_machine(linguist, lanes, template, done), settings=runs)
    finally:
        lanes.close()
    print(dict(+done))
    assert len(+done) >= 20
