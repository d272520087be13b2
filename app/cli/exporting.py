"""The command that takes results out of a project."""

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_output,
    emit,
    progress,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "export", _export, "PROJECT")
    parser.add_argument("--format", required=True, choices=["pharaoh", "tsv", "anusaaraka"])
    add_output(parser)


def _export(options: Options) -> None:
    """write the links: decisions, else suggestions"""
    from app.exporting import export, export_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        if options.output:
            export(workspace, options.format, options.output, progress)
        else:
            emit(export_lines(workspace, options.format, progress))
