"""Commands that analyse English, or take Anusaaraka's analysis of it."""

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_output,
    add_tokenized,
    emit,
    progress,
    say,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "parse", _parse, "EN")
    add_tokenized(parser)
    add_output(parser)
    add_command(commands, "import-facts", _import_facts, "PROJECT", "FOLDER")


def _parse(options: Options) -> None:
    """print lemmas, tags and a dependency tree for each line, as CoNLL-U"""
    from app.choosing import analysed
    from models.formats.conllu import conllu_block
    from models.formats.parallel import read_english

    lines = read_english(options.en, tokenized=options.tokenized)
    batches = analysed(lines, options.tokenized, lambda _, *steps: progress("Parsing", *steps))
    blocks = (
        conllu_block(
            it.pair.id + 1, it.pair.english.text, it.pair.english.forms, it.analysis.english
        )
        for batch in batches
        for it in batch
    )
    emit(blocks, options.output)


def _import_facts(options: Options) -> None:
    """take Anusaaraka's own tokens and facts from its output folder, or from one sentence's"""
    from app.annotator import login_name
    from app.importing_facts import import_facts

    outcome = import_facts(options.project, options.folder, login_name(), progress)
    for message in (*outcome.skipped, outcome.summary):
        say(message)
