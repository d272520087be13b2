"""Commands that check and run word sense rules."""

from pathlib import Path

from app.cli import gloss, induction
from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_group,
    add_tokenized,
    emit,
    progress,
    say,
)


def register(commands: Commands) -> None:
    group = add_group(commands, "rules", "check, run and suggest word sense rules")
    parser = add_command(group, "check", _check)
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="+", help="a file or a folder")
    parser = add_command(group, "run", _run, "EN")
    parser.add_argument(
        "--system", metavar="DIR", type=Path, help="system rules in place of the shipped ones"
    )
    parser.add_argument(
        "--provisional", metavar="DIR", type=Path, help="rules that outrank the system rules"
    )
    for role in gloss.DICTIONARY_ROLES:
        parser.add_argument(
            f"--{role}-dictionary",
            dest=role,
            metavar="FILE",
            type=Path,
            action="append",
            default=[],
            help=f"a {role} dictionary in Anusaaraka's format; may be repeated",
        )
    add_tokenized(parser)
    induction.register(group)
    gloss.register(commands)


def _check(options: Options) -> int:
    """list the errors and warnings in rule files"""
    from rules.checking import Severity, check_paths
    from rules.engine import Engine

    with Engine() as engine:
        problems = check_paths(engine, options.paths)
    emit(f"{problem}\n" for problem in problems)
    return int(any(problem.severity is Severity.ERROR for problem in problems))


def _run(options: Options) -> None:
    """print each word's line, id, form, Hindi meaning and the meaning's origin"""
    from app.choosing import analysed, chosen_for, meaning_rows
    from models.formats.anusaaraka_dictionaries import ROLES, read_dictionary
    from models.formats.parallel import read_english
    from models.resources.protocol import Knowledge
    from rules.folders import RuleFolder, system_rules
    from rules.senses import RuleBase

    lines = read_english(options.en, tokenized=options.tokenized)
    provisional = RuleFolder(options.provisional) if options.provisional else {}
    system = system_rules(options.system)
    for folder in (provisional, system):
        for problem in folder.oversights() if isinstance(folder, RuleFolder) else ():
            say(str(problem))
    rules = RuleBase(provisional, system)
    readings = [read_dictionary(path, role) for role in ROLES for path in getattr(options, role)]
    for reading in readings:
        if reading.malformed:
            say(reading.summary())
    knowledge = Knowledge(dictionaries=tuple(reading.file for reading in readings))
    batches = analysed(lines, options.tokenized, progress)
    for evidence, chosen in chosen_for(batches, knowledge, rules, say):
        emit(meaning_rows(evidence, chosen))
