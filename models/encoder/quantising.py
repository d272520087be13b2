"""Weights at four bits, in the layout that onnxruntime's block operators read."""

import numpy as np
from numpy.typing import NDArray

BITS = 4
BLOCK = 64
_ZERO = 8


def quantise(weights: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Cuts each row into blocks, and gives their levels, two to a byte, and their scales."""
    blocks = weights.reshape(len(weights), weights.shape[1] // BLOCK, BLOCK)
    # The levels run from -8 to 7, so the weight of greatest size is put at -8 whatever its sign.
    peaks = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2, keepdims=True), axis=2)
    levels = np.clip(np.rint(blocks * (-_ZERO / np.where(peaks, peaks, 1))), -_ZERO, _ZERO - 1)
    # The scale that fits the rounded levels best, by least squares.
    scales = (blocks * levels).sum(axis=2) / np.maximum((levels * levels).sum(axis=2), 1)
    stored = (levels + _ZERO).astype(np.uint8)
    return stored[..., 0::2] | stored[..., 1::2] << BITS, scales.astype(np.float32)
