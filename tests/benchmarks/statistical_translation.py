"""The phrase-based system beside Thot, through Sangam's own commands.

`python -m tests.benchmarks.statistical_translation DATA FOLDER --thot PYTHON`, where PYTHON has
`sil-machine[thot]`. Thot takes hours, so its run is kept in FOLDER/thot and used again.
Sangam's is left in FOLDER/sangam, as a `SANGAM_HOME` with the project train.sangam.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from sacrebleu import corpus_bleu, corpus_chrf

from models.gloss.layers import running_text
from models.text.files import read_lines
from models.text.tokens import ENGLISH, HINDI
from tests.benchmarks.statistical_alignment import measure
from tests.benchmarks.translation_data import write_split

TESTS = ("test", "news")


def report(system, folder, name, lines, seconds):
    references = [read_lines(folder / f"{name}.hi")]
    bleu, chrf = corpus_bleu(lines, references).score, corpus_chrf(lines, references).score
    speed = len(lines) / seconds
    print(f"{system}, {name}: BLEU {bleu:.1f}, chrF {chrf:.1f}, {speed:.0f} a second", flush=True)


def thot(folder, python, sample):
    """It is given Sangam's tokens, and Sangam joins its output; neither is in its time."""
    own = folder / "thot"
    if not (own / "times.json").exists():
        own.mkdir(exist_ok=True)
        for name in ("train.en", "train.hi", *(f"{name}.en" for name in TESTS)):
            words = (ENGLISH if name.endswith(".en") else HINDI).words
            text = "".join(" ".join(words(line)) + "\n" for line in read_lines(folder / name))
            (own / name).write_text(text, encoding="utf-8")
        script = Path(__file__).with_name("thot_peer.py")
        subprocess.run([python, script, own, *([sample] if sample else [])], check=True)
    times = json.loads((own / "times.json").read_bytes())
    training, loading = (times[name]["cpu"] for name in ("training", "loading"))
    print(f"Thot: trained in {training:.0f} s, loaded in {loading:.1f} s")
    for name in TESTS:
        lines = [running_text(line.split()) for line in read_lines(own / f"{name}.hi")]
        report("Thot", folder, name, lines, times[name]["cpu"])


def sangam(folder, bootstrap):
    """Each time is that of whole commands, from starting Python to the last line written."""
    scratch = folder / "sangam"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    os.environ["SANGAM_HOME"] = str(scratch)
    os.environ.pop("SANGAM_ENCODER", None)
    project, output = scratch / "train.sangam", scratch / "output"

    def run(command, *arguments):
        _, seconds, megabytes = measure(
            [sys.executable, "-m", "app", command, project, *arguments], output
        )
        print(f"  {command}: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
        return seconds

    seconds = run("import", folder / "train.en", folder / "train.hi")
    seconds += run("bootstrap") if bootstrap else 0
    print(f"Sangam: trained in {seconds + run('train', 'smt'):.0f} s")
    for system in ("smt", "gloss"):
        for name in TESTS:
            seconds = run("translate", folder / f"{name}.en", "--using", system)
            report(system, folder, name, read_lines(output), seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="All seconds are CPU seconds.")
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--thot", metavar="PYTHON")
    parser.add_argument("--sample", help="tune Thot on so many pairs, not on 1,000")
    parser.add_argument("--bootstrap", action="store_true", help="learn from all resources' links")
    options = parser.parse_args()
    if not (options.folder / "news.hi").exists():
        write_split(options.data, options.folder)
    if options.thot:
        thot(options.folder, options.thot, options.sample)
    sangam(options.folder, options.bootstrap)
