"""The command that runs the resources over a project."""

import argparse

from app.cli.console import Commands, Options, add_command, emit, progress, say

_MOST_ROUNDS = 20


def register(commands: Commands) -> None:
    add_rounds(add_command(commands, "bootstrap", _bootstrap, "PROJECT"))


def add_rounds(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rounds",
        type=_round_count,
        default=0,
        metavar="N",
        help="then N rounds of learning from the starting anchors and the sure links (default: 0)",
    )


def _round_count(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _MOST_ROUNDS):
        raise argparse.ArgumentTypeError(f"give a whole number from 0 to {_MOST_ROUNDS}")
    return int(text)


def _bootstrap(options: Options) -> None:
    """run every resource, the anchors and the suggestions"""
    from app.rounds import round_lines, run_rounds
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        if options.rounds:
            rounds, problems = run_rounds(workspace, options.rounds, progress)
            emit(round_lines(rounds))
        else:
            problems = workspace.bootstrap(progress=progress)
        for problem in problems:
            say(problem)
        say(f"{len(workspace.project.sentence_ids()):,} pairs are up to date.")
