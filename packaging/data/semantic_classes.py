"""Builds the word lists that rules consult with `gdbm_lookup_p`, from Princeton WordNet 3.0.

    python packaging/data/semantic_classes.py /usr/share/wordnet

A noun is in a class if the class covers enough of its uses, by WordNet's own sense counts:
"dog" is animate but not human, although one of its senses is a person. There is no list
"inanimate": Anusaaraka ships none, so a rule that relied on it here would fail there.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TARGET = Path(__file__).parents[2] / "models" / "data" / "semantic_classes"
SHARE_OF_USES = 0.4

# WordNet's lexicographer files.
ANIMAL, LOCATION, PERSON, TIME = 5, 15, 18, 28
HUMANS = ["person", "people", "personnel", "crowd", "family"]
# Each class: its lexicographer files, and the nouns whose first sense joins with all below it.
CLASSES = {
    "human": ({PERSON}, HUMANS),
    "animate": ({PERSON, ANIMAL}, [*HUMANS, "animal"]),
    "time": ({TIME}, ["time_period", "time_unit"]),
    "place": (
        {LOCATION},
        [
            *("location", "building", "housing", "room", "facility", "road", "place_of_business"),
            *("geological_formation", "body_of_water", "dry_land", "educational_institution"),
            "village",
        ],
    ),
}
# WordNet has no pronouns.
PEOPLE = "I i me we us you he him she her they them who whom someone somebody anyone anybody"
PEOPLE += " everyone everybody nobody myself ourselves yourself himself herself themselves"
PRONOUNS = {"human": PEOPLE.split(), "animate": PEOPLE.split()}


@dataclass(frozen=True)
class Synset:
    lexicographer_file: int
    words: list[str]
    hypernyms: list[str]


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def read_synsets(folder: Path) -> dict[str, Synset]:
    synsets = {}
    for offset, lexicographer_file, _, count, *rest in rows(folder / "data.noun"):
        words = rest[: 2 * int(count, 16) : 2]
        pointers = rest[2 * len(words) + 1 :]
        pairs = zip(pointers[::4], pointers[1::4], strict=True)
        hypernyms = [target for symbol, target in pairs if symbol in ("@", "@i")]
        synsets[offset] = Synset(int(lexicographer_file), words, hypernyms)
    return synsets


def build(folder: Path) -> dict[str, set[str]]:
    synsets = read_synsets(folder)
    senses = {row[0]: row[-int(row[2]) :] for row in rows(folder / "index.noun")}
    counts = {
        (key.partition("%")[0], int(rank)): int(count)
        for key, rank, count in rows(folder / "cntlist.rev")
        if key.partition("%")[2].startswith("1")
    }

    @cache
    def ancestry(offset: str) -> frozenset[str]:
        return frozenset([offset]).union(*map(ancestry, synsets[offset].hypernyms))

    # By spelling, so that the senses of "Bush" do not count for "bush".
    uses: dict[str, dict[str, float]] = defaultdict(dict)
    for lemma, offsets in senses.items():
        for rank, offset in enumerate(offsets, 1):
            for word in synsets[offset].words:
                if word.lower() == lemma and word.replace("-", "").isalpha() and len(word) > 1:
                    uses[word][offset] = counts.get((lemma, rank), 0) + 1 / rank

    lists = {}
    for name, (files, nouns) in CLASSES.items():
        tops = {senses[noun][0] for noun in nouns}
        members = {
            offset
            for offset, synset in synsets.items()
            if synset.lexicographer_file in files or tops & ancestry(offset)
        }
        lists[name] = set(PRONOUNS.get(name, ())) | {
            word
            for word, weights in uses.items()
            if sum(weights[it] for it in weights.keys() & members)
            >= SHARE_OF_USES * sum(weights.values())
        }
    return lists


def licence(folder: Path) -> str:
    """It heads every data file, a numbered line at a time."""
    lines = (folder / "data.noun").read_text(encoding="utf-8").splitlines()
    return "".join(" ".join(line.split()[1:]) + "\n" for line in lines if line.startswith(" "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder of Debian's wordnet-base")
    folder = parser.parse_args().wordnet
    TARGET.mkdir(exist_ok=True)
    (TARGET / "LICENSE.md").write_text(licence(folder), encoding="utf-8", newline="\n")
    for name, words in build(folder).items():
        text = "".join(f"{word}\t1\n" for word in sorted(words))
        (TARGET / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
