"""The commands for working together: split, merge and agreement."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "split", _split, "PROJECT", "PART")
    parser.add_argument(
        "--document", action="append", default=[], metavar="NAME", help="can be repeated"
    )
    parser.add_argument(
        "--pairs", default="", metavar="RANGES", help="by their numbers, such as 1-100,250"
    )
    parser.add_argument(
        "--blind", action="store_true", help="leave out the links, notes and chains decided so far"
    )
    parser.add_argument(
        "--parts", type=int, default=1, metavar="N", help="share the pairs out: PART-1, PART-2, ..."
    )
    parser.add_argument(
        "--overlap", type=int, default=0, metavar="N", help="the first N pairs go into every part"
    )
    parser = add_command(commands, "merge", _merge, "PROJECT")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a part or a copy")
    parser = add_command(commands, "agreement", _agreement, "PROJECT")
    parser.add_argument(
        "--progress", action="store_true", help="instead, the pairs by document and annotator"
    )
    add_output(parser)


def _split(options: Options) -> None:
    """write some of the pairs to a new project file, for a colleague to work on"""
    from app.selecting import documents_named
    from app.teams.parts import Request, split
    from models.store.project import Project

    with Project(options.project) as project:
        documents = [each for name in options.document for each in documents_named(project, name)]
    request = Request(
        options.part, documents, options.pairs, options.blind, options.parts, options.overlap
    )
    for line in split(options.project, request, progress):
        say(line)


def _merge(options: Options) -> None:
    """take in colleagues' parts or copies of the project; their files are only read"""
    from app.annotator import login_name
    from app.teams.merging import merge

    for line in merge(options.project, login_name(), options.files, progress).lines:
        say(line)


def _agreement(options: Options) -> None:
    """link F1 and kappa of each two annotators, where they worked apart on the same words"""
    from app.teams.measuring import agreement, headway
    from models.formats.tsv import tsv_line
    from models.store.project import Project
    from models.teams.values import AGREEMENT_COLUMNS

    with Project(options.project) as project:
        if options.progress:
            found = headway(project)
            columns = found.columns()
            rows = [[cell(each) for cell in columns.values()] for each in found.documents]
            table = [list(columns), *rows]
        else:
            compared = agreement(project, progress)
            rows = [[cell(each) for cell in AGREEMENT_COLUMNS.values()] for each in compared]
            table = [list(AGREEMENT_COLUMNS), *rows]
            if not rows:
                say("No two annotators have decided the same word apart. Merge their parts first.")
    emit(map(tsv_line, table), options.output)
