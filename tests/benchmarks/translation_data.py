"""The one seeded split of the open corpora on which translation systems are measured.

`python -m tests.benchmarks.translation_data DATA FOLDER` writes {train,tune,test,news}.{en,hi}.
Systems learn from `train` alone, settings are chosen on `tune`, and `test` and `news` are scored.
"""

import gzip
import random
import sys
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from models.text.keys import lookup_key
from models.text.tokens import ENGLISH, HINDI, is_punctuation

TRAINING = 20_000
HELD_OUT = {"tune": 500, "test": 1_000}
WORDS = range(3, 41)
INTERFACE_STRINGS = 1_500
NEAR = 0.7
"""Two sentences are near-duplicates if they share this much of the words in either."""


def split(data):
    """The English and Hindi of each pair, by the name of its part."""
    shuffle = random.Random(7).shuffle
    news = rows((data / "eval" / "news-dev.tsv").read_text(encoding="utf-8"))
    documents = {document for document, _, _ in news}
    news = [(english, hindi) for _, english, hindi in news]
    corpora = {}
    for path in sorted((data / "open" / "parallel").glob("*.tsv.gz")):
        pairs = {
            english.lower(): (english, hindi)
            for document, english, hindi in rows(gzip.decompress(path.read_bytes()).decode())
            if document not in documents and is_sentence_pair(english, hindi)
        }
        corpora[path.name] = list(pairs.values())
        shuffle(corpora[path.name])
    verses = corpora.pop("bible.tsv.gz")
    strings = corpora.pop("l10n.tsv.gz")[:INTERFACE_STRINGS]
    general = [pair for pairs in corpora.values() for pair in pairs]
    shuffle(general)
    # Verses only make up the number, and like the interface strings are never held out.
    wanted = sum(HELD_OUT.values())
    drawn, rest = general[: 2 * wanted], general[2 * wanted :]
    pool = rest + strings + verses[:TRAINING]
    held = unlike(drawn, pool + drawn, itself=1)[:wanted]
    kept = set(held)
    train = unlike([pair for pair in drawn if pair not in kept] + pool, news)[:TRAINING]
    shuffle(train)
    tune = HELD_OUT["tune"]
    return {"train": train, "tune": held[:tune], "test": held[tune:], "news": news}


def rows(text):
    lines = (line.split("\t") for line in text.split("\n") if line)
    return [[" ".join(field.split()) for field in fields] for fields in lines]


def is_sentence_pair(english, hindi):
    source, target = len(english.split()), len(hindi.split())
    return source in WORDS and source / 2 <= target <= 2 * source + 2


def unlike(pairs, others, itself=0):
    """The pairs with no near-duplicate among the others, in either language."""
    alike = np.zeros(len(pairs), bool)
    for side, tokenizer in enumerate((ENGLISH, HINDI)):
        words = [
            [lookup_key(form) for form in tokenizer.words(pair[side]) if not is_punctuation(form)]
            for pair in pairs + others
        ]
        bags = CountVectorizer(analyzer=list, binary=True, dtype=np.float32).fit_transform(words)
        sizes = np.asarray(bags.sum(axis=1)).ravel()
        theirs, their_sizes = bags[len(pairs) :].T.tocsr(), sizes[len(pairs) :]
        for start in range(0, len(pairs), 250):
            batch = slice(start, min(start + 250, len(pairs)))
            shared = (bags[batch] @ theirs).toarray()
            near = shared >= NEAR * (sizes[batch, None] + their_sizes - shared)
            alike[batch] |= near.sum(axis=1) > itself
    return [pair for pair, is_alike in zip(pairs, alike, strict=True) if not is_alike]


def write_split(data, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, pairs in split(data).items():
        for language, lines in zip(("en", "hi"), zip(*pairs, strict=True), strict=True):
            text = "".join(f"{line}\n" for line in lines)
            (folder / f"{name}.{language}").write_text(text, encoding="utf-8", newline="\n")


def read_lines(path):
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


if __name__ == "__main__":
    write_split(Path(sys.argv[1]), Path(sys.argv[2]))
