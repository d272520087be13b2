"""Commands that weigh the resources, add one from outside, and accept their suggestions."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say
from models.errors import SangamError


def register(commands: Commands) -> None:
    parser = add_command(commands, "score", _score, "PROJECT")
    parser.add_argument(
        "--gold", type=Path, metavar="LINKS", help="score against this Pharaoh file instead"
    )
    add_output(parser)
    add_command(commands, "accept", _accept, "PROJECT").add_argument(
        "--above", type=float, default=0.9, metavar="CONFIDENCE", help="from 0 to 1 (default: 0.9)"
    )
    parser = add_command(commands, "import-system", _import_system, "PROJECT")
    parser.add_argument("name", metavar="NAME", help="the title of its column")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--links", type=Path, metavar="FILE", help="Pharaoh, NAACL or GIZA++ A3")
    source.add_argument("--translations", type=Path, metavar="FILE", help="a line of Hindi each")
    parser.add_argument(
        "--on-spaces", action="store_true", help="its links count space-separated words"
    )


def _score(options: Options) -> None:
    """give each resource's precision, recall and coverage against the decisions"""
    from app.scoring import score_lines, score_resources
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        scores = score_resources(workspace, options.gold, True, progress)
    if not scores:
        raise SangamError("There are no checked links to score against yet.")
    emit(score_lines(scores), options.output)


def _accept(options: Options) -> None:
    """accept every suggestion above a confidence, as one step of undo"""
    from app.annotator import login_name
    from app.bulk import accept_confident

    if not 0 <= options.above <= 1:
        raise SangamError("--above takes a confidence from 0 to 1, such as 0.9.")
    change = accept_confident(options.project, login_name(), options.above, None, progress)
    say(f"Done: {change.name}.")


def _import_system(options: Options) -> None:
    """add another system's links or translations as a column"""
    from app.annotator import login_name
    from app.outside import import_system

    file, translations = options.links or options.translations, options.links is None
    import_system(
        options.project,
        login_name(),
        options.name,
        file,
        translations,
        options.on_spaces,
        None,
        progress,
    )
    say(f"{options.name} is now a resource.")
