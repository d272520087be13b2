"""The child process: jobs in on standard input, results out on standard output."""

import os
import sys
import time
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import IO

import psutil
from msgspec import msgpack

from rules.interpreter import Interpreter
from rules.messages import (
    MAX_MEMORY_BYTES,
    Batch,
    Cause,
    Fault,
    Result,
    read_messages,
    write_message,
)
from rules.word_lists import WordLists

_WATCH_SECONDS = 0.02
_PATIENCE_SECONDS = 10
"""Waiting this long beyond the timeout, a job is stuck though it uses no processor time."""


class _Server:
    """CLIPS releases the GIL, so the other two threads act even while a rule never returns."""

    def __init__(self, replies: IO[bytes]) -> None:
        self._replies = replies
        self._writing = Lock()
        self._busy = Event()
        self._announce = False
        self._construct = 0
        self._deadline: float | None = None
        self._patience = 0.0
        self._interpreter = Interpreter(self._enter)

    def serve(self, requests: IO[bytes]) -> None:
        inbox: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_listen, args=(requests, inbox), daemon=True).start()
        Thread(target=self._watch, daemon=True).start()
        while True:
            self._run(msgpack.decode(inbox.get(), type=Batch))

    def _run(self, batch: Batch) -> None:
        self._announce = batch.announce
        self._interpreter.word_lists = WordLists(batch.word_lists)
        self._busy.set()
        for job in batch.jobs:
            self._construct = 0
            self._patience = batch.timeout + _PATIENCE_SECONDS
            self._deadline = time.process_time() + batch.timeout
            result = self._interpreter.run(job)
            with self._writing:
                self._deadline = None
                write_message(self._replies, result)
            if result.ends_batch:
                break
        self._busy.clear()
        self._replies.flush()

    def _enter(self, construct: int) -> None:
        self._construct = construct
        if self._announce:
            with self._writing:
                write_message(self._replies, construct)
                self._replies.flush()

    def _watch(self) -> None:
        process = psutil.Process()
        while self._busy.wait():
            time.sleep(_WATCH_SECONDS)
            with self._writing:
                if self._deadline is None:
                    continue
                if process.memory_info().rss > MAX_MEMORY_BYTES:
                    self._give_up(Cause.MEMORY)
                self._patience -= _WATCH_SECONDS
                if time.process_time() > self._deadline or self._patience < 0:
                    self._give_up(Cause.TIMEOUT)

    def _give_up(self, cause: Cause) -> None:
        write_message(self._replies, Result([], [Fault(self._construct, cause)]))
        self._replies.flush()
        os._exit(1)


def _listen(requests: IO[bytes], inbox: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and this process ends with it."""
    try:
        for message in read_messages(requests):
            inbox.put(message)
    finally:
        os._exit(0)


def _crash_quietly() -> None:
    """Endless recursion overflows the stack: that must leave no dump and open no dialog."""
    if sys.platform == "win32":
        import ctypes

        no_error_boxes = 0x8003
        ctypes.windll.kernel32.SetErrorMode(no_error_boxes)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main() -> None:
    # The pipes move to descriptors of their own, where nothing that C code prints can reach them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    _crash_quietly()
    try:
        _Server(replies).serve(requests)
    finally:
        os._exit(1)
