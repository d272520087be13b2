"""How long work reports on itself, with no knowledge of who listens."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Takes the stage's name, the steps done and the steps in all. It may raise to cancel."""


def silent(stage: str, done: int, total: int) -> None:
    """Progress that nobody watches."""
