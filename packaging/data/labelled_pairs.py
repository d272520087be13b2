"""The model-labelled pairs of link_labels.tsv, joined to their sentences in the open corpora."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from open_data import corpus_rows

from models.corpus.pair import Positions
from models.errors import SangamError
from models.text.files import read_lines
from models.text.tokens import ENGLISH, HINDI

LABELS = Path(__file__).with_name("link_labels.tsv")


class LabelledPair(Struct, frozen=True):
    """A group is its English and its Hindi token positions; no token is in two groups."""

    corpus: str
    split: str
    english: list[str]
    hindi: list[str]
    groups: list[tuple[Positions, Positions]]


def labelled_pairs(data: Path) -> Iterator[LabelledPair]:
    for number, line in enumerate(read_lines(LABELS), 1):
        if line.startswith("#"):
            continue
        corpus, row, split, expected, groups = line.split("\t")
        _, english_text, hindi_text = corpus_rows(data, corpus)[int(row) - 1]
        english, hindi = ENGLISH.words(english_text), HINDI.words(hindi_text)
        if checksum(english, hindi) != expected:
            raise SangamError(
                f"{LABELS}, line {number}: row {row} of {corpus} no longer gives the tokens that "
                "were labelled; the corpus or the tokenizer has changed."
            )
        sides = (group.split(":") for group in groups.split())
        yield LabelledPair(
            corpus, split, english, hindi, [(_positions(en), _positions(hi)) for en, hi in sides]
        )


def checksum(english: list[str], hindi: list[str]) -> str:
    tokens = " ".join(english) + "\t" + " ".join(hindi)
    return f"{zlib.crc32(tokens.encode()):08x}"


def _positions(side: str) -> Positions:
    return tuple(map(int, side.split(",")))
