"""Chunks of work on all cores, with results in a fixed order."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")


def in_order(work: Callable[[range], _Result], chunks: Sequence[range]) -> Iterator[_Result]:
    """Like `map`. Only a few chunks run ahead, which bounds memory and the wait on cancelling."""
    workers = min(os.cpu_count() or 1, len(chunks))
    if workers <= 1:
        yield from map(work, chunks)
        return
    with ThreadPoolExecutor(workers) as pool:
        running: deque[Future[_Result]] = deque()
        for chunk in chunks:
            running.append(pool.submit(work, chunk))
            if len(running) > 2 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
