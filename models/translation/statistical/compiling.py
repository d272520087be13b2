"""How this package's loops are compiled: on first use, once for each installation."""

from collections.abc import Callable
from typing import cast

from numba import njit


def kernel[Function: Callable[..., object]](function: Function) -> Function:
    return cast(Function, njit(cache=True, nogil=True, error_model="numpy")(function))
