"""How long work reports on itself, with no knowledge of who listens."""

from collections.abc import Callable, Iterable, Iterator, Sized

Progress = Callable[[str, int, int], None]
"""Takes the stage's name, the steps done and the steps in all. It may raise to cancel."""


def silent(stage: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


def reported[Batch: Sized](
    batches: Iterable[Batch], stage: str, total: int, progress: Progress
) -> Iterator[Batch]:
    """The same batches. `total` is the number of items in all of them."""
    done = 0
    for batch in batches:
        progress(stage, done, total)
        yield batch
        done += len(batch)
