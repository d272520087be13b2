"""Commands that align files with no project."""

import atexit
import gc

from app.cli.console import (
    Commands,
    Options,
    add_command,
    add_output,
    add_tokenized,
    emit,
    progress,
    warn_once,
)
from app.cli.corpus import add_rounds
from models.errors import SangamError


def register(commands: Commands) -> None:
    parser = add_command(commands, "align", _align, "EN", "HI")
    add_tokenized(parser)
    parser.add_argument(
        "--using",
        choices=["statistical", "builtin", "all"],
        help="the statistical model alone, learnt from the input; all that needs no download; "
        "or the encoder too (default: the best installed)",
    )
    add_rounds(parser)
    add_output(parser)
    add_output(add_command(commands, "anchors", _anchors, "CSV"))


def _align(options: Options) -> None:
    """print Pharaoh links for two line-parallel files"""
    from app.aligning import align_statistically, align_with_resources
    from models.formats.parallel import read_parallel
    from models.formats.pharaoh import pharaoh

    if options.rounds and options.using == "statistical":
        raise SangamError("Rounds need the other resources: use `--using builtin` or `all`.")
    atexit.register(gc.freeze)  # The last collection would walk all of Numba for nothing.
    document = read_parallel([options.en, options.hi], tokenized=options.tokenized)
    if options.using == "statistical":
        lines = align_statistically(document, progress)
        del document  # At a million pairs its strings take more room than the model.
        emit(lines, options.output)
    else:
        encoder = _with_encoder(options.using)
        links = align_with_resources(document, encoder, progress, warn_once, options.rounds)
        emit((f"{pharaoh(cells)}\n" for cells in links), options.output)


def _with_encoder(using: str | None) -> bool:
    from models.encoder.location import is_installed

    if using == "all" and not is_installed():
        raise SangamError("The encoder is not installed; run `sangam encoder install` first.")
    return using != "builtin" and is_installed()


def _anchors(options: Options) -> None:
    """turn an All_Resources.csv into anchor facts"""
    from models.formats.anchor_facts import anchor_facts_of

    emit([anchor_facts_of(options.csv)], options.output)
