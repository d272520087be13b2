"""The command that prints a concordance."""

from itertools import chain, islice

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "concordance", _concordance, "PROJECT")
    parser.add_argument("query", metavar="QUERY", help="a word or a phrase, in either language")
    parser.add_argument(
        "--by",
        choices=("lemma", "form", "regex"),
        default="lemma",
        help="find every form of the words (the default), only this form, or a regular expression",
    )
    parser.add_argument(
        "--language", choices=("english", "hindi"), help="the side to search (default: as fits)"
    )
    parser.add_argument(
        "--script",
        choices=("devanagari", "wx", "iast", "itrans"),
        default="devanagari",
        help="how Hindi is typed and printed",
    )
    add_output(parser)


def _concordance(options: Options) -> None:
    """list a word in its sentences, with the words that it is linked to"""
    from app.concordance import concordance, tsv_lines
    from app.workspace import Workspace
    from models.corpus.pair import Language
    from models.errors import SangamError
    from models.lexicon.concordance.query import Mode, Query
    from models.text.scripts import Script

    if not options.query.strip():
        raise SangamError("The query is empty: give a word or a phrase.")
    query = Query(
        options.query,
        Mode[options.by.upper()],
        options.language and Language(options.language),
        Script[options.script.upper()],
    )
    with Workspace(options.project) as workspace:
        language, lines = concordance(workspace, query, progress)
        first = list(islice(lines, 1))
        emit(tsv_lines(chain(first, lines), language, query.script), options.output)
    if not first:
        say(f"The {language.title()} has no match.")
