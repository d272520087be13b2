"""What the commands share: results to standard output, all else to standard error."""

import argparse
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from models.errors import CacheLostError, SangamError
from models.formats.writing import write_whole

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]
Options = argparse.Namespace

_LINE_WIDTH = 60


def add_command(
    commands: Commands, name: str, run: Callable[[Options], int | None], *paths: str
) -> argparse.ArgumentParser:
    """The function's docstring is the help; `paths` are its positional arguments."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    for path in paths:
        parser.add_argument(path.lower(), metavar=path, type=Path)
    return parser


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    return parser.add_subparsers(required=True, metavar="COMMAND")


def add_tokenized(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tokenized", action="store_true", help="split on white space and nothing else"
    )


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output", type=Path, metavar="PATH", help="write here, not to standard output"
    )


def check_output(options: Options) -> None:
    """Refuses, before any work is done, to write over a file that the command was given."""
    given = dict(vars(options))
    output = given.pop("output", None)
    if not (output and output.is_file()):
        return
    for value in given.values():
        for path in value if isinstance(value, list) else [value]:
            if isinstance(path, Path) and path.is_file() and path.samefile(output):
                raise SangamError(f"{output}: the command reads this file; choose another name.")


def emit(lines: Iterable[str], output: Path | None = None) -> None:
    if output:
        write_whole(output, lines)
        return
    lines = iter(lines)
    sys.stdout.write(next(lines, ""))
    try:
        sys.stdout.writelines(lines)
    except CacheLostError as error:
        # Running the command again by ourselves would repeat what has gone out.
        raise SangamError(f"The output is incomplete. {error}") from error


def say(message: str) -> None:
    if sys.stderr:
        print(message.ljust(_LINE_WIDTH) if sys.stderr.isatty() else message, file=sys.stderr)
    elif sys.platform == "win32":
        # Started from the Start menu, Sangam has no terminal in which to say why it cannot open.
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Sangam", error_icon)


@cache
def warn_once(message: str) -> None:
    say(message)


def progress(stage: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"{stage}: {done / total:.0%}" if total else stage
        print(line.ljust(_LINE_WIDTH), end="\r", file=sys.stderr, flush=True)
