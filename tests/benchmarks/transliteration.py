"""Accuracy and speed of transliteration: python -m tests.benchmarks.transliteration DATA

`--dev` measures on Dakshina's development words, and leaves the evaluation words unseen.
"""

import argparse
import gzip
import random
import re
import time
from collections import defaultdict
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from models.corpus.pair import Pair, Sentence
from models.resources.protocol import Evidence, Knowledge
from models.resources.transliteration import Transliteration
from models.text.files import read_lines, split_lines
from models.text.scripts import Script, show
from models.text.tokens import ENGLISH, HINDI, WHITE_SPACE
from models.transliteration.letters import english_letters, hindi_letters

OTHERS = 20


def read_pairs(path, tokenizers):
    return [
        Evidence(Pair(0, *map(Sentence.tokenized, row, tokenizers, strict=True)))
        for row in zip(*(read_lines(path.with_suffix(s)) for s in (".en", ".hi")), strict=True)
    ]


def speed(data):
    resource = Transliteration()
    corpus = read_pairs(data / "eval/wpt05/corpus", [WHITE_SPACE] * 2)
    news = [
        Evidence(
            Pair(0, *map(Sentence.tokenized, line.split("\t")[-2:], (ENGLISH, HINDI), strict=True))
        )
        for line in read_lines(data / "eval/news-dev.tsv")
    ]
    for title, batch in [
        ("Loading, with ten pairs", corpus[:10]),
        ("WPT05, first sight", corpus),
        ("WPT05, again", corpus),
        ("News, first sight", news),
    ]:
        start = time.process_time()
        resource.propose(batch, Knowledge())
        seconds = time.process_time() - start
        print(f"{title}: {seconds:.2f} s of CPU, {len(batch) / seconds:,.0f} pairs a second")


def precision(data):
    batch = read_pairs(data / "eval/wpt05/dev", [WHITE_SPACE] * 2)
    outputs = Transliteration().propose(batch, Knowledge())
    right = [
        f"{i}-{j}" in gold.split()
        for output, gold in zip(outputs, read_lines(data / "eval/wpt05/dev.links"), strict=True)
        for proposal in output.proposals
        for i in proposal.english
        for j in proposal.hindi
    ]
    print(f"WPT05 dev: {sum(right)} of {len(right)} links are gold")


def romanised(hindi):
    return english_letters(re.sub("a$", "", show(hindi, Script.IAST)).replace("ṃ", "n"))


def f1(scored, threshold):
    found = [is_true for score, is_true in scored if score >= threshold]
    hits, wanted = sum(found), sum(is_true for _, is_true in scored)
    return 2 * hits / (len(found) + wanted), hits / max(len(found), 1), hits / wanted


def accuracy(rows, size):
    from models.transliteration.lists import THRESHOLD
    from models.transliteration.transliterator import Transliterator

    transliterator, draw = Transliterator(), random.Random(0)
    accepted = defaultdict(set)
    for english, hindi in rows:
        accepted[english].add(hindi_letters(hindi))
    sample = draw.sample(rows, min(size, len(rows)))
    trials = [(english, hindi, True) for english, hindi in sample] + [
        (english, other, False)
        for english, _ in sample
        for _, other in draw.sample(rows, OTHERS)
        if hindi_letters(other) not in accepted[english]
    ]
    report = "F1 {:.3f}, precision {:.3f}, recall {:.3f}".format
    scored = [(transliterator.score(english, hindi), truth) for english, hindi, truth in trials]
    print(f"{len(sample):,} spellings among {OTHERS} others each:", report(*f1(scored, THRESHOLD)))
    roman = {hindi: romanised(hindi) for hindi in {hindi for _, hindi, _ in trials}}
    scored = [(Levenshtein.normalized_similarity(e, roman[h]), truth) for e, h, truth in trials]
    best = max(f1(scored, step / 20) for step in range(6, 16))
    print("Edit distance over IAST, at its best threshold:", report(*best))
    ranked = [
        [hindi_letters(each) in accepted[english] for each in transliterator.spellings(english)]
        for english, _ in sample
    ]
    for top in (1, 5):
        share = sum(any(hits[:top]) for hits in ranked) / len(ranked)
        print(f"Top {top} spelling, by lookup key: {share:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--dev", action="store_true")
    parser.add_argument("--sample", type=int, default=20_000)
    options = parser.parse_args()
    speed(options.data)
    precision(options.data)
    if options.dev:
        packed = (options.data / "open/transliteration/dakshina-dev.tsv.gz").read_bytes()
        lines = split_lines(gzip.decompress(packed).decode())
    else:
        lines = read_lines(options.data / "eval/xlit-crowd.tsv")
    accuracy([tuple(line.split("\t")[:2]) for line in lines], options.sample)


if __name__ == "__main__":
    main()
