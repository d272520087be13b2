"""Weights as small integers.

The embeddings are most of the size, so they take four bits, by block. The layers are all of the
time, so they take a byte, by row: that multiplies over twice as fast as blocks do.
"""

import numpy as np
from numpy.typing import NDArray

BITS = 4
BLOCK = 64
_ZERO = 8
# With seven bits, the 16-bit sums of processors that lack VNNI cannot overflow.
_GREATEST_LEVEL = 63


def quantise_rows(weights: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The levels, and a scale for each row."""
    scales = np.abs(weights).max(axis=1) / _GREATEST_LEVEL
    return np.rint(weights / np.where(scales, scales, 1)[:, None]).astype(np.int8), scales


def quantise_blocks(weights: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Cuts each row into blocks, and gives their levels, two to a byte, and their scales."""
    blocks = weights.reshape(len(weights), weights.shape[1] // BLOCK, BLOCK)
    # The levels run from -8 to 7, so the weight of greatest size is put at -8 whatever its sign.
    peaks = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2, keepdims=True), axis=2)
    levels = np.clip(np.rint(blocks * (-_ZERO / np.where(peaks, peaks, 1))), -_ZERO, _ZERO - 1)
    # The scale that fits the rounded levels best, by least squares.
    scales = (blocks * levels).sum(axis=2) / np.maximum((levels * levels).sum(axis=2), 1)
    stored = (levels + _ZERO).astype(np.uint8)
    paired = stored[..., 0::2] | stored[..., 1::2] << BITS
    return paired.astype(np.uint8), scales.astype(np.float32)
