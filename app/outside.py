"""Importing another system's links or translations as a column."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from models.corpus.decisions import Decision, OutsideOutput, OutsideSystem
from models.corpus.pair import Pair, Sentence, check_length
from models.errors import SangamError
from models.formats.links import Cells, check_range, read_pharaoh
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from models.text.tokens import HINDI, WHITE_SPACE, is_punctuation

_Line = TypeVar("_Line")


def import_system(
    path: Path,
    annotator: str,
    name: str,
    file: Path,
    translations: bool,
    on_spaces: bool,
    document_id: int | None,
    progress: Progress,
) -> Change:
    """The file has a line for each sentence of the document, or of the project.

    With `on_spaces`, its links count what lies between spaces, not the project's tokens.
    """
    name = " ".join(name.split())
    if not name[:1].isalnum():
        raise SangamError("The system needs a name that begins with a letter or a digit.")
    made: list[tuple[int | None, Decision]] = [(None, OutsideSystem(name, present=True))]
    with Project(path, annotator=annotator) as project:
        ids = project.sentence_ids(document_id)
        pairs = (pair for batch in project.batches(ids) for pair in batch)
        if translations:
            lines = _translations(file, in_step(file, read_lines(file), ids), list(pairs))
            made += [
                (int(at), OutsideOutput(name, (), line))
                for at, line in zip(ids, lines, strict=True)
            ]
        else:
            links = in_step(file, read_pharaoh(file), ids)
            for number, (pair, cells) in enumerate(zip(pairs, links, strict=True), 1):
                progress("Reading the links", number, len(ids))
                cells = _placed(cells, pair, on_spaces, f"{file}, line {number}")
                by_id = tuple((pair.english.ids[e], pair.hindi.ids[h]) for e, h in cells)
                made.append((pair.id, OutsideOutput(name, by_id)))
        return project.history.record(f"Import {name}", made)


def in_step(file: Path, lines: list[_Line], ids: SentenceIds) -> list[_Line]:
    if len(lines) < len(ids) or any(lines[len(ids) :]):
        raise SangamError(f"{file} has {len(lines)} lines, but there are {len(ids)} sentences.")
    return lines[: len(ids)]


def _translations(file: Path, lines: list[str], pairs: Sequence[Pair]) -> list[str]:
    for number, line in enumerate(lines, 1):
        try:
            check_length(line, HINDI)
        except SangamError as error:
            raise SangamError(f"{file}, line {number}: {error}") from error
    try:
        return decode_hindi(lines, [pair.english.text for pair in pairs])
    except SangamError as error:
        raise SangamError(f"{file}: {error}") from error


def _placed(cells: Cells, pair: Pair, on_spaces: bool, place: str) -> Cells:
    if not on_spaces:
        check_range(cells, len(pair.english.forms), len(pair.hindi.forms), place)
        return cells
    english, hindi = _tokens_by_chunk(pair.english), _tokens_by_chunk(pair.hindi)
    check_range(cells, len(english), len(hindi), place)
    return [(e, h) for source, target in cells for e in english[source] for h in hindi[target]]


def _tokens_by_chunk(sentence: Sentence) -> list[list[int]]:
    """Punctuation that clings to a word takes no part in the word's link."""
    starts = [start for start, _ in WHITE_SPACE.spans(sentence.text)]
    chunks: list[list[int]] = [[] for _ in starts]
    for position, (start, _) in enumerate(sentence.spans):
        chunks[bisect_right(starts, start) - 1].append(position)
    return [
        [at for at in each if not is_punctuation(sentence.forms[at])] or each for each in chunks
    ]
