"""The window, put together from its features."""

import gc
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from app.log import start_log
from app.window.analysis import AnalysisDock
from app.window.anchor_rules import AnchorRules
from app.window.annotating import Annotating
from app.window.appearance import Appearance, apply_appearance
from app.window.backups import Backups
from app.window.beads import Beads
from app.window.browsing import Browsing
from app.window.chains import Chains
from app.window.comparable import ComparableCorpora
from app.window.concordance import ConcordanceDock
from app.window.cursor import Cursor
from app.window.desk import Desk
from app.window.dictionaries import Dictionaries
from app.window.editing import Editing
from app.window.errors import Errors
from app.window.exports import Exports
from app.window.gloss import GlossDock
from app.window.glossaries import Glossaries
from app.window.help import Help
from app.window.imports import Imports
from app.window.lexicon import Lexicon
from app.window.more_resources import MoreResources
from app.window.projects import Projects
from app.window.resources import Resources
from app.window.rounds import Rounds
from app.window.rule_advice import RuleAdvice
from app.window.rule_lab import RuleLab
from app.window.scores import Scores
from app.window.senses import SenseClusters
from app.window.settings import Settings
from app.window.team import Team
from app.window.terms import Terms
from app.window.translation.feature import Translation
from app.window.watching import Watching
from app.window.word_pairs import WordPairsDock
from models.bundled import DATA
from widgets.frame import Frame
from widgets.latin_keys import LatinKeys

_COLLECT_MS = 2_000


class Window:
    def __init__(self) -> None:
        settings = Settings()
        apply_appearance(settings)
        self.frame = Frame()
        self.desk = desk = Desk(self.frame, settings)
        self.imports = Imports(desk)
        self.projects = Projects(desk, self.imports)
        self.browsing = browsing = Browsing(desk)
        browsing.page.add_banner(self.frame.banner)
        self.exports = Exports(desk, browsing)
        self.cursor = Cursor(desk, browsing)
        self.editing = Editing(desk, browsing)
        self.beads = Beads(desk, browsing)
        self.imports.aligned.connect(self.beads.show)
        self.annotating = Annotating(desk, browsing, self.cursor)
        self.resources = Resources(desk, browsing)
        self.rule_lab = RuleLab(desk, browsing)
        self.anchor_rules = AnchorRules(desk, browsing)
        self.lexicon = Lexicon(desk, browsing)
        self.glossaries = Glossaries(desk, self.lexicon.page)
        self.dictionaries = Dictionaries(desk)
        self.word_pairs = WordPairsDock(desk, self.lexicon)
        self.terms = Terms(desk)
        self.comparable = ComparableCorpora(desk)
        self.concordance = ConcordanceDock(desk, browsing)
        self.analysis = AnalysisDock(desk, browsing)
        self.gloss = GlossDock(desk, browsing)
        self.rule_advice = RuleAdvice(desk, browsing)
        self.senses = SenseClusters(desk, browsing, self.rule_advice)
        self.scores = Scores(desk, browsing)
        self.more_resources = MoreResources(desk, self.resources)
        self.rounds = Rounds(desk)
        self.translation = Translation(desk, browsing, self.resources)
        self.chains = Chains(desk, browsing)
        self.team = Team(desk, browsing)
        self.editing.staying.append(self.team.page)
        self.backups = Backups(desk)
        self.watching = Watching(desk, self.resources)
        self.appearance = Appearance(desk, browsing.page.splitter)
        self.help = Help(desk, self.appearance.text_sizes)
        LatinKeys(self.frame)
        self.frame.closing.connect(self._close)
        # A Qt object freed on a worker thread crashes the program, so only this thread collects.
        gc.disable()
        self._collector = QTimer(self.frame, interval=_COLLECT_MS)
        self._collector.timeout.connect(gc.collect)
        self._collector.start()

    def _close(self) -> None:
        if self._collector.isActive():
            self._collector.stop()
            self.appearance.save_layout()
            self.desk.open(None)
            self.desk.jobs.wait()
            self.desk.settings.sync()
            gc.enable()


def launch(project: Path | None) -> tuple[QApplication, Window]:
    application = QApplication(["Sangam"])
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(DATA / "icons" / "sangam.svg")))
    # Wayland finds a window's icon through its desktop entry.
    application.setDesktopFileName("sangam")
    start_log()
    window = Window()
    Errors(window.frame).install()
    window.frame.show()
    window.projects.open_first(project)
    # What start-up made will never be garbage; leaving it out keeps each collection short.
    gc.freeze()
    return application, window
