"""Trains the bundled anaphora model on the labels in anaphora_labels.tsv.

    python packaging/data/anaphora.py DATA

The labels hold only ids and offsets; the text is read from the open corpora in DATA.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from open_data import corpus_rows

from models.anaphora.enriching import enriched
from models.anaphora.resolver import MODEL
from models.anaphora.training import train
from models.anaphora.values import Labelled, Place
from models.corpus.pair import Language
from models.text.files import read_lines
from models.text.sentences import sentence_spans
from models.text.tokens import HINDI

LABELS = Path(__file__).with_name("anaphora_labels.tsv")


@cache
def hindi_rows(data: Path, corpus: str) -> dict[str, list[str]]:
    """By document."""
    documents = defaultdict(list)
    for name, _, hindi in corpus_rows(data, corpus):
        documents[name].append(hindi)
    return documents


def labelled(rows: Sequence[str], labels: Sequence[str]) -> Labelled:
    links = [label.split(">") for label in labels]
    last = max(int(end.partition(":")[0]) for link in links for end in link if end != "-")
    sentences, places = [], {}
    for number, row in enumerate(rows[: last + 1]):
        for start, end in sentence_spans(row, Language.HINDI):
            for token, (first, after) in enumerate(HINDI.spans(row[start:end])):
                for offset in range(start + first, start + after):
                    places[f"{number}:{offset}"] = Place(len(sentences), token)
            sentences.append(enriched(HINDI.words(row[start:end])))
    return Labelled(sentences, {places[p]: None if a == "-" else places[a] for p, a in links})


def documents(data: Path) -> Iterator[Labelled]:
    for line in read_lines(LABELS):
        if not line.startswith("#"):
            corpus, name, labels = line.split("\t")
            rows = hindi_rows(data, corpus)[name]
            yield labelled(rows, labels.split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds open/")
    found = list(documents(parser.parse_args().data))
    MODEL.write_bytes(train(found).to_bytes())
    print(f"{sum(len(each.decided) for each in found):,} pronouns in {len(found)} documents")


if __name__ == "__main__":
    main()
