"""Commands that fill a project and take results out of it."""

from pathlib import Path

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
    parser = add_command(commands, "import", _import, "PROJECT", "FILE")
    parser.add_argument(
        "hindi", metavar="FILE", type=Path, nargs="?", help="the Hindi, if the first is English"
    )
    add_tokenized(parser)
    add_command(commands, "bootstrap", _bootstrap, "PROJECT")
    parser = add_command(commands, "export", _export, "PROJECT")
    parser.add_argument("--format", required=True, choices=["pharaoh", "tsv", "anusaaraka"])
    add_output(parser)


def _import(options: Options) -> None:
    """create or extend a project from a TSV, or from two line-parallel files"""
    from app.importing import import_files, login_name

    files = [options.file, options.hindi] if options.hindi else [options.file]
    say(import_files(options.project, files, options.tokenized, login_name(), progress)[1])


def _bootstrap(options: Options) -> None:
    """run every resource, the anchors and the suggestions"""
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        for problem in workspace.bootstrap(progress=progress):
            say(problem)
        say(f"{len(workspace.project.sentence_ids()):,} pairs are up to date.")


def _export(options: Options) -> None:
    """write the links: decisions, else suggestions"""
    from app.exporting import export, export_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        if options.output:
            export(workspace, options.format, options.output, progress)
        else:
            emit(export_lines(workspace, options.format, progress))
