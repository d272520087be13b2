"""Commands on the lexicon."""

from app.cli import comparable, glossary, terms
from app.cli.console import Commands, Options, add_command, add_group, add_output, emit, progress


def register(commands: Commands) -> None:
    group = add_group(commands, "lexicon", "import, build, review and export the lexicon")
    glossary.register(group)
    add_output(add_command(group, "extract", _extract, "PROJECT"))
    terms.register(group)
    comparable.register(group)


def _extract(options: Options) -> None:
    """list the linked word pairs with their counts and probabilities"""
    from app.word_pairs import extract_word_pairs, word_pair_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        emit(word_pair_lines(extract_word_pairs(workspace, progress)), options.output)
