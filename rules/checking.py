"""Everything to tell the author of a word sense rule file."""

from collections.abc import Iterable
from pathlib import Path

from models.errors import SangamError
from rules.engine import Engine
from rules.folders import RuleFolder, read_rules
from rules.lint import find_warnings
from rules.problems import Problem, Severity
from rules.senses import unreadable
from rules.syntax import Source

__all__ = ["Problem", "Severity", "check", "check_paths"]


def check(engine: Engine, name: str, text: str) -> list[Problem]:
    """Errors and warnings in the order of the text. A rule with an error does not run.

    `name` is the file's name or path. The engine remembers the file, so a run after it is quick.
    """
    (file,) = engine.load([(name, text)])
    errors = [*file.problems, *(it.stopped for it in file.constructs if it.stopped)]
    return sorted([*errors, *find_warnings(Source(name, text), errors)])


def check_paths(engine: Engine, paths: Iterable[Path]) -> list[Problem]:
    """The problems of rule files, and of the rule files in folders."""
    problems = []
    for path in paths:
        files = [path]
        if path.is_dir():
            folder = RuleFolder(path)
            files = [path / name for name in folder]
            problems += folder.oversights()
        for file in files:
            try:
                text = read_rules(file)
            except SangamError as error:
                problems.append(unreadable(str(file), error))
            else:
                problems += check(engine, str(file), text)
    return problems
