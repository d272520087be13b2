"""Waiting for a child process to send something."""

from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess


def has_sent(process: BaseProcess, pipe: Connection, patience: float | None = None) -> bool:
    """Waits that many seconds, or without end. Raises EOFError if the process has died.

    The pipe alone does not tell: on Windows, the far end stays open here until the child has taken
    it over, which one that dies as it starts never does.
    """
    if not wait([pipe, process.sentinel], patience):
        return False
    if not pipe.poll():
        raise EOFError
    return True
