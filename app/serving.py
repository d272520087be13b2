"""The far end of a worker: a process that runs tasks, so that the window keeps the GIL."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from enum import Enum, auto
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from app.log import start_log, unexpected
from app.workspace import Workspace
from models.errors import SangamError, outlasting_the_cache

_PROGRESS_SECONDS = 0.1
# A job that never got a turn would keep its lock on the project, and an edit would wait for it.
_LANE_NICENESS, _JOB_NICENESS = 5, 10


class Reply(Enum):
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()


class _Reporter:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._stage, self._time = "", 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if stage != self._stage or now - self._time > _PROGRESS_SECONDS:
            self._stage, self._time = stage, now
            try:
                self._pipe.send((Reply.PROGRESS, (stage, done, total)))
            except OSError:
                # The window has hung up: that is how a task is cancelled.
                raise SystemExit from None


def _give_way(background: bool) -> None:
    """The window comes first, then the sentence on view, then the rest of the corpus."""
    if sys.platform != "win32":
        os.nice(_JOB_NICENESS if background else _LANE_NICENESS)
    elif background:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def serve(pipe: Connection, project: Path | None, background: bool) -> None:
    """Runs tasks until the pipe closes. With a project, each gets its workspace first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    start_log()
    _give_way(background)
    with ExitStack() as stack, suppress(EOFError, ConnectionError):
        first: list[Workspace] = []

        def run(function: Callable[..., object], *arguments: object) -> object:
            if project and (not first or first[0].cache.is_lost()):
                stack.close()
                first[:] = [stack.enter_context(Workspace(project))]
            return function(*first, *arguments)

        while True:
            function, arguments, reports = pipe.recv()
            last = [_Reporter(pipe)] if reports else []
            try:
                result = outlasting_the_cache(partial(run, function, *arguments, *last))
                with suppress(ConnectionError):
                    pipe.send((Reply.DONE, result))
            except SangamError as error:
                pipe.send((Reply.FAILED, str(error)))
            except Exception as error:
                pipe.send((Reply.FAILED, unexpected(error)))
