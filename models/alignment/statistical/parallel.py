"""Chunks of work on all cores, with results in a fixed order."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from models.progress import Progress


def in_order[Result](
    work: Callable[[range], Result], chunks: Sequence[range], stage: str, progress: Progress
) -> Iterator[Result]:
    """Like `map`. Only a few chunks run ahead, which bounds memory and the wait on cancelling."""
    workers = os.cpu_count() or 1
    ahead = 2 * workers
    with ThreadPoolExecutor(workers) as pool:
        running = deque(pool.submit(work, chunk) for chunk in chunks[:ahead])
        for done in range(len(chunks)):
            progress(stage, done, len(chunks))
            result = running.popleft().result()
            if done + ahead < len(chunks):
                running.append(pool.submit(work, chunks[done + ahead]))
            yield result
