"""The Rules dock and menu: the editor, and the laboratory around it."""

from functools import partial

from PySide6.QtCore import Qt

from app.window.annotating import pair_action
from app.window.browsing import Browsing
from app.window.desk import Desk
from app.window.rule_commands import RuleCommands
from app.window.rule_corpus import CorpusTrial
from app.window.rule_file import OpenFile
from app.window.rule_folders import RuleFolders
from app.window.rule_history import RuleHistory
from app.window.rule_pins import Pins
from app.window.rule_sentence import SentenceTrial
from app.window.rule_words import Words
from widgets.rule_panel import RulePanel


class RuleLab:
    def __init__(self, desk: Desk, browsing: Browsing) -> None:
        frame, menu = desk.frame, desk.frame.menus["Rules"]
        self.panel = panel = RulePanel()
        self.dock = frame.add_dock("Rules", panel, Qt.DockWidgetArea.RightDockWidgetArea, "Ctrl+R")
        words, area = Words(desk), panel.editor.area
        self.file = file = OpenFile(desk, panel, words)
        self.commands = commands = RuleCommands(desk, self.dock, file, words)
        area.at_hand = lambda: words.at_hand(file.name)

        start = pair_action(
            desk,
            browsing,
            "Rules",
            "Start a rule for this word",
            lambda _: commands.start(desk.selection.english),
            "R",
        )
        start.setIconText("New rule")
        menu.addSeparator()
        files = menu.addMenu("Rule file")
        frame.add_action(files, "New…", commands.new_file)
        frame.add_action(files, "Import…", commands.ask_to_import)
        frame.add_action(files, "Rename…", commands.rename_file, within=(panel,))
        frame.add_action(files, "Delete", commands.delete_file, within=(panel,))
        editing = partial(frame.add_action, menu.addMenu("In the editor"))
        editing("Complete", self._complete, "Ctrl+Space", within=(area,))
        editing("Comment or uncomment lines", area.toggle_comment, "Ctrl+/", within=(area,))
        back = partial(frame.show_page, browsing.page)
        editing("Back to the sentence", back, "Esc", within=(panel,), only_moves=True)
        findings = menu.addMenu("What the rules do")
        for title, tab, key in (
            ("In this sentence", panel.sentence, "Alt+1"),
            ("In the corpus", panel.corpus, "Alt+2"),
            ("Pins", panel.pins, "Alt+3"),
            ("History", panel.history, "Alt+4"),
        ):
            frame.add_action(findings, title, partial(frame.bring_up, tab), key)
        for title in ("Pins", "System rules", "Folder of my rules"):
            frame.add_submenu("Rules", title)
        self.sentence = SentenceTrial(desk, browsing.page.grid, panel, file, words, commands)
        self.corpus = CorpusTrial(desk, browsing, panel, file)
        self.pins = Pins(desk, browsing, panel, words, self.corpus)
        self.history = RuleHistory(desk, panel, file)
        self.folders = RuleFolders(desk, panel, file)
        menu.addSeparator()
        panel.add_tools([start, self.sentence.system], files)
        self.dock.visibilityChanged.connect(self._catch_up)

    def _complete(self) -> None:
        self.panel.editor.area.setFocus()
        self.panel.editor.area.offer()

    def _catch_up(self, visible: bool) -> None:
        """A hidden dock asks no questions."""
        if visible:
            self.file.follow()
            for part in (self.sentence, self.corpus, self.pins, self.history):
                part.renew()
