"""Rebuilds the tables in models/data/hindi: python packaging/data/hindi_analyser.py DATA

Needs Debian's apertium-hin (GPL-3), lttoolbox-dev and dict-freedict-eng-hin (GPL-2+). The tagger
learns from Hindi PUD (Universal Dependencies, CC BY-SA 3.0).
"""

import gzip
import math
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from aligned_corpus import AlignedPair, aligned_corpus
from hindi_lexemes import LexemeTable

from models.analysis.hindi.morphology import LEXEMES, Morphology
from models.analysis.hindi.tagger import TAGS, WEIGHTS, Weights, features
from models.formats.conllu import Tree, parse_conllu
from models.packed import pack
from models.text.keys import lookup_key

MIN_USAGE_COUNT = 2
EPOCHS = 12
LEARNING_RATE = 0.1
DROPOUT = 0.2
SCALE = 50
# A neighbour's class, and its forms.
AFTER = {
    "ne": {"ने"},
    "postposition": {"में", "से", "को", "पर", "का", "के", "की"},
    "light": {"करने", "किया", "कर", "करना", "करते", "करता", "करें", "हो", "होने", "हुआ"},
    "copula": {"है", "हैं", "था", "थी", "थे"},
    "vector": {"दिया", "लिया", "गया", "गई", "गए", "सकता", "सकते", "रहा", "रहे", "रही", "जाता"},
}
BEFORE = {
    "genitive": {"का", "की", "के", "अपने", "अपनी", "उसके", "उसकी"},
    "determiner": {"इस", "एक", "उस", "किसी", "कोई"},
    "degree": {"बहुत", "सबसे", "अधिक", "काफी"},
}

Example = tuple[list[str], list[int], int]
"""Features, the tags to choose among, and the right one."""


def usage_of(corpus: Sequence[AlignedPair]) -> dict[str, str]:
    """The tags of the English words linked to each key, and the classes of its neighbours."""
    counts: Counter[str] = Counter()
    linked: dict[str, Counter[str]] = defaultdict(Counter)
    beside: dict[str, Counter[str]] = defaultdict(Counter)
    for pair in corpus:
        keys = [lookup_key(form) for form in pair.hindi]
        counts.update(keys)
        for english, hindi in pair.links:
            linked[keys[hindi]][pair.words[english].pos] += 1
        for left, right in pairwise(keys):
            beside[left].update(name for name, forms in AFTER.items() if right in forms)
            beside[right].update(name for name, forms in BEFORE.items() if left in forms)
    usage = {}
    for key, count in counts.items():
        if count >= MIN_USAGE_COUNT and not key.isascii():
            tags = linked[key].most_common(2)
            names = [f"{tag}{round(2 * n / linked[key].total())}" for tag, n in tags] or [
                "unlinked"
            ]
            for name in (*AFTER, *BEFORE):
                share = beside[key][name] / count
                if share > 0.03:
                    names.append(f"{name}{1 + (share > 0.25)}")
                elif name == "postposition" and count > 5:
                    names.append(f"{name}0")
            usage[key] = " ".join(names)
    return usage


def examples(tree: Tree, morphology: Morphology, usage: dict[str, str]) -> Iterator[Example]:
    forms = ["।", "।", *tree.forms, "।", "।"]
    readings = [morphology.readings(form) for form in forms]
    names = [
        features(key, *reading, usage.get(key, ""))
        for key, reading in zip(map(lookup_key, forms), readings, strict=True)
    ]
    previous = "PUNCT"
    for at, word in enumerate(tree.words):
        possible = [reading.pos for reading in readings[at + 2][0]]
        pos = "VERB" if word.pos == "AUX" and "AUX" not in possible else word.pos
        allowed = [tag for tag, name in enumerate(TAGS) if name in possible]
        # Where PUD's convention is not ours (अब is a noun there), it has nothing to teach.
        if pos in possible and len(allowed) > 1:
            window = [name for offset in range(5) for name in names[at + offset][offset]]
            yield [*window, f"after:{previous}"], allowed, TAGS.index(pos)
        previous = pos if pos in possible else possible[0]


def train(data: list[Example]) -> dict[str, list[int]]:
    """Logistic regression by AdaGrad, with features dropped at random against overfitting."""
    chance = random.Random(0)
    weights: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(TAGS))
    squares: dict[str, list[float]] = defaultdict(lambda: [0.5] * len(TAGS))
    for _ in range(EPOCHS):
        chance.shuffle(data)
        for names, allowed, right in data:
            rows = [(weights[name], squares[name]) for name in names if chance.random() > DROPOUT]
            odds = [math.exp(sum(row[tag] for row, _ in rows)) for tag in allowed]
            for tag, odd in zip(allowed, odds, strict=True):
                error = (tag == right) - odd / sum(odds)
                for row, square in rows:
                    square[tag] += error * error
                    row[tag] += LEARNING_RATE * error / math.sqrt(square[tag])
    rounded = {name: [round(SCALE * weight) for weight in row] for name, row in weights.items()}
    return {name: row for name, row in rounded.items() if max(map(abs, row)) > 1}


def build(corpus: Sequence[AlignedPair], treebank: Sequence[Tree]) -> None:
    # The tagger must meet unknown words as often in training as it will in use.
    corpus = [pair for pair in corpus if pair.source != "pud"]
    table, usage = LexemeTable(corpus), usage_of(corpus)
    morphology = Morphology(table.lexemes())
    weights = train([each for tree in treebank for each in examples(tree, morphology, usage)])
    table.add_treebank(word for tree in treebank for word in tree.words)
    pack(LEXEMES, table.lexemes())
    pack(WEIGHTS, Weights(weights, usage))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with gzip.open(folder / "open/treebanks/hi_pud.conllu.gz", "rt", encoding="utf-8") as file:
        build(aligned_corpus(folder), list(parse_conllu(file, "hi_pud")))
