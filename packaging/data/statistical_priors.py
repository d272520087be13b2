"""Builds models/data/statistical/priors.npz: python packaging/data/statistical_priors.py DATA

The statistical aligner's model of the open parallel corpora. The labelled pairs and the rows like
them are left out, so that the combiner learns how far the priors can be trusted on new text.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from labelled_pairs import labelled_pairs
from open_data import corpora

from models.alignment.statistical.corpus import encode
from models.alignment.statistical.model import Entries, Model
from models.alignment.statistical.priors import PRIORS
from models.alignment.statistical.text import read_afresh
from models.alignment.statistical.training import train
from models.corpus.document import Document
from models.corpus.pair import Pair
from models.progress import silent

BIBLE_STEP = 4
"""The whole Bible would outweigh all modern text."""
SHINGLE = 3
MOST_SHARED = 0.5
"""A row that holds more of a labelled sentence's runs of words is a near-duplicate of it."""
LEAST_COUNT = 0.03


def shingles(forms: Sequence[str]) -> set[tuple[str, ...]]:
    words = [form.lower() for form in forms if form.isalnum()]
    return {tuple(words[at : at + SHINGLE]) for at in range(max(len(words) - SHINGLE, 0) + 1)}


def open_pairs(data: Path) -> Iterator[Pair]:
    for name, rows in corpora(data).items():
        step = BIBLE_STEP if name == "bible" else 1
        _, english, hindi = zip(*rows[::step], strict=True)
        yield from Document(name, english, hindi, hindi).pairs()


def unlabelled_pairs(data: Path) -> Iterator[Pair]:
    labelled = [shingles(pair.english) for pair in labelled_pairs(data)]
    holders = defaultdict(list)
    for number, runs in enumerate(labelled):
        for run in runs:
            holders[run].append(number)
    for pair in open_pairs(data):
        shared = Counter(n for run in shingles(pair.english.forms) for n in holders.get(run, ()))
        if all(count <= MOST_SHARED * len(labelled[number]) for number, count in shared.items()):
            yield pair


def pruned(model: Model) -> Model:
    kept = model.entries.counts > LEAST_COUNT
    return model._replace(entries=Entries(*(column[kept] for column in model.entries)))


def main(data: Path) -> None:
    model = train(read_afresh(encode(unlabelled_pairs(data))), silent)
    PRIORS.parent.mkdir(exist_ok=True)
    PRIORS.write_bytes(pruned(model).to_bytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
