"""The commands that check, back up and restore a project."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, emit, progress, say
from models.errors import SangamError


def register(commands: Commands) -> None:
    parser = add_command(commands, "backup", _back_up, "PROJECT")
    parser.add_argument(
        "--list", action="store_true", help="only list its backups: time, occasion and file"
    )
    parser = add_command(commands, "restore", _restore, "PROJECT", "NEW")
    parser.add_argument(
        "--from", dest="backup", type=Path, metavar="FILE", help="this backup, not the latest"
    )


def _back_up(options: Options) -> None:
    """check a project for damage and back it up"""
    from models.formats.tsv import tsv_line
    from models.store.backups import back_up, backups
    from models.store.project import Project

    if options.list:
        emit(
            tsv_line([f"{it.time.astimezone():%Y-%m-%d %H:%M:%S}", it.occasion, str(it.file)])
            for it in backups(options.project)
        )
        return
    Project(options.project).close()
    made = back_up(options.project, "manual", progress)
    say(f"The project is sound, and is backed up in {made.file}")


def _restore(options: Options) -> None:
    """restore the latest backup of a project, even a lost or damaged one, into a new file"""
    from models.store.backups import backups, backups_folder, restore

    file = options.backup or next((each.file for each in backups(options.project)), None)
    if file is None:
        raise SangamError(f"{options.project}: there is no backup of it in {backups_folder()}.")
    restore(file, options.new, progress)
    say(f"Restored {file.name} into {options.new}")
