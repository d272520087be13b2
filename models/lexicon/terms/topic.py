"""How near in meaning a phrase is to a corpus's leading terms, by the parser's word vectors.

Frequency alone cannot tell a term from an everyday word that the texts happen to repeat.
"""

from collections.abc import Sequence
from functools import cache
from itertools import batched
from statistics import fmean, median
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from models.analysis.english import FOLDER
from models.lexicon.terms.general import common_words, words_of

if TYPE_CHECKING:
    from spacy.vectors import Vectors

_LEADING = 100
_NEAREST_SHARE = 0.1
"""Only the nearest leading terms count, since a corpus may have several subjects."""
_GENERAL_SAMPLE = 2_000
_BATCH = 1_000


def nearness(ranked: Sequence[str]) -> list[float]:
    """From about 0 to 0.3, for each of these phrases in lower case, the likeliest terms first.

    A word with no vector is a rare one, and counts as much as a middling leading term.
    """
    leading = list(dict.fromkeys(filter(_has_vector, ranked)))[:_LEADING]
    if len(leading) < 2:
        return [0.0] * len(ranked)
    common = list(filter(_has_vector, common_words()))
    general = _rows(common[:: len(common) // _GENERAL_SAMPLE])
    centre = general.mean(axis=0)
    general, topic = _unit(general - centre), _unit(_rows(leading) - centre)
    known = sorted({word for phrase in ranked for word in words_of(phrase) if _has_vector(word)})
    near: dict[str, float] = {}
    for batch in batched(known, _BATCH, strict=False):
        own = _unit(_rows(batch) - centre)
        to_topic = np.where(np.equal.outer(batch, leading), 0, own @ topic.T)
        # Common words are near to everything, so that much is taken off.
        margins = _mean_of_nearest(to_topic) - _mean_of_nearest(own @ general.T)
        near.update(zip(batch, margins.tolist(), strict=True))
    middling = median(near[word] for word in leading)
    return [fmean(near.get(word, middling) for word in words_of(phrase)) for phrase in ranked]


def _mean_of_nearest(similarities: NDArray[np.float32]) -> NDArray[np.float32]:
    count = max(1, round(similarities.shape[1] * _NEAREST_SHARE))
    return np.asarray(np.partition(similarities, -count)[:, -count:].mean(axis=1))


def _unit(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True))


def _has_vector(word: str) -> bool:
    return _row(word) >= 0


def _row(word: str) -> int:
    """Some words have a vector only in the plural: symptoms, guidelines."""
    row: int = _vectors().find(key=word)
    return row if row >= 0 else _vectors().find(key=f"{word}s")


def _rows(words: Sequence[str]) -> NDArray[np.float32]:
    return np.asarray(_vectors().data[list(map(_row, words))], np.float32)


@cache
def _vectors() -> Vectors:
    from spacy.vectors import Vectors

    return Vectors().from_disk(FOLDER / "vocab", exclude=["strings"])
