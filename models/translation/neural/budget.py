"""A time limit that is kept by not beginning work that would overrun it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

_MARGIN = 1.5


class Budget:
    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self._seconds, self._clock = seconds, clock
        self._start = clock()
        self._latest: dict[Hashable, float] = {}
        self._longest = 0.0

    def spent(self) -> float:
        return self._clock() - self._start

    def share_spent(self) -> float:
        return self.spent() / self._seconds if self._seconds else 1

    @contextmanager
    def timing(self, kind: Hashable) -> Iterator[None]:
        before = self._clock()
        yield
        self._latest[kind] = self._clock() - before
        self._longest = max(self._longest, self._latest[kind])

    def allows(self, *kinds: Hashable) -> bool:
        """Work of a new kind must be compiled, so it is taken to be as slow as any so far."""
        needed = sum(self._latest.get(kind, self._longest) for kind in kinds)
        return self.spent() + _MARGIN * needed <= self._seconds
