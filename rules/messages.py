"""What passes between the program and the process that runs CLIPS."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import IO

from msgspec import Struct, msgpack

TIMEOUT_SECONDS = 2.0
"""Processor time for one job, so that a busy or sleeping computer stops no rule."""
MAX_MEMORY_BYTES = 512 * 1024**2
MAX_FIRINGS = 20_000

Values = tuple[str | int, ...]
"""A fact: its name, then symbols and integers."""


class Load(Struct, array_like=True):
    """One file's turn."""

    salience: int
    """Rules loaded earlier fire first if their salience is at least this."""
    replaced: list[str]
    """The names of earlier rules to remove."""
    constructs: list[tuple[str, str]]
    """The name of each rule, or nothing for another construct, and its text."""


class Job(Struct, array_like=True):
    """A run in an empty engine. Its constructs are numbered from 0, through all its loads."""

    facts: list[Values]
    loads: list[Load]
    queried: list[str]
    """Names of facts that must be known to CLIPS, present or not, for `any-factp` and its kin."""
    fire: bool = True
    """If not, the constructs are only loaded, to learn which ones CLIPS refuses."""
    watch_retractions: bool = False
    rules_first: bool = False
    """As in `Task`. A fault may then name the wrong construct."""


class Batch(Struct, array_like=True):
    jobs: list[Job]
    word_lists: dict[str, str]
    timeout: float
    announce: bool
    """Whether to name each construct before it runs, so that a crash can be traced to it."""


class Cause(Enum):
    REFUSED = auto()
    ERROR = auto()
    LOOP = auto()
    TIMEOUT = auto()
    MEMORY = auto()
    CRASH = auto()

    @property
    def is_runaway(self) -> bool:
        return self not in (Cause.REFUSED, Cause.ERROR)


class Fault(Struct, array_like=True):
    construct: int
    cause: Cause
    message: str = ""
    """What CLIPS printed."""


class Firing(Struct, array_like=True):
    construct: int
    asserted: list[Values]
    """Its new facts that were still there at the end."""
    retracted: list[Values]


class Result(Struct, array_like=True):
    firings: list[Firing]
    faults: list[Fault]

    @property
    def ends_batch(self) -> bool:
        """The later jobs may hold the same runaway rule, and are not run."""
        return any(fault.cause.is_runaway for fault in self.faults)


def write_message(stream: IO[bytes], message: Batch | Result | int) -> None:
    data = msgpack.encode(message)
    stream.write(len(data).to_bytes(4) + data)


def read_messages(stream: IO[bytes]) -> Iterator[bytes]:
    """Until the other process closes the stream or ends."""
    while len(header := stream.read(4)) == 4:
        size = int.from_bytes(header)
        if len(data := stream.read(size)) < size:
            return
        yield data
