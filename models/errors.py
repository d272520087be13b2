"""Failures that are the user's to mend, as opposed to bugs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_ATTEMPTS = 3


class SangamError(Exception):
    """Carries one sentence that names the cause, shown as it is with no traceback."""


class LineError(SangamError):
    """Keeps the line apart, for those who report it in a form of their own."""

    def __init__(self, file: object, line: int, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = file, line, cause

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.cause}"


class CacheLostError(SangamError):
    """What was read from the cache or put in it is gone. The work can simply be done again."""

    def __str__(self) -> str:
        return "The cache was deleted or damaged, and is being rebuilt; repeat your last step."


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Puts the file's name before the cause of a failure that does not know it."""
    try:
        yield
    except SangamError as error:
        raise SangamError(f"{file}: {error}") from error


@contextmanager
def explaining(path: object, failure: str) -> Iterator[None]:
    """Turns the system's refusal into a sentence. `failure` is such as "cannot be read"."""
    try:
        yield
    except OSError as error:
        raise SangamError(f"{path}: {failure} ({error.strerror}).") from error


def outlasting_the_cache[Result](work: Callable[[], Result]) -> Result:
    """Does the work again if the cache is lost under it. The work must open the cache itself."""
    for _ in range(_ATTEMPTS - 1):
        with suppress(CacheLostError):
            return work()
    return work()
