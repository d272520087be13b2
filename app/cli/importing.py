"""The command that fills a project."""

from pathlib import Path

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_tokenized,
    progress,
    say,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "import", _import, "PROJECT", "FILE")
    parser.add_argument(
        "hindi", metavar="FILE", type=Path, nargs="?", help="the Hindi, if the first is English"
    )
    add_tokenized(parser)


def _import(options: Options) -> None:
    """create or extend a project from a TSV, or from two line-parallel files"""
    from app.importing import import_files, login_name

    files = [options.file, options.hindi] if options.hindi else [options.file]
    say(import_files(options.project, files, options.tokenized, login_name(), progress)[1])
