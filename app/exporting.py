"""A project's pairs and links in the formats of other tools."""

from collections.abc import Callable, Iterator
from pathlib import Path

from app.workspace import Workspace
from models.alignment.standing import linked_cells
from models.corpus.pair import Pair
from models.corpus.status import status_of
from models.errors import SangamError
from models.formats.anusaaraka_folder import sentence_files
from models.formats.pharaoh import pharaoh
from models.formats.tsv import tsv_line
from models.formats.writing import write_whole
from models.progress import Progress
from models.resources.results import Results
from models.resources.suggestions import Suggestions


def _links(pair: Pair, results: Results) -> str:
    return pharaoh(linked_cells(pair, results.proposals(Suggestions.info.name)))


def _tsv_row(pair: Pair, results: Results) -> str:
    texts = pair.english.text, pair.hindi.text
    return tsv_line([*texts, _links(pair, results), status_of(pair), pair.annotation.note])


_LINE_FORMATS: dict[str, Callable[[Pair, Results], str]] = {
    "pharaoh": lambda pair, results: f"{_links(pair, results)}\n",
    "tsv": _tsv_row,
}


def export_lines(workspace: Workspace, name: str, progress: Progress) -> Iterator[str]:
    if name not in _LINE_FORMATS:
        raise SangamError(f"The format {name} is a folder of files: name it with --output.")
    return (_LINE_FORMATS[name](*each) for each in workspace.computed("Exporting", progress))


def export(workspace: Workspace, name: str, path: Path, progress: Progress) -> None:
    if name in _LINE_FORMATS:
        write_whole(path, export_lines(workspace, name, progress))
        return
    columns = [each.info for each in workspace.pipeline.resources]
    for line, (pair, results) in enumerate(workspace.computed("Exporting", progress), 1):
        folder = path / f"2.{line}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SangamError(f"{folder}: cannot be made ({error.strerror}).") from error
        for file, text in sentence_files(pair, results, columns).items():
            write_whole(folder / file, [text])
