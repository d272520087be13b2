"""The statistical aligner as a resource. Numba loads when it is first fitted or asked."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from models.corpus.pair import Pair
from models.progress import Progress
from models.resources.protocol import Evidence, Knowledge, Output, Proposal, ResourceInfo

if TYPE_CHECKING:
    from models.alignment.statistical.pairs import Aligner


class Statistical:
    """Until it is given a model, it aligns by the bundled priors alone."""

    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="statistical",
        title="Statistical",
        description="Links learnt from open corpora, this corpus and your decisions.",
        csv_label="Statistical",
        version=2,
        trusted=False,
    )

    def __init__(self) -> None:
        self._model: bytes | None = None
        self._aligner: Aligner | None = None

    def fit(self, pairs: Iterable[Pair], progress: Progress) -> bytes:
        from models.alignment.statistical.pairs import learn

        return learn(pairs, progress)

    def load(self, model: bytes) -> None:
        self._model, self._aligner = model, None

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return list(self._loaded().propose([evidence.pair for evidence in batch]))

    def groups(self, pairs: Sequence[Pair]) -> list[tuple[Proposal, ...]]:
        """Its links as disjoint groups, which can stand as suggestions."""
        return list(self._loaded().groups(pairs))

    def _loaded(self) -> Aligner:
        from models.alignment.statistical.pairs import Aligner

        self._aligner = self._aligner or Aligner(self._model)
        return self._aligner
