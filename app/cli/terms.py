"""The command that finds a project's terms."""

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "terms", _terms, "PROJECT")
    parser.add_argument(
        "--domain", default="", help="the domain of the entries; by default the project's name"
    )
    add_output(parser)


def _terms(options: Options) -> None:
    """list the project's domain terms with their Hindi, and propose them to its lexicon"""
    from app.terms import propose_terms, term_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        outcome = propose_terms(workspace, options.domain, options.output, progress)
    if not options.output:
        emit(term_lines(outcome.terms))
    say(outcome.summary)
