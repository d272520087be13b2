"""The command that spells English words in Devanagari, or checks such spellings."""

from collections.abc import Iterable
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
    from models.formats.tsv import tsv_line
    from models.transliteration.lists import check_file, spell_file
    from models.transliteration.transliterator import Transliterator

    rows: Iterable[tuple[str, ...]]
    if options.check:
        checked = check_file(options.file, Transliterator())
        problems = [each.problem for each in checked if each.problem]
        rows = (
            (each.english, each.hindi, "yes" if each.is_spelling else "no", f"{each.score:.3f}")
            for each in checked
        )
    else:
        spelt = spell_file(options.file, Transliterator())
        problems = [each.problem for each in spelt if each.problem]
        rows = ((each.english, *each.spellings) for each in spelt)
    emit(map(tsv_line, rows), options.output)
    for problem in problems:
        say(problem)
    return 1 if problems else 0
