"""The program's side of the child process: starting it, and outliving whatever it does.

It is a plain subprocess, since `multiprocessing` lets no daemonic worker have children and would
import the program's main module again.
"""

import subprocess
import sys
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from msgspec import msgpack

from models.errors import SangamError
from rules.messages import Batch, Cause, Fault, Job, Result, read_messages, write_message

MAX_JOBS_PER_PROCESS = 100_000
"""CLIPS never hands memory back, so a long-lived process is replaced."""
_SILENCE_SECONDS = 120
"""The child times its own jobs; this is for a child too broken to do even that."""

_START = "import sys; sys.path[:] = sys.argv[1:]; from rules.child import main; main()"
_REPLY = msgpack.Decoder(Result | int)


class _Child:
    def __init__(self) -> None:
        # An installed Sangam ignores the settings of any other Python, and so must its child.
        python = [sys.executable, *["-I"] * sys.flags.isolated]
        try:
            self.process = subprocess.Popen(
                [*python, "-c", _START, str(Path(__file__).parent.parent), *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise SangamError(f"The rule engine cannot be started ({error.strerror}).") from error
        self.jobs = 0
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()
        self.kill = weakref.finalize(self, _kill, self.process)
        Thread(target=_listen, args=(self.process.stdout, self._replies), daemon=True).start()

    def send(self, batch: Batch) -> None:
        assert self.process.stdin
        self.jobs += len(batch.jobs)
        with suppress(OSError):  # A dead child shows as the end of its replies.
            write_message(self.process.stdin, batch)
            self.process.stdin.flush()

    def receive(self) -> Result | int | None:
        """A result, the number of a construct about to run, or none from a child that is gone."""
        try:
            data = self._replies.get(timeout=_SILENCE_SECONDS)
        except Empty:
            return None
        reply: Result | int | None = None if data is None else _REPLY.decode(data)
        return reply


def _listen(stream: IO[bytes], replies: SimpleQueue[bytes | None]) -> None:
    with stream, suppress(OSError):
        for message in read_messages(stream):
            replies.put(message)
    replies.put(None)


def _kill(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    process.kill()
    with suppress(OSError):
        process.stdin.close()
    process.wait()


class Worker:
    """Runs jobs in a child process that starts on first use. For one thread at a time."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._child: _Child | None = None

    @property
    def process_id(self) -> int | None:
        return self._child.process.pid if self._child else None

    def run(self, jobs: Sequence[Job], word_lists: dict[str, str]) -> list[Result]:
        """The results of the first jobs: of all of them, unless a rule had to be stopped."""
        results: list[Result] = []
        if not jobs:
            return results
        try:
            for announce in (False, True):
                batch = Batch(list(jobs[len(results) :]), word_lists, self._timeout, announce)
                if self._exchange(batch, results):
                    return results
                self.close()
        except BaseException:
            self.close()
            raise
        raise SangamError("The rule engine stopped as soon as it was started.")

    def close(self) -> None:
        if self._child:
            self._child.kill()
            self._child = None

    def _exchange(self, batch: Batch, results: list[Result]) -> bool:
        """Adds to the results. False if the child ended without a construct to blame."""
        if self._child and self._child.jobs >= MAX_JOBS_PER_PROCESS:
            self.close()
        child = self._child = self._child or _Child()
        child.send(batch)
        for _ in batch.jobs:
            running = None
            while isinstance(reply := child.receive(), int):
                running = reply
            if reply is None:
                if running is None:
                    return False
                reply = Result([], [Fault(running, Cause.CRASH)])
            results.append(reply)
            if reply.ends_batch:
                self.close()
                break
        return True
