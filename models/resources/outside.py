"""Another system's imported links or translations, as a resource."""

from collections.abc import Sequence

from models.corpus.pair import Outside
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo


class OutsideResource:
    def __init__(self, system: str) -> None:
        self._system = system
        self.info = ResourceInfo(
            name=f"outside:{system}",
            title=system,
            description="Imported from another system",
            csv_label=system,
            inputs=frozenset({Input.DECISIONS, Input.ANALYSIS}),
            trusted=False,
        )

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [_output(evidence.pair.annotation.outside.get(self._system)) for evidence in batch]


def _output(outside: Outside | None) -> Output:
    cells = outside.cells if outside else ()
    return Output(tuple(Proposal((english,), (hindi,)) for english, hindi in cells))
