"""Every feature, through the command line and the window, at each size, with peak memory.

    python -m tests.benchmarks.scale DATA [--pairs 1000 100000 1000000] [--patience 600]

The corpus is that of `growing_corpus`, and one pair in a hundred is finished by hand. The window is
measured while the resources still run, so it needs a real or virtual screen. A command that takes
longer than `--patience` seconds is stopped. Runs on Linux.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import psutil

from app.workspace import Workspace
from models.alignment.standing import standing_links
from models.corpus.annotating import accept_sentence
from tests.benchmarks.growing_corpus import write_corpus

_SAMPLE_SECONDS = 0.1
_UNTIL_FITTED = """
import pathlib, sys
from app.workspace import Workspace
with Workspace(pathlib.Path("p.sangam")) as workspace:
    workspace.bootstrap(lambda stage, *_: stage.startswith("Running") and sys.exit())
"""
# In the order of a project's life. Each runs in the folder that holds the corpus.
BEFORE_THE_WINDOW = {
    "import": "import p.sangam corpus.en corpus.hi",
    "align, statistical": "align corpus.en corpus.hi --using statistical",
    "first suggestions and fitting": None,
}
AFTER_THE_WINDOW = {
    "backup": "backup p.sangam",
    "export, TMX": "export p.sangam --format tmx --output out.tmx",
    "split": "split p.sangam part.sangam --pairs 1-500",
    "merge": "merge p.sangam part.sangam",
    "agreement": "agreement p.sangam",
    "concordance": "concordance p.sangam satellite",
    "translate, gloss": "translate p.sangam few.en --using gloss",
    "bootstrap": "bootstrap p.sangam",
    "bootstrap again": "bootstrap p.sangam",
    "export, Pharaoh": "export p.sangam --format pharaoh",
    "score": "score p.sangam",
    "senses": "senses p.sangam light",
    "lexicon extract": "lexicon extract p.sangam",
    "lexicon terms": "lexicon terms p.sangam",
    "rules suggest": "rules suggest p.sangam light",
    "anaphora": "anaphora p.sangam",
    "train smt": "train p.sangam smt",
    "translate, smt": "translate p.sangam few.en --using smt",
    "train nmt, for a minute": "train p.sangam nmt --minutes 1",
    "accept": "accept p.sangam --above 0.9",
    "align-sentences": "align-sentences corpus.en corpus.hi --lines",
    "lexicon comparable": "lexicon comparable corpus.en corpus.hi",
}


def measure(command, folder, patience):
    """Wall and CPU seconds, and the peak memory of all its processes together."""
    start, peak, cpu = time.perf_counter(), 0, {}
    with (folder / "errors").open("w+") as errors:
        process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None and time.perf_counter() - start < patience:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                cpu.update({each.pid: sum(each.cpu_times()[:2]) for each in family})
            with suppress(psutil.TimeoutExpired):
                process.wait(_SAMPLE_SECONDS)
        if process.poll() is None:
            process.kill()
            process.wait()
            return f"over {patience}"
        if process.returncode:
            errors.seek(0)
            return errors.readlines()[-1].strip()
    return f"{time.perf_counter() - start:,.1f} / {sum(cpu.values()):,.1f} / {peak >> 20:,}"


def finish_some(project):
    """Accepts a sentence in every hundred, each as an action of its own."""
    with Workspace(project) as workspace:
        history = workspace.project.history
        for pairs in workspace.project.batches(workspace.project.sentence_ids()[50::100]):
            for pair, results in zip(pairs, workspace.cache.results(pairs), strict=True):
                standing = standing_links(pair, results.proposals("suggestions"))
                made = [(pair.id, each) for each in accept_sentence(pair, standing)]
                history.record("Accept sentence", made)


def run_commands(commands, folder, options):
    for name, arguments in commands.items():
        if not options.only or name in options.only:
            what = ["-m", "app", *shlex.split(arguments)] if arguments else ["-c", _UNTIL_FITTED]
            figures = measure([sys.executable, *what], folder, options.patience)
            print(f"{name}: {figures}", file=sys.stderr)
            yield name, figures
            if not arguments:
                finish_some(folder / "p.sangam")


def run_window(folder, options):
    if options.only and "window" not in options.only:
        return {}
    command = ["-m", "tests.benchmarks.scale_window", folder / "p.sangam", str(time.time())]
    command += ["--cpu"] * options.cpu
    figures = json.loads(subprocess.check_output([sys.executable, *command]))
    print(figures, file=sys.stderr)
    return figures


def print_table(title, sizes, rows):
    print(
        f"\n| {title} |", *(f"{size:,} |" for size in sizes), "\n|---" + "|---" * len(sizes) + "|"
    )
    for name, cells in rows.items():
        print(f"| {name} |", *(f"{cells.get(size, '')} |" for size in sizes))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, nargs="+", default=[1_000, 100_000, 1_000_000])
    parser.add_argument("--patience", type=int, default=600)
    parser.add_argument("--only", nargs="+", help="names of commands, or window")
    parser.add_argument("--folder", type=Path, help="keep the projects here, to go on with later")
    parser.add_argument("--cpu", action="store_true", help="time the window's thread, not the wall")
    options = parser.parse_args()
    commands, window = defaultdict(dict), defaultdict(dict)
    with tempfile.TemporaryDirectory() as scratch:
        root = (options.folder or Path(scratch)).resolve()
        os.environ["SANGAM_HOME"] = str(root / "home")
        for size in options.pairs:
            folder = root / str(size)
            if not folder.exists():
                folder.mkdir(parents=True)
                write_corpus(options.data, 100, folder)[0].rename(folder / "few.en")
                write_corpus(options.data, size, folder)
            for name, figures in run_commands(BEFORE_THE_WINDOW, folder, options):
                commands[name][size] = figures
            for name, figures in run_window(folder, options).items():
                window[name][size] = figures
            for name, figures in run_commands(AFTER_THE_WINDOW, folder, options):
                commands[name][size] = figures
    print_table("Wall s / CPU s / MB", options.pairs, commands)
    print_table("Median / worst ms", options.pairs, window)


if __name__ == "__main__":
    main()
