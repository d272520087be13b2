"""Commands that give advice on word sense rules."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "suggest", _suggest, "PROJECT")
    parser.add_argument("words", metavar="WORD", nargs="*", help="only for these English lemmas")
    parser.add_argument(
        "--output",
        metavar="DIR",
        type=Path,
        help="write a file for each word here; a file that exists is never replaced",
    )
    add_output(add_command(commands, "disagreements", _disagreements, "PROJECT"))


def _suggest(options: Options) -> None:
    """print the word sense rules that a project's links suggest"""
    from app.rule_advice import find_advice, rule_files, write_new_files
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        advice = find_advice(workspace, options.words, progress)
        files = rule_files(advice.suggestions, workspace.project)
    if not files:
        say("No rule to suggest: a meaning must be missed at least three times in like contexts.")
    elif options.output:
        existing = write_new_files(options.output, files)
        for name in existing:
            say(f"{options.output / name}: left as it is, since it exists.")
        say(f"Rule files written: {len(files) - len(existing):,}.")
    else:
        emit(f";;; {name}\n\n{text}\n" for name, text in files.items())


def _disagreements(options: Options) -> None:
    """list the words whose chosen meaning most often differs from the reference"""
    from app.rule_advice import disagreement_lines, find_advice
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        emit(disagreement_lines(find_advice(workspace, (), progress).words), options.output)
