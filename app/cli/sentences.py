"""The command that aligns the sentences of two texts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.cli.console import Commands, Options, add_command, add_output, emit, progress, say
from models.errors import SangamError, naming

if TYPE_CHECKING:
    from models.alignment.sentences.bead import Bead

_FEW_MATCHED = 0.25


def register(commands: Commands) -> None:
    parser = add_command(commands, "align-sentences", _align_sentences, "EN", "HI")
    parser.add_argument(
        "--lines", action="store_true", help="each line is a sentence, and a blank one counts"
    )
    parser.add_argument(
        "--text", action="store_true", help="print the sentences and not their numbers"
    )
    parser.add_argument(
        "--confidence", action="store_true", help="add the chance that each line is right"
    )
    parser.add_argument(
        "--no-encoder", action="store_true", help="do without the encoder even if it is installed"
    )
    add_output(parser)


def _align_sentences(options: Options) -> None:
    """print which sentences of two texts translate each other, numbered from 0"""
    from models.alignment.sentences.aligner import align_sentences

    english, hindi = _sentences(options)
    beads = align_sentences(english, hindi, progress, encoder=not options.no_encoder)

    def cell(numbers: Sequence[int], sentences: Sequence[str]) -> str:
        if options.text:
            return " ".join(word for number in numbers for word in sentences[number].split())
        return ",".join(map(str, numbers))

    def line(bead: Bead) -> str:
        confidence = f"\t{bead.confidence:.2f}" if options.confidence else ""
        return f"{cell(bead.english, english)}\t{cell(bead.hindi, hindi)}{confidence}\n"

    emit(map(line, beads), options.output)
    if warning := _warning(beads):
        say(warning)


def _warning(beads: Sequence[Bead]) -> str | None:
    matched = [bead for bead in beads if bead.english and bead.hindi]
    sides = (sum(len(b.english) for b in beads), sum(len(b.hindi) for b in beads))
    if any(sides) and len(matched) < _FEW_MATCHED * max(min(sides), 1):
        return "Few sentences or none found a translation; check that these are the right files."
    return None


def _sentences(options: Options) -> tuple[list[str], list[str]]:
    from models.corpus.pair import Language
    from models.formats.running_text import read_running_text
    from models.text.files import split_lines
    from models.text.recognition import decode_hindi, looks_hindi
    from models.text.sentences import split_sentences

    # The blank lines that editors leave at the end are no sentences.
    texts = (read_running_text(path).rstrip() for path in (options.en, options.hi))
    english, typed = map(split_lines, texts)
    if looks_hindi(english):
        raise SangamError(f"{options.en}: this file is in Hindi; give the English file first.")
    with naming(options.hi):
        hindi = decode_hindi(typed, english)
    if options.lines:
        return english, hindi
    return (
        split_sentences("\n".join(english), Language.ENGLISH),
        split_sentences("\n".join(hindi), Language.HINDI),
    )
