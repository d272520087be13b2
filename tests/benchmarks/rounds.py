"""What each round of bootstrapping gains on WPT05, with no decisions, and what it costs.

    python -m tests.benchmarks.rounds DATA [ROUNDS]

It uses the encoder only if SANGAM_ENCODER names one. CPU time leaves out the rule engine's.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from app.cli import main as sangam
from app.rounds import run_rounds
from app.workspace import Workspace
from models.alignment.round import COLUMNS
from models.alignment.scoring import score
from models.alignment.standing import linked_cells
from models.progress import silent
from tests.benchmarks.statistical_alignment import corpora, write


def error_rates(workspace, gold):
    pairs = workspace.project.pairs(workspace.project.sentence_ids()[: len(gold)].tolist())
    results = workspace.compute(pairs)
    for name in ("statistical", "suggestions"):
        found = map(linked_cells, pairs, (each.proposals(name) for each in results), strict=True)
        yield f"{score(found, gold).error_rate:.3f}"


def main(data, count="3"):
    pairs, gold = corpora(Path(data))["WPT05"]
    columns = dict(list(COLUMNS.items())[:-1])
    print("|", " | ".join([*columns, "Statistical AER", "Suggested AER", "CPU s"]), "|")
    print("|---" * (len(columns) + 3) + "|")
    with tempfile.TemporaryDirectory() as name:
        os.environ["SANGAM_HOME"] = name
        project = Path(name) / "wpt05.sangam"
        sangam(["import", str(project), *map(str, write(pairs, Path(name))), "--tokenized"])
        with Workspace(project) as workspace:
            for number in range(int(count) + 1):
                start = time.process_time()
                if number:
                    rounds, problems = run_rounds(workspace, 1, silent)
                    gains = [text(rounds[-1]) for text in columns.values()]
                else:
                    problems, gains = workspace.bootstrap(), ["None", "", "", ""]
                assert not problems, problems
                cpu = f"{time.process_time() - start:.0f}"
                print(
                    "|", " | ".join([*gains, *error_rates(workspace, gold), cpu]), "|", flush=True
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
