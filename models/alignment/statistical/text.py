"""A corpus in a model's terms: stems by number, and sounds."""

from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Corpus, Floats, Integers, Side, numbering
from models.alignment.statistical.spelling import sound, stem
from models.text.keys import lookup_key

ENGLISH_STEM = 5
HINDI_STEM = 4


class Words(NamedTuple):
    """An item for each distinct form of one side."""

    stems: Integers
    sounds: Integers
    sound_weights: Floats


class Text(NamedTuple):
    corpus: Corpus
    english: Words
    hindi: Words


def read_words(
    side: Side, length: int, known: dict[str, int] | None = None
) -> tuple[Words, dict[str, int]]:
    keys = list(map(lookup_key, side.forms))
    stems = [stem(key, length) for key in keys]
    if known is None:
        numbers = numbering()
        of_forms = np.fromiter(map(numbers.__getitem__, stems), np.int32)
        frequencies = np.bincount(of_forms, np.bincount(side.tokens))
        names = list(numbers)
        known = {
            names[old]: new
            for new, old in enumerate(np.argsort(-frequencies, kind="stable").tolist())
        }
    sounds = np.array(list(map(sound, keys))).reshape(-1, 2)
    return Words(
        np.array([known.get(s, len(known)) for s in stems], np.int32),
        sounds[:, 0].astype(np.int64),
        sounds[:, 1].astype(np.float32),
    ), known
