"""The command that spells English words in Devanagari, or checks such spellings."""

from pathlib import Path

from app.cli.console import Commands, Options, add_command, add_output, emit, say


def register(commands: Commands) -> None:
    parser = add_command(commands, "transliterate", _transliterate)
    parser.add_argument("file", metavar="FILE", type=Path, help="a word or a name on each line")
    parser.add_argument(
        "--check",
        action="store_true",
        help="each line is English, a tab, then Hindi in Devanagari or WX: "
        "print both, yes or no, and a score from 0 to 1",
    )
    add_output(parser)


def _transliterate(options: Options) -> int:
    """spell English words in Devanagari, or check spellings"""
    from app.transliterating import transliteration_lines

    lines, problems = transliteration_lines(options.file, options.check)
    emit(lines, options.output)
    for problem in problems:
        say(problem)
    return 1 if problems else 0
