"""Shares batches of pairs out among the machine's cores, each a process with its own workspace."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

import psutil
from threadpoolctl import threadpool_limits

from app.pipes import has_sent
from models.store.sqlite import SentenceIds

type Work[Bench, Result] = Callable[[Bench, SentenceIds], Result]
type Opener[Bench] = Callable[[], AbstractContextManager[Bench]]

_BYTES_FOR_EACH = 2 << 30
_MOST = 7
"""They take turns at writing to the cache, so more would only wait."""
_BATCHES_AHEAD = 2


def spare_hands() -> int:
    """How many more processes the cores and the free memory can take."""
    cores = os.process_cpu_count() or 1
    return min(cores - 1, psutil.virtual_memory().available // _BYTES_FOR_EACH, _MOST)


class _Hand[Bench, Result]:
    def __init__(self, opener: Opener[Bench], work: Work[Bench, Result]) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, opener, work), daemon=True)
        with far_end:
            self._process.start()
        self.batches: deque[SentenceIds] = deque()
        self._working = True

    def has_room(self) -> bool:
        return self._working and len(self.batches) < _BATCHES_AHEAD

    def give(self, ids: SentenceIds) -> None:
        self.batches.append(ids)
        with suppress(OSError):
            self._pipe.send(ids)

    def finished(self, *, wait: bool) -> Iterator[tuple[SentenceIds, Result]]:
        """If the process has failed, its batches stay with it."""
        patience = None if wait else 0
        try:
            while self._working and self.batches and has_sent(self._process, self._pipe, patience):
                result = self._pipe.recv()
                yield self.batches.popleft(), result
        except EOFError, OSError:
            self._working = False

    def dismiss(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()


def _serve[Bench, Result](
    pipe: Connection, opener: Opener[Bench], work: Work[Bench, Result]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever goes wrong here comes up again, and is reported, when the batch is taken back.
    with suppress(Exception), opener() as bench:
        while True:
            ids = pipe.recv()
            with threadpool_limits(1):
                pipe.send(work(bench, ids))


def shared_out[Bench, Result](
    bench: Bench,
    opener: Opener[Bench],
    work: Work[Bench, Result],
    batches: Iterable[SentenceIds],
    hands: int,
) -> Generator[tuple[SentenceIds, Result]]:
    """Each batch with its result, as they finish. This process works too."""
    crew = [_Hand(opener, work) for _ in range(hands)]
    waiting = iter(batches)
    try:
        for own in waiting:
            for hand in crew:
                yield from hand.finished(wait=False)
                while hand.has_room() and (ids := next(waiting, None)) is not None:
                    hand.give(ids)
            with threadpool_limits(1 if crew else None):
                result = work(bench, own)
            yield own, result
        for hand in crew:
            yield from hand.finished(wait=True)
            for ids in hand.batches:
                yield ids, work(bench, ids)
    finally:
        for hand in crew:
            hand.dismiss()
