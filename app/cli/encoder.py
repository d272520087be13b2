"""Commands on the encoder."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_group, progress, say


def register(commands: Commands) -> None:
    group = add_group(commands, "encoder", "set up the encoder, for better suggestions")
    add_command(group, "install", _install).add_argument(
        "--from",
        dest="source",
        type=Path,
        metavar="FOLDER",
        help="download nothing: use LaBSE's files, or an encoder folder from another computer",
    )


def _install(options: Options) -> None:
    """download the LaBSE encoder from Hugging Face (1.9 GB) and compact it"""
    from models.encoder.installing import install
    from models.encoder.location import encoder_folder

    install(options.source, progress)
    say(f"The encoder is installed in {encoder_folder()}.")
