"""The Rules dock and menu: the editor, and the laboratory around it."""

from collections.abc import Callable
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
        self._frame = frame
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
        frame.add_action(files, "Rename…", commands.rename_file)
        frame.add_action(files, "Delete", commands.delete_file)
        editing = partial(frame.add_action, menu.addMenu("In the editor"))
        editing("Complete", partial(self._in_editor, area.offer), "Ctrl+Space", within=(area,))
        editing(
            "Comment or uncomment lines",
            partial(self._in_editor, area.toggle_comment),
            "Ctrl+/",
            within=(area,),
        )
        editing(
            "Back to the sentence", partial(frame.show_page, browsing.page), "Esc", within=(panel,)
        )
        findings = menu.addMenu("What the rules do")
        for at, title in enumerate(("In this sentence", "In the corpus", "Pins", "History")):
            frame.add_action(findings, title, partial(self._show_tab, at), f"Alt+{at + 1}")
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

    def _in_editor(self, run: Callable[[], object]) -> None:
        """No rule is changed unseen: with the dock out of sight, the menu only brings it up."""
        seen = not self.panel.visibleRegion().isEmpty()
        self._frame.show_dock(self.dock)
        if seen:
            run()

    def _show_tab(self, index: int) -> None:
        self._frame.show_dock(self.dock)
        self.panel.tabs.setCurrentIndex(index)
        self.panel.tabs.currentWidget().setFocus()

    def _catch_up(self, visible: bool) -> None:
        """A hidden dock asks no questions."""
        if visible:
            self.file.follow()
            for part in (self.sentence, self.corpus, self.pins, self.history):
                part.renew()
