"""The command that resolves Hindi pronouns."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_output,
    emit,
    progress,
    say,
)
from models.errors import SangamError

if TYPE_CHECKING:
    from models.anaphora.resolver import Resolver


def register(commands: Commands) -> None:
    parser = add_command(commands, "anaphora", _anaphora)
    parser.add_argument(
        "files",
        metavar="FILE",
        type=Path,
        nargs="*",
        help="ICON columns, SSF or Hindi text; or one project",
    )
    parser.add_argument(
        "--train",
        metavar="DIR",
        type=Path,
        help="first learn from the chains in these files, or from a project's confirmed ones",
    )
    parser.add_argument(
        "--learn",
        action="store_true",
        help="first train the project's own model on its confirmed chains, as the window does",
    )
    parser.add_argument("--save", metavar="MODEL", type=Path, help="keep what --train learnt")
    parser.add_argument("--model", type=Path, help="use a saved model, not the bundled one")
    parser.add_argument(
        "--format",
        choices=("icon", "conllu", "table"),
        default="icon",
        help="ICON columns (the default), CorefUD's CoNLL-U, or a row for each pronoun",
    )
    add_output(parser)


def _anaphora(options: Options) -> None:
    """find what the pronouns of Hindi files stand for, and print the chains"""
    from app.resolving import (
        files_in,
        load_resolver,
        read_file,
        resolved_lines,
        save_resolver,
        train_on,
    )
    from models.anaphora.resolver import bundled_resolver

    if options.save and not options.train:
        raise SangamError("--save keeps a trained model; give --train DIR too.")
    if not (options.files or options.save):
        raise SangamError("Name a file to resolve, or give --train DIR with --save MODEL.")
    warn = cache(say)  # A file may be both learnt from and resolved.
    paths = [path for given in options.files for path in files_in(given)]
    _refuse_overwriting(options, [*paths, *(files_in(options.train) if options.train else ())])
    on_project = any(map(_is_project, options.files))
    if on_project and len(paths) > 1:
        raise SangamError("Name one project on its own, or else only files.")
    if options.learn and (not on_project or options.train or options.model):
        raise SangamError("--learn goes with a project, and with neither --train nor --model.")
    resolver = load_resolver(options.model) if options.model else bundled_resolver()
    files = [] if on_project else [read_file(path, warn) for path in paths]
    if options.train and _is_project(options.train):
        resolver = _train_on_project(options.train, resolver)
    elif options.train:
        resolver = train_on(options.train, resolver, warn, progress)
    if options.save:
        save_resolver(resolver, options.save)
    if on_project:
        _resolve_project(options, resolver if options.model or options.train else None)
    elif files:
        lines = resolved_lines(files, resolver, options.format)
        emit((f"{line}\n" for line in lines), options.output)


def _is_project(path: Path) -> bool:
    return path.suffix.lower() == ".sangam" and not path.is_dir()


def _train_on_project(path: Path, base: Resolver) -> Resolver:
    from app.chains import trained
    from app.workspace import Workspace

    with Workspace(path) as workspace:
        return trained(workspace, base, progress)[0]


def _resolve_project(options: Options, resolver: Resolver | None) -> None:
    """With no resolver given, the project's own is used."""
    from app.chain_export import project_lines
    from app.chains import train_resolver
    from app.workspace import Workspace

    with Workspace(options.files[0]) as workspace:
        if options.learn:
            say(f"Confirmed pronouns learnt from: {train_resolver(workspace, progress):,}.")
        if resolver:
            workspace.chains.use(resolver)
        emit(project_lines(workspace, options.format, progress), options.output)


def _refuse_overwriting(options: Options, read: list[Path]) -> None:
    for target in (options.output, options.save):
        if target and target.resolve() in map(Path.resolve, read):
            raise SangamError(f"{target}: the command reads this file; choose another name.")
    if options.save and options.output and options.save.resolve() == options.output.resolve():
        raise SangamError(f"{options.save}: give --save and --output different names.")
