"""A QThread that drives a process. Nothing that it computes arrives after it is stopped."""

import multiprocessing
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from PySide6.QtCore import QThread, Signal

from app.log import unexpected
from app.pipes import has_sent
from app.serving import Reply, serve
from models.progress import Progress

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 0.5
_CRASHED = "The background work stopped unexpectedly, perhaps for lack of memory."


@dataclass(frozen=True)
class Task:
    function: Callable[..., Any]
    """Defined at the top of a module that does not import Qt."""
    arguments: tuple[Any, ...]
    done: Callable[[Any], object]
    failed: Callable[[str], object]
    progress: Progress | None = None
    """If given, the function gets a progress callable as its last argument."""


class Worker(QThread):
    """The callbacks of its tasks run on the main thread."""

    _replied = Signal(object)

    def __init__(self, project: Path | None, *, background: bool = False) -> None:
        super().__init__()
        self._arguments = project, background
        self._waiting: dict[str, Task] = {}
        self._latest: dict[str, Task] = {}
        self._wake = threading.Condition()
        self._stopped = False
        self._replied.connect(self._deliver)

    def submit(self, topic: str, task: Task) -> None:
        """Supersedes any earlier task of the topic. The newest task runs next."""
        self._latest[topic] = task
        with self._wake:
            self._waiting.pop(topic, None)
            self._waiting[topic] = task
            self._wake.notify()
        if not self._stopped:
            self.start()

    def withdraw(self, topic: str) -> None:
        self._latest.pop(topic, None)

    def busy(self) -> bool:
        return bool(self._latest)

    def stop(self) -> None:
        """Returns at once. The thread ends soon after, and must be waited for before it goes."""
        self._latest.clear()
        with self._wake:
            self._stopped = True
            self._wake.notify()

    def _deliver(self, reply: tuple[str, Task, Reply, Any]) -> None:
        topic, task, kind, value = reply
        if self._stopped or self._latest.get(topic) is not task:
            return
        if kind is not Reply.PROGRESS:
            del self._latest[topic]
            (task.done if kind is Reply.DONE else task.failed)(value)
        elif task.progress:
            task.progress(*value)

    def run(self) -> None:
        while not self._stopped:
            context = multiprocessing.get_context("spawn")
            pipe, far_end = context.Pipe()
            process = context.Process(target=serve, args=(far_end, *self._arguments))
            process.start()
            far_end.close()
            try:
                self._drive(process, pipe)
            finally:
                pipe.close()
                _end(process)

    def _drive(self, process: BaseProcess, pipe: Connection) -> None:
        """Returns when stopped, or when the process has died."""
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._waiting or self._stopped)
                if self._stopped:
                    return
                topic, task = self._waiting.popitem()
            try:
                pipe.send((task.function, task.arguments, task.progress is not None))
                kind = Reply.PROGRESS
                while kind is Reply.PROGRESS and not self._stopped:
                    if has_sent(process, pipe, _POLL_SECONDS):
                        kind, value = pipe.recv()
                        self._replied.emit((topic, task, kind, value))
            except EOFError, OSError:
                self._replied.emit((topic, task, Reply.FAILED, _CRASHED))
                return
            except Exception as error:
                # A task or an answer that cannot cross the pipe must not leave its dialog waiting.
                self._replied.emit((topic, task, Reply.FAILED, unexpected(error)))
                return


def _end(process: BaseProcess) -> None:
    # Killing is safe: whatever it writes, it writes in transactions.
    process.join(_GRACE_SECONDS)
    process.kill()
    process.join()
    process.close()
