"""Accuracy, calibration and cost of sentence alignment, beside NLTK's Gale-Church.

    python -m tests.benchmarks.sentence_alignment DATA

The row with the encoder needs it installed. Times are of the whole process. Runs on Linux.
"""

import argparse
import random
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from models.alignment.sentences.aligner import align_sentences
from models.alignment.sentences.drift import first_drift
from models.encoder.location import is_installed
from models.progress import silent
from models.text.files import read_lines
from models.text.recognition import decode_hindi
from tests.benchmarks.statistical_alignment import measure, rows

DROPPED = 0.05
MERGED = 0.07
SEEDS = range(5)
BOOKS = (10_000, 20_000, 40_000)


def damaged(pairs, seed):
    """Both texts and their true beads. On each side, some rows go and some join the next."""
    chance = random.Random(seed).random
    texts, owners = ([], []), ({}, {})
    for side, (sentences, owner) in enumerate(zip(texts, owners, strict=True)):
        for row, pair in enumerate(pairs):
            if chance() < DROPPED:
                continue
            if row - 1 in owner and chance() < MERGED:
                sentences[-1] += " " + pair[side]
            else:
                sentences.append(pair[side])
            owner[row] = len(sentences) - 1
    links = [(i, owners[1][row]) for row, i in owners[0].items() if row in owners[1]]
    return *texts, beads_of(links, *map(len, texts))


def beads_of(links, english, hindi):
    i, j = np.array(links).T
    graph = coo_array((np.ones(len(i)), (i, j + english)), (english + hindi,) * 2)
    count, labels = connected_components(graph, directed=False)
    sides = labels[:english], labels[english:]
    return {
        tuple(tuple(np.flatnonzero(side == n).tolist()) for side in sides) for n in range(count)
    }


def f1(results, counted=any):
    """Over each text's found and true beads. With `all`, omissions are left out of both."""
    right = total = 0
    for found, true in results:
        right += 2 * sum(map(counted, true & set(found)))
        total += sum(map(counted, [*found, *true]))
    return right / total


def sangam(english, hindi, encoder=False):
    beads = align_sentences(english, hindi, silent, encoder=encoder)
    return {(bead.english, bead.hindi): bead for bead in beads}


def gale_church(english, hindi):
    from nltk.translate.gale_church import align_blocks

    links = align_blocks(list(map(len, english)), list(map(len, hindi)))
    return beads_of(links, len(english), len(hindi))


def print_calibration(results):
    judged = [(bead, key in true) for found, true in results for key, bead in found.items()]
    for doubtful in (False, True):
        said, right = np.array([(b.confidence, r) for b, r in judged if b.doubtful == doubtful]).T
        print(
            f"  {'doubtful' if doubtful else 'sure'}: {len(said) / len(judged):.1%} of beads, "
            f"confidence {said.mean():.3f}, right {right.mean():.3f}, {(1 - right).sum():.0f} wrong"
        )


def accuracy(data):
    pairs = [line.split("\t")[1:] for line in read_lines(data / "eval/news-dev.tsv")]
    texts = [damaged(pairs, seed) for seed in SEEDS]
    aligners = {"Sangam": sangam, "Gale-Church": gale_church}
    if is_installed():
        aligners["Sangam with the encoder"] = lambda *sides: sangam(*sides, encoder=True)
    for name, align in aligners.items():
        start = time.process_time()
        results = [(align(english, hindi), true) for english, hindi, true in texts]
        print(
            f"{name}: F1 {f1(results):.3f} ({' '.join(f'{f1([r]):.3f}' for r in results)}), "
            f"{f1(results, all):.3f} without omissions, "
            f"{(time.process_time() - start) / len(texts):.1f} CPU s a text",
            flush=True,
        )
        if align is not gale_church:
            print_calibration(results)


def cost(data, folder):
    """The book is the open corpora that are running text, as often over as it takes."""
    names = "ntrex", "tico19", "storyweaver", "pud", "bible"
    pairs = [row[1:] for name in names for row in rows(data / f"open/parallel/{name}.tsv.gz")] * 2
    paths = folder / "english", folder / "hindi"
    for size, options in [*product(BOOKS, [["--lines"]]), (BOOKS[0], [])]:
        *texts, _ = damaged(pairs[: size * 6 // 5], 0)
        for path, sentences in zip(paths, texts, strict=True):
            path.write_text(("\n" if options else " ").join(sentences[:size]), encoding="utf-8")
        command = [sys.executable, "-m", "app", "align-sentences", *paths, "--no-encoder"]
        wall, cpu, megabytes = measure([*command, *options], folder / "beads")
        print(
            f"{size:,} rows as {'lines' if options else 'running text'}: "
            f"{len(read_lines(folder / 'beads')):,} beads, "
            f"{wall:.1f} s, {cpu:.1f} CPU s, {megabytes:.0f} MB",
            flush=True,
        )


def drift(data):
    files = {path.name: [row[1:] for row in rows(path)] for path in data.glob("open/parallel/*")}
    texts = {name: list(zip(*pairs, strict=True)) for name, pairs in sorted(files.items())}
    for names in (("ai1E", "ai1H"), ("AI_all_eng", "AI_all_hin")):
        english, typed = (read_lines(data / "eval/anusaaraka" / name) for name in names)
        texts[names[0]] = english, decode_hindi(typed, english)
    for name, (english, hindi) in texts.items():
        start = time.process_time()
        line = first_drift(english, hindi)
        milliseconds = 1000 * (time.process_time() - start)
        print(f"{name}, {len(english):,} lines: drift from {line}, {milliseconds:.0f} CPU ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    sangam(["One."], ["एक।"])  # Compiles the kernels if they are not cached.
    accuracy(data)
    drift(data)
    with tempfile.TemporaryDirectory() as name:
        cost(data, Path(name))


if __name__ == "__main__":
    main()
