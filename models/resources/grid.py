"""Soft evidence for `Output.grid`: how alike each English word is to each Hindi word."""

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.float32]
"""A row for each English token and a column for each Hindi token."""

_LEVELS = 255
_SHARPNESS = 30
"""Turns the encoder's cosines, which lie close together, into log-odds."""


def pack(similarities: Grid) -> bytes:
    """A byte a cell, for values from zero to one."""
    levels: Grid = np.rint(similarities.clip(0, 1) * _LEVELS)
    return levels.astype(np.uint8).tobytes()


def unpack(packed: bytes, shape: tuple[int, int]) -> Grid:
    """`shape` is the pair's count of English tokens, then of Hindi tokens."""
    return np.divide(np.frombuffer(packed, np.uint8).reshape(shape), _LEVELS, dtype=np.float32)


def softmaxes(similarities: Grid) -> tuple[Grid, Grid]:
    """Each English word's choice of Hindi word (rows sum to one), and the converse (columns do)."""
    weights = np.exp(_SHARPNESS * similarities)
    return (
        np.divide(weights, weights.sum(axis=1, keepdims=True), dtype=np.float32),
        np.divide(weights, weights.sum(axis=0, keepdims=True), dtype=np.float32),
    )
