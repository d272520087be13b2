"""Importing another system's links or translations as a column."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from models.corpus.decisions import Decision, OutsideOutput, OutsideSystem
from models.corpus.pair import Language, Pair
from models.errors import SangamError
from models.formats.draft import Side
from models.formats.links import read_links
from models.formats.placing import placed_links
from models.progress import Progress
from models.store.history import Change
from models.store.project import Project
from models.store.sqlite import SentenceIds
from models.text.files import read_lines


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

        def pairs() -> Iterator[Pair]:
            return chain.from_iterable(project.batches(ids))

        if translations:
            side = Side.of_lines(file, in_step(file, read_lines(file), ids))
            side.check_lengths(Language.HINDI, tokenized=False)
            lines = side.decoded([pair.english.text for pair in pairs()])
            made += [
                (int(at), OutsideOutput(name, (), line))
                for at, line in zip(ids, lines, strict=True)
            ]
        else:
            links = read_links(file, len(ids))
            made += placed_links(links, pairs, name, on_spaces, progress).decisions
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
