"""What a translation system learns from, and what it gives."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Protocol, runtime_checkable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from models.analysis.words import Word
from models.corpus.pair import Link
from models.progress import Progress
from models.resources.protocol import Knowledge, Proposal

Tokens = tuple[str, ...]
Weights = NDArray[np.float32]
"""Attention, pooled from subwords: a row for each Hindi token, a column for each English one."""

LONGEST = 100
"""No side of an example has more tokens. Longer English is translated in pieces."""


class Attention(StrEnum):
    DOT = "dot"
    GENERAL = "general"
    CONCAT = "concat"
    NONE = "none"


class Source(Struct, frozen=True, gc=False):
    """An English sentence of 1 to `LONGEST` tokens, in its own spelling and case."""

    english: Tokens
    words: tuple[Word, ...] = ()
    """A word for each token; none for a system that does not ask for the analysis."""


class Example(Source, frozen=True, kw_only=True, gc=False):
    """A pair that may be learnt from."""

    hindi: Tokens
    links: tuple[Link, ...] = ()
    """The decisions, then the machine's links; none for a system that does not ask for them.

    No side is empty.
    """


class Lessons(Struct, frozen=True, kw_only=True):
    training: Sequence[Example]
    tuning: Sequence[Example]
    """Held out, for tuning weights and measuring the loss. Never empty."""
    monolingual: Sequence[Tokens] = ()
    """More Hindi for the language model."""
    knowledge: Knowledge = Knowledge()


class Settings(Struct, frozen=True, kw_only=True):
    attention: Attention = Attention.GENERAL
    minutes: float = 15
    """How long this run of a network's training may take. A resumed run has as long again."""


class Loss(Struct, frozen=True):
    """A point of the live plot. Lower is better."""

    at: float
    """Epochs, or rounds of tuning, since training first began."""
    value: float
    held_out: bool = False


class Checkpoint(Struct, frozen=True):
    number: int
    """Its epoch, from 1."""
    loss: float
    """On the tuning pairs. The checkpoint with the lowest is used unless another is chosen."""


class Phrase(Struct, frozen=True):
    english: tuple[int, ...]
    """Positions in the English as written, before any reordering."""
    hindi: Tokens
    origin: str = "phrase table"
    """Or what the system fell back on: `lexicon`, `transliteration`, `copied`."""


class Translation(Struct, frozen=True):
    hindi: Tokens
    """The caller joins them into text."""
    phrases: tuple[Phrase, ...] = ()
    """In Hindi order."""
    attention: Weights | None = None


class Reading(Struct, frozen=True):
    """What a system makes of a pair when it is shown the reference."""

    links: tuple[Proposal, ...] = ()
    attention: Weights | None = None


class Translator(Protocol):
    def translate(self, batch: Sequence[Source], knowledge: Knowledge) -> list[Translation]:
        """`knowledge` keeps its identity until it is edited."""
        ...

    def read(self, batch: Sequence[Example]) -> list[Reading]:
        """These examples have no links."""
        ...


class System(Protocol):
    """Trains a model in a folder that is its alone, and reads it back. Making one is free.

    The systems are `statistical.system.StatisticalSystem` and `neural.system.NeuralSystem`. A
    missing or damaged file may raise anything: the caller words the message.
    """

    @property
    def needs_analysis(self) -> bool: ...

    @property
    def needs_links(self) -> bool: ...

    def train(
        self,
        folder: Path,
        lessons: Lessons,
        settings: Settings,
        progress: Progress,
        report: Callable[[Loss], None],
    ) -> None:
        """Starts afresh in an empty folder, and otherwise resumes from what is there.

        `progress` raises to cancel, and the process may be killed at any moment, so each file
        appears whole or not at all. On resuming, the lessons may have grown or changed.
        """
        ...

    def checkpoints(self, folder: Path) -> list[Checkpoint]:
        """Those that can translate, oldest first. Reads little and imports nothing heavy."""
        ...

    def load(self, folder: Path, checkpoint: int) -> Translator: ...


@runtime_checkable
class Exporter(Protocol):
    """The statistical system's translator is also this."""

    def phrase_table(self) -> Iterable[str]:
        """In Moses's format. Each line has its line end."""
        ...

    def arpa(self) -> Iterable[str]: ...
