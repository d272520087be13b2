"""The encoder as a resource. onnxruntime and the model load when it first proposes."""

from collections.abc import Sequence
from typing import ClassVar

from models.resources.protocol import Evidence, Knowledge, Output, Proposal, ResourceInfo

_LEAST_AGREEMENT = 0.2


class Encoder:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="encoder",
        title="Encoder",
        description="Words that the LaBSE encoder finds alike in meaning, in this context.",
        csv_label="Encoder",
        trusted=False,
    )

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        from models.encoder.runtime import installed_runtime
        from models.resources.grid import pack

        sides = [side.forms for each in batch for side in (each.pair.english, each.pair.hindi)]
        vectors = installed_runtime().word_vectors(sides)
        return [
            _output(pack(english @ hindi.T), (len(english), len(hindi)))
            for english, hindi in zip(vectors[0::2], vectors[1::2], strict=True)
        ]


def _output(grid: bytes, shape: tuple[int, int]) -> Output:
    """Links the words that choose each other.

    AccAlign asks both softmaxes to pass a threshold. Their geometric mean also keeps the links of
    a word that several words choose, as when one English verb takes three words of Hindi.
    """
    import numpy as np

    from models.resources.grid import softmaxes, unpack

    mutual = np.sqrt(np.multiply(*softmaxes(unpack(grid, shape))))
    proposals = []
    for english, row in enumerate(mutual):
        if hindi := np.flatnonzero(row > _LEAST_AGREEMENT).tolist():
            score = round(min(float(row[hindi].sum()), 1), 2)
            proposals.append(Proposal((english,), tuple(hindi), score))
    return Output(tuple(proposals), grid=grid)
