"""The command that finds translations in comparable corpora."""

from contextlib import nullcontext
from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "comparable", _comparable)
    parser.add_argument(
        "source",
        metavar="FOLDER|EN",
        type=Path,
        help="a DEACC folder, or the English text: a file or a folder of .txt files",
    )
    parser.add_argument("target", metavar="HI", type=Path, nargs="?", help="the Hindi text")
    parser.add_argument(
        "--base",
        metavar="FILE",
        type=Path,
        help="the base lexicon, a source|target pair on each line; "
        "by default the folder's, else the project's, else the bundled dictionary",
    )
    parser.add_argument("--classic", action="store_true", help="use DEACC's own method")
    parser.add_argument("--forms", action="store_true", help="word forms, not lemmas")
    parser.add_argument(
        "--frequency",
        metavar="N",
        type=int,
        default=0,
        help="take the words that occur N times or more; by default as in cooc.cfg, else 3",
    )
    parser.add_argument(
        "--project", metavar="PROJECT", type=Path, help="propose the likely entries to its lexicon"
    )
    parser.add_argument("--domain", default="", help="the domain of the entries proposed")
    add_output(parser)


def _comparable(options: Options) -> None:
    """find translations in texts on one subject that do not translate each other"""
    from app.comparable import NOT_HINDI, Search, find_entries
    from app.workspace import Workspace

    corpora = [path for path in (options.source, options.target) if path]
    domain = options.domain.strip()
    search = Search(
        corpora, options.base, options.classic, options.forms, domain, options.frequency
    )
    with Workspace(options.project) if options.project else nullcontext() as workspace:
        outcome = find_entries(workspace, search, options.output, progress)
    if not options.output:
        emit(outcome.lines)
    say(outcome.summary)
    if options.project and outcome.proposed is None:
        say(NOT_HINDI)
