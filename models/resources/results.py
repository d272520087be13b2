"""All that has been computed for one pair, and the stamps that say from what."""

from hashlib import blake2b

from msgspec import Struct, msgpack

from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.resources.protocol import Output, Proposal

ANALYSIS = "analysis"

_ENCODER = msgpack.Encoder(order="deterministic")


def stamp(*inputs: object) -> int:
    """A 64-bit digest that is the same in every process."""
    return int.from_bytes(blake2b(_ENCODER.encode(inputs), digest_size=8).digest(), signed=True)


def text_stamp(pair: Pair) -> int:
    return stamp(pair.english.forms, pair.hindi.forms)


class Results(Struct, array_like=True):
    """Stale results may still be shown, but only with the tokens that they were made for."""

    text: int
    analysis: Analysis | None = None
    """With the linguist's corrections applied."""
    outputs: dict[str, Output] = {}
    stamps: dict[str, int] = {}

    @property
    def analysed(self) -> bool:
        """Whether the full run has been made, even if the analysers failed in it."""
        return ANALYSIS in self.stamps

    def proposals(self, resource: str) -> tuple[Proposal, ...]:
        return self.outputs[resource].proposals if resource in self.outputs else ()
