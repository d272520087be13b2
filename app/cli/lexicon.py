"""Commands on the lexicon."""

from app.cli.console import Commands, Options, add_command, add_group, add_output, emit, progress


def register(commands: Commands) -> None:
    group = add_group(commands, "lexicon", "build lexicons")
    add_output(add_command(group, "extract", _extract, "PROJECT"))


def _extract(options: Options) -> None:
    """list the linked word pairs with their counts and probabilities"""
    from app.lexicon import extract_lexicon, lexicon_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        emit(lexicon_lines(extract_lexicon(workspace, progress)), options.output)
