"""Whether a vote for a trained system's links improves the suggestions, on WPT05 dev.

    python -m tests.benchmarks.translation_votes DATA [CPU_MINUTES]

The systems learn from the project's suggested links, with the dev pairs and without. A network has
CPU_MINUTES each time; with 0, only the phrase-based system is measured.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from app.cli import main as sangam
from app.pipeline import evidence_of
from app.translation.lessons import lessons_for, split_of
from app.workspace import Workspace
from models.alignment.scoring import score
from models.alignment.standing import linked_cells
from models.progress import silent
from models.resources.protocol import Knowledge, Output
from models.resources.suggestions import Suggestions
from models.translation.held_out import Split
from models.translation.kinds import PHRASE_BASED, Kind
from models.translation.neural.system import NeuralSystem
from models.translation.protocol import Attention, Example, Settings
from models.translation.resource import info_of
from tests.benchmarks.statistical_alignment import corpora, write

VOTES = 0.2, 0.5


def error_rate(batch, outputs, gold):
    found = [linked_cells(it.pair, out.proposals) for it, out in zip(batch, outputs, strict=True)]
    return f"{score(found, gold).error_rate:.3f}"


def measured(kind, translator, batch, voters, gold):
    examples = [
        Example(it.pair.english.forms, it.analysis.english, hindi=it.pair.hindi.forms)
        for it in batch
    ]
    own = [Output(reading.links) for reading in translator.read(examples)]
    yield error_rate(batch, own, gold)
    batch = [
        replace(it, outputs=it.outputs | {kind.name: output})
        for it, output in zip(batch, own, strict=True)
    ]
    for more in ([], *([replace(info_of(kind), vote=vote)] for vote in VOTES)):
        yield error_rate(batch, Suggestions([*voters, *more]).propose(batch, Knowledge()), gold)


def main(data, minutes="3"):
    pairs, gold = corpora(Path(data))["WPT05"]
    systems = {PHRASE_BASED: PHRASE_BASED.system()}
    if float(minutes):
        systems[Kind(Attention.GENERAL)] = NeuralSystem(time.process_time)
    print("| System | Dev pairs | Its own links | No vote |", *(f"Vote {it} |" for it in VOTES))
    with tempfile.TemporaryDirectory() as name:
        os.environ["SANGAM_HOME"] = name
        project = Path(name) / "wpt05.sangam"
        sangam(["import", str(project), *map(str, write(pairs, Path(name))), "--tokenized"])
        with Workspace(project) as workspace:
            workspace.bootstrap()
            ids = workspace.project.sentence_ids()[: len(gold)].tolist()
            dev = workspace.project.pairs(ids)
            batch = list(map(evidence_of, dev, workspace.compute(dev), strict=True))
            voters = [each.info for each in workspace.pipeline.resources if each.info.vote]
            parts = split_of(workspace.project, silent)
            parts = Split(parts.training + parts.test, parts.tuning, [])
            lessons = lessons_for(workspace, systems[PHRASE_BASED], parts, [], silent)
        english = {pair.english.forms for pair in dev}
        training, tuning = (
            [each for each in examples if each.english not in english]
            for examples in (lessons.training, lessons.tuning)
        )
        own = [each for each in (*lessons.training, *lessons.tuning) if each.english in english]
        for kind, system in systems.items():
            for condition, more in (("Trained on", own), ("Unseen", [])):
                (folder := Path(name) / f"{kind.name} {condition}").mkdir()
                given = replace(lessons, training=training + more, tuning=tuning)
                system.train(
                    folder, given, Settings(minutes=float(minutes)), silent, lambda _: None
                )
                best = min(system.checkpoints(folder), key=lambda each: each.loss)
                rates = measured(kind, system.load(folder, best.number), batch, voters, gold)
                print("|", " | ".join([kind.title, condition, *rates]), "|", best, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
