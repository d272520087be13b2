"""Finding a sentence in a list of a million."""

import numpy as np
from numpy.typing import NDArray


def place_of(ids: NDArray[np.int64], sentence_id: int) -> int | None:
    """Ids mostly rise, so a binary search is tried first."""
    guess = int(np.searchsorted(ids, sentence_id))
    if guess < len(ids) and ids[guess] == sentence_id:
        return guess
    return next(map(int, np.flatnonzero(ids == sentence_id)), None)
