"""Anusaaraka's computer science glossary: what it gives, what the corpus uses, and the time.

python -m tests.benchmarks.glossary DATA
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from app.cli import main
from app.glossaries import GlossaryImport, import_glossary
from app.lexicon_export import export_lexicon
from app.workspace import Workspace
from models.corpus.decisions import LexiconChange
from models.formats.glossary.reading import read_glossary
from models.lexicon.entries import LexiconEntry
from models.lexicon.review import EntryFilter
from models.progress import silent
from models.resources.glossary import Glossary


def measure(data: Path, scratch: Path) -> None:
    path = scratch / "ai.sangam"
    main(["import", str(path), str(data / "ai1E"), str(data / "ai1H")])
    started = process_time()
    request = GlossaryImport([data / "computer-science-glossary.txt"])
    summary = import_glossary(path, "benchmark", request, silent).summary
    print(f"{summary} {process_time() - started:.1f} s of CPU")
    with Workspace(path) as workspace:
        entries = workspace.project.lexicon()
        for format_ in ("xlsx", "tsv", "csv", "tbx", "glossary", "lookup"):
            file = scratch / f"out.{format_}"
            export_lexicon(workspace, format_, EntryFilter(), file, silent)
            back = read_glossary([file], "x", entries[0].domain).entries
            same = len({each.key for each in back} & {each.key for each in entries})
            print(
                f"{format_}: {same:,} of {len(back):,} read back; all fields: {back == [*entries]}"
            )
        pairs = workspace.project.pairs([1])
        others = workspace.pipeline.not_leading_to(Glossary.info.name)
        workspace.compute(pairs, others)
        change = LexiconChange(LexiconEntry("intelligence", "बुद्धि", domain="psychology"))
        workspace.project.history.record("Add", [(None, change)])
        started = process_time()
        workspace.compute(pairs, others)
        print(f"The column after one more entry: {process_time() - started:.2f} s of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["SANGAM_HOME"] = folder
        measure(Path(sys.argv[1], "eval", "anusaaraka"), Path(folder))
