"""Names, acronyms and loanwords, matched by their sound. The model loads on first use."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from msgspec import msgpack

from models.corpus.pair import Pair
from models.progress import Progress
from models.resources.protocol import Evidence, Input, Knowledge, Output, ResourceInfo
from models.transliteration.memory import Memory, remember

if TYPE_CHECKING:
    from models.transliteration.transliterator import Transliterator


class Transliteration:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="transliteration",
        title="Transliteration",
        description="Names, acronyms and loanwords that the Hindi spells by their sound.",
        csv_label="Transliterate",
        inputs=frozenset({Input.DECISIONS}),
        vote=0.9,
        version=2,
        supervised=True,
    )

    def __init__(self) -> None:
        self._taught: Transliterator | None = None

    def fit(self, pairs: Iterable[Pair], progress: Progress) -> bytes:
        # With no confirmed link to weigh, the model is never loaded.
        memory = remember(pairs, lambda english, hindi: self._untaught.odds(english, hindi))
        return msgpack.encode(memory, order="deterministic")

    def load(self, model: bytes) -> None:
        memory = msgpack.decode(model, type=Memory)
        if self._taught is None or self._taught.memory != memory:
            self._taught = _transliterator(memory)

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        from models.transliteration.matching import proposals

        transliterator = self._taught or self._untaught
        return [Output(tuple(proposals(evidence.pair, transliterator))) for evidence in batch]

    @cached_property
    def _untaught(self) -> Transliterator:
        return _transliterator(Memory())


def _transliterator(memory: Memory) -> Transliterator:
    from models.transliteration.transliterator import Transliterator

    return Transliterator(memory)
