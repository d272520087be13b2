"""Importing another system's links or translations as a column."""

from collections.abc import Sequence
from pathlib import Path

from models.corpus.decisions import Decision, OutsideOutput, OutsideSystem
from models.corpus.pair import Pair, check_length
from models.errors import LineError, SangamError, naming
from models.formats.links import read_links
from models.formats.placing import placed_links
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from models.text.tokens import HINDI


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
    name = system_name(name)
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
            links = read_links(file, len(ids))
            made += placed_links(links, list(pairs), name, on_spaces, progress).decisions
        return project.history.record(f"Import {name}", made)


def system_name(name: str) -> str:
    name = " ".join(name.split())
    if not name[:1].isalnum():
        raise SangamError("The system needs a name that begins with a letter or a digit.")
    return name


def in_step[Line](file: Path, lines: list[Line], ids: SentenceIds) -> list[Line]:
    if len(lines) < len(ids) or any(lines[len(ids) :]):
        raise SangamError(f"{file} has {len(lines)} lines, but there are {len(ids)} sentences.")
    return lines[: len(ids)]


def _translations(file: Path, lines: list[str], pairs: Sequence[Pair]) -> list[str]:
    for number, line in enumerate(lines, 1):
        try:
            check_length(line, HINDI)
        except SangamError as error:
            raise LineError(file, number, str(error)) from error
    with naming(file):
        return decode_hindi(lines, [pair.english.text for pair in pairs])
