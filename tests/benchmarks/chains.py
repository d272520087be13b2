"""Chains in a project: the links between a pronoun and a noun, and what resolving costs.

python -m tests.benchmarks.chains DATA
"""

import gzip
import sys
import time
from collections.abc import Callable
from itertools import cycle, groupby, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from app import chains
from app.importing import add_documents
from app.pipeline import evidence_of
from app.workspace import Workspace
from models.chains import deciding
from models.chains.passage import Passage
from models.chains.resolving import resolved
from models.corpus.document import Document
from models.corpus.pair import Sentence
from models.progress import silent
from models.resources.antecedents import Antecedents, findings_in
from models.text.files import read_lines

_LONG = 100_000
_PLACES = 20


def _document(name: str, rows: list[list[str]]) -> Document:
    hindi = [row[2] for row in rows]
    return Document(name, [row[1] for row in rows], hindi, hindi)


def _milliseconds(run: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    run(*arguments)
    return 1000 * (time.process_time() - start)


def _list_links(workspace: Workspace) -> None:
    """For a person to judge: the data has no gold links."""
    pairs = workspace.project.pairs(workspace.project.sentence_ids().tolist())
    others = workspace.pipeline.not_leading_to(Antecedents.info.name)
    for pair, results in zip(pairs, workspace.compute(pairs, others, in_context=True), strict=True):
        for link in findings_in(evidence_of(pair, results)).links:
            words = pair.english.phrase(link.english), pair.hindi.phrase(link.hindi), link.meaning
            print(pair.id, *words, pair.english.text, pair.hindi.text, sep="\t")


def _list_changes(workspace: Workspace) -> None:
    """The answers that the English changes, also for a person to judge."""
    reader, total = workspace.chains, 0
    for stretch in reader.stretches(workspace.project.sentence_ids().tolist()):
        passage = reader.passage(stretch)
        blank = [replace(each, english=Sentence.of("", ())) for each in passage.pairs]
        hindi = Passage(blank, [each.words for each in passage.sentences], passage.own)
        for id_, alone in resolved(hindi, reader.resolver()).items():
            helped = reader.resolved(stretch)[id_].references
            total += len(helped)
            for old, new in zip(alone.references, helped, strict=True):
                if old.antecedent != new.antecedent:
                    texts = (it and it.text for it in (new.phrase, old.antecedent, new.antecedent))
                    print(id_, *texts, workspace.project.pair(id_).english.text, sep="\t")
    print(f"Of {total} pronouns")


def _time_long_document(workspace: Workspace) -> None:
    project = workspace.project
    ids = project.sentence_ids().tolist()
    chains.marks(workspace, ids[:1])
    first, again = [], []
    for at in range(100, _LONG, _LONG // _PLACES + 7):
        on_view = ids[at : at + 32]
        first.append(_milliseconds(chains.marks, workspace, on_view))
        words = deciding.Words(project.pair(ids[at]), "", (0,))
        project.history.record("Decide", deciding.refer(words, None))
        again.append(_milliseconds(chains.marks, workspace, on_view))
    print(f"A new place among {_LONG:,} sentences: median {median(first):.0f} ms of CPU")
    print(f"The same after a decision: median {median(again):.0f} ms")


def main(data: Path) -> None:
    rows = [line.split("\t") for line in read_lines(data / "eval" / "news-dev.tsv")]
    news = [_document(name, list(own)) for name, own in groupby(rows, key=lambda row: row[0])]
    with gzip.open(data / "open" / "parallel" / "bible.tsv.gz", "rt", encoding="utf-8") as file:
        # Acts, whose two translations were made apart and so often differ in their pronouns.
        verses = [line.rstrip("\n").split("\t") for line in file if line.startswith("44")]
    with TemporaryDirectory() as folder:
        for name, documents, measure in (
            ("news", news, _list_links),
            ("clues", news, _list_changes),
            ("acts", [_document("Acts", verses)], _list_links),
            ("long", [_document("long", list(islice(cycle(rows), _LONG)))], _time_long_document),
        ):
            add_documents(path := Path(folder, f"{name}.sangam"), documents, "", silent)
            with Workspace(path) as workspace:
                measure(workspace)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
