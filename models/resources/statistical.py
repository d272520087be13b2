"""The statistical aligner as a resource. Numba loads when it is first fitted or loaded."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from models.corpus.pair import Pair
from models.progress import Progress
from models.resources.protocol import Evidence, Input, Knowledge, Output, ResourceInfo

if TYPE_CHECKING:
    from models.alignment.statistical.pairs import Aligner


class Statistical:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="statistical",
        title="Statistical",
        description="Links learnt from this corpus and from your decisions.",
        csv_label="Statistical",
        inputs=frozenset({Input.DECISIONS}),
        trusted=False,
    )

    def __init__(self) -> None:
        self._aligner: Aligner | None = None

    def fit(self, pairs: Iterable[Pair], progress: Progress) -> bytes:
        from models.alignment.statistical.pairs import learn

        return learn(pairs, progress)

    def load(self, model: bytes) -> None:
        from models.alignment.statistical.pairs import Aligner

        self._aligner = Aligner(model)

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        if self._aligner is None:
            raise RuntimeError("The statistical model must be loaded before it proposes.")
        pairs = [evidence.pair for evidence in batch]
        return [Output(proposals) for proposals in self._aligner.propose(pairs)]
