"""The unit of a sentence alignment."""

from msgspec import Struct

SURE = 0.9


class Bead(Struct, frozen=True, gc=False):
    """Consecutive English sentences with the consecutive Hindi ones that translate them.

    Sentences are numbered from 0. An empty side says that the other has no translation.
    """

    english: tuple[int, ...]
    hindi: tuple[int, ...]
    confidence: float
    """The chance that the bead is exactly right."""

    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE
