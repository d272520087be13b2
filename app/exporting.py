"""The one way in which a project's pairs, links and analyses leave it."""

from collections.abc import Callable, Iterator
from itertools import batched
from pathlib import Path

from app.analysing import analyses
from app.numbering import numbering
from app.registry import Roster
from app.reporting import report
from app.version import version
from app.workspace import Workspace
from models.corpus.pair import Language, Pair
from models.corpus.record import Record
from models.errors import SangamError
from models.formats.anusaaraka_folder import sentence_files
from models.formats.export.aligned import naacl_text, pharaoh_text, write_moses
from models.formats.export.catalogue import FORMATS, Trait
from models.formats.export.choices import Choices
from models.formats.export.entry import Entry
from models.formats.export.figure import figure_svg
from models.formats.export.pair_table import pairs_tsv, write_pairs_xlsx
from models.formats.export.tmx import tmx_text
from models.formats.export.treebank import conllu_text
from models.formats.jsonl import jsonl_text, worth_carrying
from models.formats.writing import write_folders, write_whole
from models.phrasing import counted
from models.progress import Progress
from models.resources.protocol import ResourceInfo
from models.resources.results import Results
from models.store.sqlite import SentenceIds

_RECORDS_AT_ONCE = 500


class Export:
    """One run over the pairs with these ids, or over all, in corpus order."""

    def __init__(
        self, workspace: Workspace, choices: Choices, ids: SentenceIds | None, progress: Progress
    ) -> None:
        self._workspace, self._choices, self._progress = workspace, choices, progress
        self._format = FORMATS[choices.format]
        self._suggesting = choices.suggestions and Trait.LINKS in self._format.traits
        self._numbers = numbers = numbering(workspace.project)
        self._ids = numbers.ids if ids is None else numbers.in_order(ids)
        self._whole = len(self._ids) == len(numbers.ids)
        if not len(self._ids):
            raise SangamError("There are no sentences to export.")
        if Trait.ONE_PAIR in self._format.traits and len(self._ids) > 1:
            raise SangamError("A figure shows one pair: give its number with --sentence.")
        self._written = self._bad = self._wrong = 0
        self._failures: dict[str, str] = {}

    def text(self) -> Iterator[str]:
        """Of a format that is one text file."""
        name, entries = self._format.name, self._entries()
        writers: dict[str, Callable[[], Iterator[str]]] = {
            "pharaoh": lambda: pharaoh_text(entries),
            "naacl": lambda: naacl_text(entries),
            "tsv": lambda: pairs_tsv(entries),
            "tmx": lambda: tmx_text(entries, version),
            "jsonl": lambda: self._jsonl(entries),
            "conllu": lambda: conllu_text(entries, Language.ENGLISH),
            "conllu-hindi": lambda: conllu_text(entries, Language.HINDI),
            "icon": lambda: self._chains(entries, "icon"),
            "corefud": lambda: self._chains(entries, "conllu"),
            "html": lambda: self._report(entries),
            "svg": lambda: map(figure_svg, entries),
        }
        if name not in writers:
            raise SangamError(f"The format {name} is not one text file: name it with --output.")
        return writers[name]()

    def save(self, path: Path) -> None:
        match self._format.name:
            case "moses":
                write_moses(path, self._entries())
            case "xlsx":
                write_pairs_xlsx(path, self._entries())
            case "anusaaraka":
                resources = self._workspace.pipeline.resources if self._suggesting else ()
                columns = [each.info for each in resources]
                folders = (
                    (f"2.{entry.number}", sentence_files(entry.pair, entry.results, columns))
                    for entry in self._entries()
                )
                write_folders(path, folders)
            case _:
                write_whole(path, self.text())

    def summary(self, path: Path) -> str:
        first, *others = self._format.targets(path)
        places = ", ".join([str(first), *(each.name for each in others)])
        return f"Exported {counted(self._written, 'pair')} to {places}."

    def remarks(self) -> list[str]:
        """What the linguist should know of the export that has been written."""
        remarks = [f"Incomplete: {cause}" for cause in self._failures.values()]
        faulty = [
            *[f"{counted(self._bad, 'pair')} marked bad"] * bool(self._bad),
            *[f"{counted(self._wrong, 'pair')} with a wrong reference"] * bool(self._wrong),
        ]
        if faulty and Trait.TRAINING in self._format.traits:
            verb = "Included" if self._choices.keep_faulty else "Left out"
            remarks.append(f"{verb} {' and '.join(faulty)}.")
        elif self._bad and self._format.name == "tsv":  # With no header, it is easily missed.
            remarks.append(f"Included {faulty[0]}, as the fourth column says.")
        return remarks

    def _entries(self) -> Iterator[Entry]:
        leave_out = Trait.TRAINING in self._format.traits and not self._choices.keep_faulty
        project = self._workspace.project
        owners = project.document_ids(self._ids)
        names = {each.id: each.name for each in project.documents()}
        for owner, (pair, results) in zip(owners, self._pairs(), strict=True):
            bad, wrong = pair.annotation.bad_pair, bool(pair.annotation.corrections)
            self._bad += bad
            self._wrong += wrong and not bad
            for resource, output in results.outputs.items():
                if output.error:
                    self._failures.setdefault(resource, output.error)
            if not (leave_out and (bad or wrong)):
                self._written += 1
                number = self._numbers.of(pair.id)
                yield Entry(number, names[owner], pair, results, self._choices.script)

    def _pairs(self) -> Iterator[tuple[Pair, Results]]:
        """With no more computed than the format needs."""
        workspace = self._workspace
        if self._suggesting:
            every_column = self._format.name in ("html", "anusaaraka")
            yield from workspace.computed(
                "Exporting", self._progress, self._ids, in_context=every_column
            )
            return
        for pairs in workspace.batches(self._ids, "Exporting", self._progress):
            if self._format.name.startswith("conllu"):
                results = [Results(0, each) for each in analyses(workspace, pairs)]
            else:
                results = [Results(0)] * len(pairs)
            yield from zip(pairs, results, strict=True)

    def _chains(self, entries: Iterator[Entry], form: str) -> Iterator[str]:
        from app.chain_export import chain_lines

        pairs = (entry.pair for entry in entries)
        return chain_lines(self._workspace, pairs, form, suggestions=self._choices.suggestions)

    def _jsonl(self, entries: Iterator[Entry]) -> Iterator[str]:
        project = self._workspace.project

        def with_records() -> Iterator[tuple[Entry, Record]]:
            for batch in batched(entries, _RECORDS_AT_ONCE, strict=False):
                records = project.records([entry.pair.id for entry in batch])
                yield from zip(batch, records, strict=True)

        general = worth_carrying(project.own_decisions(), whole_project=self._whole)
        return jsonl_text(with_records(), general)

    def _report(self, entries: Iterator[Entry]) -> Iterator[str]:
        project = self._workspace.project
        columns: list[ResourceInfo] = []
        if self._suggesting:
            columns = [each.info for each in Roster().resources(project.outside_systems())]
        return report(project.path.stem, entries, columns, self._choices.script)


def export(
    workspace: Workspace, choices: Choices, ids: SentenceIds | None, path: Path, progress: Progress
) -> tuple[str, list[str]]:
    """Returns a sentence on what was written, and remarks on it."""
    run = Export(workspace, choices, ids, progress)
    run.save(path)
    return run.summary(path), run.remarks()
