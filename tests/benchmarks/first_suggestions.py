"""How soon a newly imported corpus has suggestions throughout, beside eflomal's links.

    python -m tests.benchmarks.first_suggestions DATA [--eflomal PATH/TO/eflomal-align]

The corpus is WPT05 and all the open parallel corpora. Times are of the whole process, which runs
the bootstrap until its first suggestions are stored and searchable. Runs on Linux.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from app.workspace import Workspace
from models.alignment.scoring import score
from models.alignment.standing import linked_cells
from models.resources.suggestions import Suggestions
from tests.benchmarks.statistical_alignment import (
    corpora,
    keep_bytecode,
    measure,
    run_eflomal,
    write,
)

UNTIL_SUGGESTED = """
import pathlib, sys
from app.workspace import Workspace
with Workspace(pathlib.Path(sys.argv[1])) as workspace:
    workspace.bootstrap(lambda stage, *_: stage == "First suggestions" or sys.exit())
"""


def stored_links(project, count):
    with Workspace(project) as workspace:
        ids = workspace.project.sentence_ids()
        assert len(workspace.cache.least_certain_first()) == len(ids)
        pairs = workspace.project.pairs(ids[:count].tolist())
        found = [each.proposals(Suggestions.info.name) for each in workspace.cache.results(pairs)]
    return list(map(linked_cells, pairs, found, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--eflomal", help="eflomal-align, from an environment of its own")
    arguments = parser.parse_args()
    pairs, gold = corpora(arguments.data)["WPT05 and open"]

    def row(name, cost, links=None):
        error = f"{score(links, gold).error_rate:.3f}" if links else ""
        print(f"| {name} | {cost[0]:.1f} | {cost[1]:.1f} | {cost[2]:.0f} | {error} |", flush=True)

    print(f"| {len(pairs):,} pairs | Wall s | CPU s | MB | AER |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as name:
        os.environ["SANGAM_HOME"] = name
        folder = Path(name)
        keep_bytecode(folder)
        # The small run compiles whatever is not cached.
        for project, corpus in (("small", pairs[:1_001]), ("whole", pairs)):
            project = folder / f"{project}.sangam"
            command = [sys.executable, "-m", "app", "import", project, *write(corpus, folder)]
            importing = measure([*command, "--tokenized"], folder / "log")
            cost = measure([sys.executable, "-c", UNTIL_SUGGESTED, project], folder / "log")
        row("Import", importing)
        row("First suggestions", cost, stored_links(project, len(gold)))
        if arguments.eflomal:
            row("eflomal", *run_eflomal(arguments.eflomal, pairs, len(gold), folder))


if __name__ == "__main__":
    main()
