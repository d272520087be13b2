"""The command that fills a project."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.console import Commands, Options, add_command, add_tokenized, emit, progress, say
from models.errors import SangamError

if TYPE_CHECKING:
    from models.formats.request import ImportRequest, Offer

_PAIRS_SHOWN = 5
_COLUMNS = re.compile(r"([A-Za-z]{1,3}|[1-9][0-9]{0,4})[, ]+([A-Za-z]{1,3}|[1-9][0-9]{0,4})")


def register(commands: Commands) -> None:
    parser = add_command(commands, "import", _import, "PROJECT", "FILE")
    parser.add_argument(
        "hindi", metavar="FILE", type=Path, nargs="?", help="the Hindi, if the first is English"
    )
    add_tokenized(parser)
    pairing = parser.add_mutually_exclusive_group()
    pairing.add_argument(
        "--documents",
        action="store_true",
        help="split running text into sentences and align them: two texts, or two folders",
    )
    pairing.add_argument(
        "--realign", action="store_true", help="align lines that are out of step by their content"
    )
    parser.add_argument(
        "--preview", action="store_true", help="print what is understood, and store nothing"
    )
    parser.add_argument(
        "--columns", type=_columns, metavar="EN,HI", help="a table's columns, such as B,D or 2,4"
    )
    parser.add_argument(
        "--links", type=Path, metavar="FILE", help="your own links: Pharaoh, NAACL or GIZA++ A3"
    )
    parser.add_argument(
        "--system", default="", metavar="NAME", help="the links are this system's: make a column"
    )
    parser.add_argument(
        "--on-spaces", action="store_true", help="the links count space-separated words"
    )
    parser.add_argument(
        "--as-new",
        action="store_true",
        help="add the text even if the project has it, or an earlier version of it",
    )


def _columns(text: str) -> tuple[int, int]:
    from models.formats.xlsx import column_number

    if match := _COLUMNS.fullmatch(text.strip()):
        english, hindi = (int(it) if it.isdigit() else column_number(it) for it in match.groups())
        if english != hindi:
            return english - 1, hindi - 1
    raise argparse.ArgumentTypeError("give two columns, English then Hindi, such as B,D or 2,4")


def _import(options: Options) -> None:
    """create or extend a project from one bilingual file or folder, or from two"""
    from app.annotator import login_name
    from app.import_preview import preview
    from app.importing import import_files
    from models.formats.draft import TooLong
    from models.formats.line_parallel import UnequalLengths

    request = _request(options)
    try:
        if options.preview:
            found = preview(None if options.as_new else options.project, request, progress)
            emit(f"{line}\n" for line in found.lines(_PAIRS_SHOWN))
            _point_out(found.offer)
            return
        imported = import_files(options.project, request, login_name(), progress)
    except UnequalLengths as error:
        raise SangamError(
            f"{error.counts}; to pair them by their content, add --realign "
            "(a sentence on each line) or --documents (running text)."
        ) from error
    except TooLong as error:
        if options.documents or not options.hindi:
            raise
        remedy = "if this is running text, add --documents"
        raise SangamError(f"{str(error).removesuffix('.')}; {remedy}.") from error
    emit(f"{line}\n" for line in imported.differences)
    for message in (*imported.warnings, imported.summary):
        say(message)
    _point_out(imported.offer)
    if imported.change is None:
        say("To import it all the same, add --as-new.")


def _request(options: Options) -> ImportRequest:
    from models.formats.request import ImportRequest, Pairing

    if (options.system or options.on_spaces) and not options.links:
        raise SangamError("--system and --on-spaces go with --links.")
    if options.columns and options.hindi:
        raise SangamError("--columns goes with one table, not with two files.")
    aligning = Pairing.REALIGN if options.realign else Pairing.AS_GIVEN
    return ImportRequest(
        (options.file, options.hindi) if options.hindi else (options.file,),
        options.tokenized,
        Pairing.RUNNING_TEXT if options.documents else aligning,
        options.columns,
        options.links,
        options.system,
        options.on_spaces,
        options.as_new,
    )


def _point_out(offer: Offer | None) -> None:
    from models.formats.request import Pairing

    if offer:
        option = "--realign" if offer.pairing is Pairing.REALIGN else "--documents"
        say(f"{offer.cause} To pair them by their content, import with {option}.")
