"""Comparing every source word with every target word, a block of them at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from models.alignment.statistical.parallel import in_order
from models.lexicon.comparable import kernels
from models.lexicon.comparable.corpus import Array
from models.lexicon.comparable.settings import Settings
from models.progress import Progress

_CELLS_AT_ONCE = 1 << 22


def in_blocks[Result](
    work: Callable[[slice], Result],
    shape: tuple[int, int],
    settings: Settings,
    stage: str,
    progress: Progress,
) -> Iterator[Result]:
    """Over the rows of a matrix that is too large to hold."""
    step = max(1, min(_CELLS_AT_ONCE // shape[1], settings.loading or shape[0]))
    blocks = [range(start, min(start + step, shape[0])) for start in range(0, shape[0], step)]
    if settings.multithreading:
        yield from in_order(lambda b: work(slice(b.start, b.stop)), blocks, stage, progress)
        return
    for done, block in enumerate(blocks):
        progress(stage, done, len(blocks))
        yield work(slice(block.start, block.stop))


def best_columns(scores: Array, count: int) -> Array:
    """For each row, the best first, and of equals the earliest."""
    best = np.empty((len(scores), min(count, scores.shape[1])), np.int32)
    kernels.best_columns(scores, best)
    return best
