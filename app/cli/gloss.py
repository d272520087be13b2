"""Commands on the gloss, and on the dictionaries that it chooses from."""

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_group,
    add_output,
    emit,
    progress,
    say,
)

DICTIONARY_ROLES = ("default", "domain", "multi-word")


def register(commands: Commands) -> None:
    add_output(add_command(commands, "gloss", _gloss, "PROJECT"))
    group = add_group(commands, "dictionaries", "import, list and remove Anusaaraka's dictionaries")
    parser = add_command(group, "import", _import, "PROJECT", "FILE")
    parser.add_argument("--role", required=True, choices=DICTIONARY_ROLES)
    add_command(group, "list", _list, "PROJECT")
    add_command(group, "remove", _remove, "PROJECT").add_argument("name", metavar="NAME")


def _gloss(options: Options) -> None:
    """write the layers of each sentence's gloss, with the post-edits"""
    from app.glossing import gloss_lines
    from app.workspace import Workspace

    with Workspace(options.project) as workspace:
        emit(gloss_lines(workspace, progress), options.output)


def _import(options: Options) -> None:
    """copy a dictionary into the project, in place of any of the same name"""
    from app.annotator import login_name
    from app.dictionaries import import_dictionary

    say(import_dictionary(options.project, options.file, options.role, login_name(), progress)[1])


def _list(options: Options) -> None:
    """print each dictionary's name and role, the newest first"""
    from app.dictionaries import dictionaries
    from models.formats.tsv import tsv_line
    from models.store.project import Project

    with Project(options.project) as project:
        emit(tsv_line([file.name, file.role]) for file in dictionaries(project))


def _remove(options: Options) -> None:
    """take a dictionary out of the project"""
    from app.annotator import login_name
    from app.dictionaries import remove_dictionary
    from models.store.project import Project

    with Project(options.project, annotator=login_name()) as project:
        remove_dictionary(project, options.name)
    say(f"Removed {options.name}.")
