"""Starting, copying and moving rules; making, renaming, deleting and importing their files."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDockWidget

from app.window.desk import Desk
from app.window.paths import ask_for_file
from app.window.rule_file import OpenFile
from app.window.rule_words import Words
from models.errors import SangamError
from models.formats.clips_facts import Fact
from rules.drafting import cut_rule, draft_rule, rule_at, rules_in, with_rule, with_version
from rules.file_names import file_name, is_file_name
from rules.folder_sync import with_plain_line_ends
from rules.folders import SUFFIX, read_rules
from rules.problems import Problem
from widgets.forms import Form
from widgets.marks import Mark
from widgets.rule_findings import Finding

_MISPLACED = re.compile(r"put this rule in (\S+)\.$")
_MEANING = re.compile(r"(\S+)\)\)\)\n$")
_NAMING = "A sentence loads the file that is named after one of its words, or the word's root."


class RuleCommands:
    def __init__(self, desk: Desk, dock: QDockWidget, file: OpenFile, words: Words) -> None:
        self._desk, self._dock, self._file, self._words = desk, dock, file, words
        file.editor.remedy = self._remedy
        desk.rule_wanted.connect(lambda *wish: desk.frame.attempt(partial(self.start, *wish)))
        desk.rule_offered.connect(lambda *offer: desk.frame.attempt(partial(self.add, *offer)))

    def start(self, position: int | None, conditions: Sequence[Fact] = ()) -> None:
        """Leaves the meaning selected, to be typed over."""
        file, words = self._file, self._words
        word, name = words.at(position), words.file_at(position)
        if not word or not name:
            self._desk.frame.say("Select an English word to start a rule for it.")
            return
        file.settle()
        hindi = next(iter(words.meanings(position)), str(word[-1]))
        self.add(name, draft_rule(file.files.get(name, ""), words.facts, word, conditions, hindi))
        last_line = file.text.rfind("\n", 0, -1)
        if meaning := _MEANING.search(file.text, last_line):
            file.editor.area.select(*meaning.span(1))

    def add(self, name: str, rule: str) -> None:
        file, name = self._file, file_name(name)
        file.open(name)
        file.settle()
        if rule.strip() not in file.text:
            file.save(f"Add a rule to {name}", {name: with_rule(file.text, rule)})
        self._edit_at(file.text.rfind(rule.strip()) + len(rule.strip()))

    def copy_system_rule(self) -> None:
        if rule := self._file.rule():
            self._copy([rule], replacing=True)
        else:
            self._desk.frame.say("Put the cursor in the rule to copy.")

    def copy_system_file(self) -> None:
        rules = rules_in(self._file.editor.text)
        self._copy([(it.name, it.construct.start, it.construct.end) for it in rules])

    def _copy(self, rules: Sequence[tuple[str, int, int]], *, replacing: bool = False) -> None:
        """Copying them all never replaces a rule of the linguist's own that has the same name."""
        file, system = self._file, self._file.editor.text
        text, own = file.text, {each.name for each in rules_in(file.text)}
        if not text and not replacing:
            text = system
        else:
            for name, start, end in rules:
                if name not in own:
                    text = with_rule(text, cut_rule(system, start, end)[1])
                elif replacing:
                    text = with_version(text, name, system[start:end])
        file.open(file.name)
        if text != file.text:
            file.save(f"Copy system rules into {file.name}", {file.name: text})
        copied = [each for each in rules_in(text) if rules and each.name == rules[0][0]]
        self._edit_at(copied[0].heading.end if copied else 0)

    def new_file(self) -> None:
        def begin(name: str) -> None:
            self._file.open(name)
            self._edit_at(len(self._file.text))

        self._ask_name("New rule file", "Start", "", begin)

    def rename_file(self) -> None:
        file = self._file
        old = self._existing()

        def rename(name: str) -> None:
            if name == old:
                return
            if name in file.files:
                raise SangamError(f"There is already a file named {name}.")
            file.save(f"Rename {old} to {name}", {old: None, name: file.files.get(old, "")})

        self._ask_name(f"Rename {old}", "Rename", old.removesuffix(SUFFIX), rename)

    def delete_file(self) -> None:
        name = self._existing()
        self._file.save(f"Delete {name}", {name: None})
        self._desk.frame.say(f"Deleted {name}. Edit › Undo brings it back.")

    def ask_to_import(self) -> None:
        ask_for_file(self._desk, "Import a rule file", "Rule files (*.clp)", self.import_file)

    def import_file(self, path: Path) -> None:
        file, name = self._file, file_name(path.stem)
        text = with_plain_line_ends(read_rules(path))
        file.open(name)
        file.settle()
        replaced = " The text that it replaces is in History." * (file.text not in ("", text))
        file.save(f"Import {name}", {name: text})
        self._desk.frame.say(f"Imported {name}.{replaced}")
        self._edit_at(0)

    def _remedy(self, problem: Problem) -> Finding | None:
        misplaced = _MISPLACED.search(problem.text)
        if not misplaced or not is_file_name(name := misplaced[1]):
            return None
        move = partial(self._move, self._file.editor.text, problem.start, name)
        return Finding(Mark.DOT, "accent", f"Move the rule to {name}", go=move)

    def _move(self, checked: str, offset: int, name: str) -> None:
        file, old = self._file, self._file.name
        file.settle()
        if file.text == checked and (rule := rule_at(checked, offset)):
            rest, moved = cut_rule(checked, *rule[1:])
            texts = {
                old: rest if rest.strip() else None,
                name: with_rule(file.files.get(name, ""), moved),
            }
            file.save(f"Move {rule[0]} to {name}", texts)
            file.open(name)
            self._edit_at(len(file.text) - 1)

    def _existing(self) -> str:
        self._file.open(self._file.name)
        self._file.settle()
        if self._file.name not in self._file.files:
            raise SangamError("The editor shows no file of yours; choose one in the Rules dock.")
        return self._file.name

    def _ask_name(self, title: str, verb: str, word: str, then: Callable[[str], None]) -> None:
        form = Form(self._desk.frame, title, _NAMING, verb)
        answer = form.add_text("English word", word)
        form.ask(lambda: then(file_name(answer())))

    def _edit_at(self, offset: int) -> None:
        self._desk.frame.show_dock(self._dock)
        self._file.editor.area.select(offset, offset)
