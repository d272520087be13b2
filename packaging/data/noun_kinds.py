"""Builds the table of what kind of thing each Hindi noun names, for the anaphora resolver.

    python packaging/data/noun_kinds.py /usr/share/wordnet

A noun takes the kind of the English nouns that the bundled dictionary translates with it, each by
its first sense in Princeton WordNet 3.0. noun_kinds.txt overrules that.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from semantic_classes import ANIMAL, LOCATION, PERSON, TIME, read_synsets, rows

from models.anaphora.kinds import TABLE, Kind
from models.lexicon.bundled import senses
from models.packed import pack
from models.text.files import read_lines
from models.text.keys import lookup_key

ACT, ARTIFACT, COMMUNICATION, EVENT, FOOD, GROUP, PLANT = 4, 6, 10, 11, 13, 14, 20
KINDS = {
    PERSON: Kind.PERSON,
    ANIMAL: Kind.ANIMAL,
    GROUP: Kind.BODY,
    LOCATION: Kind.PLACE,
    TIME: Kind.TIME,
    COMMUNICATION: Kind.MESSAGE,
    **dict.fromkeys([ACT, EVENT], Kind.EVENT),
    **dict.fromkeys([ARTIFACT, FOOD, PLANT], Kind.OBJECT),
}


def implied(wordnet: Path) -> dict[str, Kind]:
    synsets = read_synsets(wordnet)
    first = {row[0]: synsets[row[-int(row[2])]] for row in rows(wordnet / "index.noun")}
    votes: dict[str, Counter[Kind]] = defaultdict(Counter)
    for english, meanings in senses().items():
        if synset := first.get(english):
            nouns = [
                m for m in meanings if m.pos in ("NOUN", "PROPN") and len(m.hindi.split()) == 1
            ]
            for rank, meaning in enumerate(nouns, 1):
                kind = KINDS.get(synset.lexicographer_file, Kind.THING)
                votes[lookup_key(meaning.hindi)][kind] += meaning.reliability / rank
    return {key: count.most_common(1)[0][0] for key, count in votes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder of Debian's wordnet-base")
    table = implied(parser.parse_args().wordnet)
    for line in read_lines(Path(__file__).with_suffix(".txt")):
        if not line.startswith("#"):
            kind, *words = line.split()
            table |= dict.fromkeys(map(lookup_key, words), Kind(kind))
    pack(TABLE, table)
    print(*(f"{kind}: {count:,}" for kind, count in Counter(table.values()).items()), sep="\n")


if __name__ == "__main__":
    main()
