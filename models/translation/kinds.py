"""The systems that can be trained."""

from msgspec import Struct

from models.translation.protocol import Attention, System

GLOSS_TITLE = "Gloss"


class Kind(Struct, frozen=True):
    """The statistical system, or a network with one form of attention."""

    attention: Attention | None = None

    @property
    def name(self) -> str:
        return f"nmt-{self.attention}" if self.attention else "smt"

    @property
    def title(self) -> str:
        if self.attention is Attention.NONE:
            return "Neural, no attention"
        return f"Neural, {self.attention}" if self.attention else "Phrase-based"

    @property
    def step(self) -> str:
        """What its training is counted in."""
        return "epoch" if self.attention else "round"

    @property
    def attends(self) -> bool:
        return self.attention not in (None, Attention.NONE)

    def system(self) -> System:
        if self.attention:
            from models.translation.neural.system import NeuralSystem

            return NeuralSystem()
        from models.translation.statistical.system import StatisticalSystem

        return StatisticalSystem()


PHRASE_BASED = Kind()
KINDS = (PHRASE_BASED, *map(Kind, Attention))
