"""The command that runs the resources over a project."""

from app.cli.console import (
    Commands,
    Options,
    add_command,
    progress,
    say,
)


def register(commands: Commands) -> None:
    add_command(commands, "bootstrap", _bootstrap, "PROJECT")


def _bootstrap(options: Options) -> None:
    """run every resource, the anchors and the suggestions"""
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        for problem in workspace.bootstrap(progress=progress):
            say(problem)
        say(f"{len(workspace.project.sentence_ids()):,} pairs are up to date.")
