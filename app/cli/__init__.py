"""The `sangam` command. Each command imports what it needs only when it runs, and never Qt."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from app.cli import (
    alignment,
    analysis,
    anaphora,
    backups,
    concordance,
    corpus,
    encoder,
    exporting,
    importing,
    lexicon,
    realigning,
    rules,
    scoring,
    senses,
    sentences,
    teams,
    translation,
    transliteration,
)
from app.cli.console import check_output, say
from app.version import version
from models.errors import SangamError, outlasting_the_cache

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        # Windows would write its own code page, which has no Devanagari.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    parser = argparse.ArgumentParser(
        prog="sangam",
        usage="sangam [PROJECT]\n       sangam COMMAND ...",
        description="A workbench for English-Hindi parallel text. With no command, opens the "
        "window: on PROJECT, else on the last project, else on the sample.",
    )
    parser.add_argument("--version", action="version", version=f"Sangam {version}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="sangam")
    for group in (
        importing,
        corpus,
        exporting,
        sentences,
        realigning,
        teams,
        alignment,
        scoring,
        analysis,
        rules,
        lexicon,
        senses,
        concordance,
        translation,
        anaphora,
        transliteration,
        encoder,
        backups,
    ):
        group.register(commands)
    try:
        if not arguments or (
            len(arguments) == 1 and arguments[0] not in commands.choices and _is_path(arguments[0])
        ):
            from app.start import open_window

            return open_window(Path(arguments[0]) if arguments else None)
        options = parser.parse_args(arguments)
        check_output(options)
        status: int = outlasting_the_cache(lambda: options.run(options)) or 0
        sys.stdout.flush()
    except SangamError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("Interrupted.")
        return _INTERRUPTED
    except OSError as error:
        # Whatever is still buffered for a closed pipe or a full disk must not fail again at exit.
        if sys.stdout:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not _is_closed_pipe(error):
            say(f"{error.filename or 'The output'}: {error.strerror}.")
        return 1
    except Exception as error:
        from app.log import unexpected

        say(unexpected(error))
        return 1
    return status


def _is_closed_pipe(error: OSError) -> bool:
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_on_windows


def _is_path(argument: str) -> bool:
    """A mistyped command is better answered with the list of commands than with a window."""
    return not argument.startswith("-") and ("." in argument or Path(argument).exists())
