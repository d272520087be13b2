"""The command that aligns a project's sentences again."""

from app.cli.console import Commands, Options, add_command, progress, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "realign", _realign, "PROJECT")
    parser.add_argument(
        "--no-encoder", action="store_true", help="do without the encoder even if it is installed"
    )


def _realign(options: Options) -> None:
    """align a project's sentences again, keeping the pairs that are confirmed or annotated"""
    from app.annotator import login_name
    from app.realigning import realign_file

    encoder = not options.no_encoder
    say(realign_file(options.project, login_name(), None, encoder, progress).summary())
