"""What the lengths of two texts say of their being translations. Nothing heavy is imported."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.floating[Any]]

_SPREAD = 0.012
_SHORT_SPREAD = 1.2
_TAIL = 5.0


def length_odds(english: _Floats, hindi: _Floats) -> _Floats:
    """Student's t on the logarithm of the ratio, which varies more in short sentences."""
    variance = _SPREAD + 2 * _SHORT_SPREAD / (english + hindi + 2)
    deviation = np.log((hindi + 1) / (english + 1)) ** 2 / variance
    odds: _Floats = -(_TAIL + 1) / 2 * np.log1p(deviation / _TAIL)
    return odds - np.log(4 * variance) / 2
