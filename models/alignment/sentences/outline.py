"""The rough course of an alignment, found on blocks of sentences that halve at each round.

Only the first round compares everything with everything, on few blocks. That finds a missing
page wherever it is, and keeps the work linear.
"""

import numpy as np

from models.alignment.sentences.clues import Bitext
from models.alignment.sentences.lattice import HINDI_ONLY, Band, Gaps, Lattice, matching
from models.alignment.sentences.words import Words
from models.alignment.statistical.corpus import Floats, Integers

_SMALLEST_BLOCK = 4
_MOST_BLOCKS = 256
_DIMENSIONS = 1024
_BATCH = 512
_RADIUS = 6
_GAPS = Gaps(sentence=(-1.0, -1.0), opening=-4.0, extending=0.0)
_BY_CHANCE = 1.0
"""A likeness of fewer standard deviations than this says nothing."""


def outline(bitext: Bitext) -> tuple[Integers, Integers]:
    """Points near the true path, from (0, 0) to the ends of the texts."""
    levels = [_block_vectors(bitext)]
    while max(map(len, levels[-1])) > _MOST_BLOCKS:
        levels.append([np.add.reduceat(v, np.arange(0, len(v), 2)) for v in levels[-1]])
    i = j = np.array([0, _MOST_BLOCKS])
    for english, hindi in reversed(levels):
        band = Band.around(np.minimum(2 * i, len(english)), np.minimum(2 * j, len(hindi)), _RADIUS)
        i, j = _course(_standardised(english), _standardised(hindi), band)
    return (
        np.minimum(_SMALLEST_BLOCK * i, len(bitext.english.lengths)),
        np.minimum(_SMALLEST_BLOCK * j, len(bitext.hindi.lengths)),
    )


def _course(english: Floats, hindi: Floats, band: Band) -> tuple[Integers, Integers]:
    rows = zip(english, band.low, band.high, strict=False)
    # The last point of each side begins no block.
    hindi = np.vstack((hindi, np.zeros_like(hindi[:1])))
    likeness = np.concatenate([hindi[low:high] @ vector for vector, low, high in rows])
    i, j = (side[: len(likeness)] for side in band.points())
    spread = max(float(np.median(np.abs(likeness))) * 1.5, _DIMENSIONS**-0.5)
    odds = np.maximum(likeness / spread - _BY_CHANCE, 0) + 0.01
    kept = np.flatnonzero(band.holds(i + 1, j + 1))
    matches = matching(kept, band.number(i + 1, j + 1)[kept], odds[kept], HINDI_ONLY + 1)
    lattice = Lattice(band, [matches], _GAPS)
    return lattice.corners(lattice.best_path())


def _block_vectors(bitext: Bitext) -> list[Floats]:
    """The Hindi words that each block has or should give, the rare ones weighing most, hashed."""
    english, hindi = _no_vectors(bitext.english), _no_vectors(bitext.hindi)
    random = np.random.default_rng(0)
    for table, _ in bitext.clues:
        count = len(table.target.numbers)
        places = random.integers(_DIMENSIONS, size=count)
        weights = np.zeros(count)
        weights[table.target.of_word] = np.log(np.maximum(table.target.rarities / 100, 1))
        weights *= random.choice((-1, 1), count) * (np.bincount(table.targets, minlength=count) > 0)
        for first in range(0, len(english), _BATCH):
            tokens, blocks = _batch(bitext.english, first)
            owners, classes, chances = table.translate(tokens)
            _add(english, blocks[owners], places[classes], np.sqrt(chances) * weights[classes])
        for first in range(0, len(hindi), _BATCH):
            tokens, blocks = _batch(bitext.hindi, first)
            classes = table.target.of_word[tokens]
            _add(hindi, blocks, places[classes], weights[classes])
    return [english, hindi]


def _no_vectors(words: Words) -> Floats:
    return np.zeros((-(-len(words.lengths) // _SMALLEST_BLOCK), _DIMENSIONS), np.float32)


def _batch(words: Words, first_block: int) -> tuple[Integers, Integers]:
    """The tokens of some blocks, and the block of each."""
    first = first_block * _SMALLEST_BLOCK
    tokens, starts = words.within(range(first, first + _BATCH * _SMALLEST_BLOCK))
    sentences = first + np.arange(len(starts) - 1)
    return tokens, np.repeat(sentences // _SMALLEST_BLOCK, np.diff(starts))


def _add(vectors: Floats, blocks: Integers, places: Integers, values: Floats) -> None:
    np.add.at(vectors.ravel(), blocks * _DIMENSIONS + places, values.astype(np.float32))


def _standardised(vectors: Floats) -> Floats:
    """Of length one, less what all the blocks share."""
    centred = vectors - vectors.mean(axis=0)
    centred /= np.linalg.norm(centred, axis=1, keepdims=True) + 1
    return centred
