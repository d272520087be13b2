"""Time, memory and error of `sangam align --using statistical`, beside eflomal's.

    python -m tests.benchmarks.statistical_alignment DATA [--eflomal PATH/TO/eflomal-align]

Both get the same tokens: WPT05's dev pairs and corpus, then all the open parallel corpora.
Times are of the whole process. Runs on Linux.
"""

import argparse
import gzip
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from models.alignment.scoring import score
from models.text.files import read_lines, split_lines
from models.text.tokens import ENGLISH, HINDI


def rows(path):
    return [line.split("\t") for line in split_lines(gzip.decompress(path.read_bytes()).decode())]


def cells(line):
    return {tuple(map(int, link.split("-"))) for link in line.split()}


def corpora(data):
    """Each corpus's pairs, and the gold links of the first of them. The main one comes last."""
    english, hindi = (
        read_lines(data / f"eval/wpt05/dev.{side}") + read_lines(data / f"eval/wpt05/corpus.{side}")
        for side in ("en", "hi")
    )
    wpt = list(zip(english, hindi, strict=True))
    gold = [cells(line) for line in read_lines(data / "eval/wpt05/dev.links")]
    bible = rows(data / "open/bible-links.tsv.gz")
    parallel = [
        (" ".join(ENGLISH.words(row[1])), " ".join(HINDI.words(row[2])))
        for path in sorted(data.glob("open/parallel/*.tsv.gz"))
        for row in rows(path)
    ]
    return {
        "WPT05, 30 pairs": (wpt[:30], gold),
        "WPT05, 150 pairs": (wpt[:150], gold),
        "WPT05": (wpt, gold),
        "Bible links": ([row[1:3] for row in bible], [cells(row[3]) for row in bible]),
        "WPT05 and open": (wpt + parallel, gold),
    }


def measure(command, output):
    """Wall seconds, CPU seconds and peak megabytes."""
    start = time.perf_counter()
    with output.open("w") as file, subprocess.Popen(command, stdout=file) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed.")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def keep_bytecode(folder):
    """An install by pip has bytecode; without any, each run would compile its libraries again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")


def write(pairs, folder, case=str):
    paths = folder / "english", folder / "hindi"
    for path, lines in zip(paths, zip(*pairs, strict=True), strict=True):
        path.write_text("".join(f"{case(line)}\n" for line in lines), encoding="utf-8")
    return paths


def run_sangam(pairs, scored, folder):
    command = [sys.executable, "-m", "app", "align", *write(pairs, folder)]
    cost = measure([*command, "--tokenized", "--using", "statistical"], folder / "links")
    return cost, [cells(line) for line in read_lines(folder / "links")[:scored]]


def run_eflomal(program, pairs, scored, folder):
    """Symmetrisation is left out of its time."""
    english, hindi = write(pairs, folder, str.lower)
    outputs = folder / "forward", folder / "reverse"
    command = [program, "--overwrite", "-s", english, "-t", hindi]
    cost = measure([*command, "-f", outputs[0], "-r", outputs[1]], folder / "log")
    directions = (map(cells, read_lines(path)[:scored]) for path in outputs)
    return cost, list(map(grow_diag_final_and, *directions, strict=True))


def grow_diag_final_and(forward, reverse):
    links, either = forward & reverse, forward | reverse

    def free_ends(i, j):
        return all(i != other for other, _ in links) + all(j != other for _, other in links)

    size = None
    while size != len(links):
        size = len(links)
        for i, j in sorted(either - links):
            around = product((i - 1, i, i + 1), (j - 1, j, j + 1))
            if free_ends(i, j) and not links.isdisjoint(around):
                links.add((i, j))
    for cell in sorted(forward) + sorted(reverse):
        if free_ends(*cell) == 2:
            links.add(cell)
    return links


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--eflomal", help="eflomal-align, from an environment of its own")
    arguments = parser.parse_args()
    print("| Corpus | Pairs | Aligner | Wall s | CPU s | MB | Precision | Recall | AER |")
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        keep_bytecode(folder)
        run_sangam([("one", "एक")], 0, folder)  # Compiles the kernels if they are not cached.
        for corpus, (pairs, gold) in corpora(arguments.data).items():
            runs = {"Sangam": run_sangam(pairs, len(gold), folder)}
            if arguments.eflomal:
                runs["eflomal"] = run_eflomal(arguments.eflomal, pairs, len(gold), folder)
            for aligner, ((wall, cpu, megabytes), links) in runs.items():
                result = score(links, gold)
                print(
                    f"| {corpus} | {len(pairs):,} | {aligner} | {wall:.1f} | {cpu:.1f} "
                    f"| {megabytes:.0f} | {result.precision:.3f} | {result.recall:.3f} "
                    f"| {result.error_rate:.3f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
