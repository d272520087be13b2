"""The command that takes results out of a project."""

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say
from models.formats.export.catalogue import FORMATS, Trait

_STATUSES = ["new", "started", "flagged", "disputed", "accepted", "done", "bad", "to-do", "noted"]


def register(commands: Commands) -> None:
    parser = add_command(commands, "export", _export, "PROJECT")
    parser.add_argument(
        "--format",
        required=True,
        choices=[name for name, each in FORMATS.items() if Trait.WINDOW_ONLY not in each.traits],
    )
    add_output(parser)
    parser.add_argument(
        "--decisions-only", action="store_true", help="no suggestions, so no resource is run"
    )
    parser.add_argument(
        "--script",
        type=str.lower,
        choices=["devanagari", "wx"],
        default="devanagari",
        help="of the Hindi",
    )
    parser.add_argument(
        "--keep-faulty",
        action="store_true",
        help="in tmx and moses, keep the bad pairs and those with a wrong reference",
    )
    which = parser.add_argument_group("which pairs (all but --search can be repeated)")
    which.add_argument("--document", action="append", default=[], metavar="NAME")
    which.add_argument("--status", action="append", default=[], choices=_STATUSES)
    which.add_argument("--search", default="", metavar="TEXT", help="as in the window's search")
    which.add_argument(
        "--sentence", action="append", default=[], type=int, metavar="NUMBER", help="from 1"
    )


def _export(options: Options) -> None:
    """write the pairs and their links (decisions, else suggestions) for other tools"""
    from app.exporting import Export
    from app.selecting import matching_sentences
    from app.workspace import Workspace
    from models.formats.export.choices import Choices
    from models.text.scripts import Script

    script = Script[options.script.upper()]
    choices = Choices(options.format, not options.decisions_only, script, options.keep_faulty)
    with Workspace(options.project) as workspace:
        ids = matching_sentences(
            workspace,
            documents=options.document,
            statuses=options.status,
            search=options.search,
            numbers=options.sentence,
            script=script,
        )
        run = Export(workspace, choices, ids, progress)
        if options.output:
            run.save(options.output)
            say(run.summary(options.output))
        else:
            emit(run.text())
    for remark in run.remarks():
        say(remark)
