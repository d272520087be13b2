"""Speed and memory of each export: `python -m tests.benchmarks.exporting DATA [PAIRS]`.

The news is repeated up to PAIRS pairs, and one pair in ten has a decision on each English token.
Only decisions are exported, so no resource runs.
"""

import os
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from msgspec.structs import replace

from app.exporting import export
from app.importing import add_documents
from app.workspace import Workspace
from models.corpus.decisions import Confirm
from models.corpus.document import Document
from models.formats.export.choices import Choices
from models.formats.jsonl import read_jsonl
from models.formats.parallel import read_parallel
from models.progress import silent

NAMES = ("pharaoh", "naacl", "moses", "tsv", "tmx", "xlsx", "jsonl", "html", "anusaaraka")
FOLDERS = 2_000


def make_project(data, count, path):
    news = read_parallel([data / "eval" / "news-dev.tsv"])
    english, hindi = (list(islice(cycle(side), count)) for side in (news.english, news.hindi))
    document = Document("news", english, hindi, hindi)
    decisions = [
        (pair.id, Confirm((source,), (target,)))
        for pair in islice(document.pairs(), 0, None, 10)
        for source, target in zip(pair.english.ids, pair.hindi.ids, strict=False)
    ]
    add_documents(path, [replace(document, decisions=decisions)], "benchmark", silent)


def measure(workspace, name, ids, path):
    process = psutil.Process()
    held = [process.memory_info().rss]
    start = time.process_time()
    export(
        workspace,
        Choices(name, suggestions=False),
        ids,
        path,
        lambda *_: held.append(process.memory_info().rss),
    )
    rate = len(ids) / (time.process_time() - start)
    print(
        f"{name:11} {rate:7,.0f} pairs per CPU second, {(max(held) - held[0]) / 1e6:3.0f} MB more"
    )


def main(data, count):
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["SANGAM_HOME"] = str(folder / "home")
        make_project(data, count, folder / "news.sangam")
        with Workspace(folder / "news.sangam") as workspace:
            ids = workspace.project.sentence_ids()
            for name in NAMES:
                measure(
                    workspace, name, ids[: FOLDERS if name == "anusaaraka" else None], folder / name
                )
        start = time.process_time()
        read_jsonl(folder / "jsonl")
        print(f"reading jsonl {count / (time.process_time() - start):,.0f} pairs per CPU second")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 20_000)
