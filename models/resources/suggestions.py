"""The suggested alignment. The combiner loads when it is first needed."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from models.resources.anchors import Anchors
from models.resources.protocol import Evidence, Input, Knowledge, Output, ResourceInfo

if TYPE_CHECKING:
    from models.alignment.combiner.combining import Combiner


class Suggestions:
    """Disjoint link groups, each scored by the chance that it is exactly right."""

    info = ResourceInfo(
        name="suggestions",
        title="Suggested",
        description="The links that the resources suggest together",
        csv_label="Suggested",
        version=4,
        inputs=frozenset({Input.VOTERS, Input.DECISIONS}),
        reads=(Anchors.info.name, "anchor-layer"),
        vote=0,
    )

    def __init__(self, voters: Sequence[ResourceInfo]) -> None:
        self._voters = voters

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [Output(tuple(proposals)) for proposals in self._combiner.propose(batch)]

    def follow(self, batch: Sequence[Evidence]) -> None:
        self._combiner.follow(batch)

    @cached_property
    def _combiner(self) -> Combiner:
        from models.alignment.combiner.combining import Combiner
        from models.alignment.combiner.network import bundled_model

        return Combiner(bundled_model(), self._voters)
