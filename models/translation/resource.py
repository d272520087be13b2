"""A trained system as a resource: its translation, and its links to the reference."""

from collections.abc import Sequence

from msgspec.structs import replace

from models.gloss.layers import running_text
from models.resources.protocol import Evidence, Knowledge, Output, Proposal, ResourceInfo
from models.translation.kinds import Kind
from models.translation.protocol import Attention, Example
from models.translation.trained import Trained

TRAINED_ON = "trained on"


def info_of(kind: Kind) -> ResourceInfo:
    """It has no vote, for one makes the suggestions no better (docs/translation.md)."""
    source = "its attention on the reference" if kind.attention else "its phrases"
    return ResourceInfo(
        name=kind.name,
        title=kind.title,
        description=f"A translation system trained on this project, with links from {source}.",
        csv_label="",
        vote=0,
        trusted=False,
    )


def _example_of(evidence: Evidence) -> Example:
    pair = evidence.pair
    return Example(pair.english.forms, evidence.analysis.english, hindi=pair.hindi.forms)


class TrainedResource:
    def __init__(self, trained: Trained, *, translating: bool) -> None:
        """Links alone take far less time than a translation too."""
        self.info = info_of(trained.training.kind)
        self.has_links = trained.training.kind.attention is not Attention.NONE
        self.needs_analysis = trained.needs_analysis
        self._trained, self._translating = trained, translating

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        examples = list(map(_example_of, batch))
        found = [reading.links for reading in self._trained.read(examples)]
        if self._translating:
            for at, each in enumerate(self._trained.translate(examples, knowledge)):
                found[at] += (Proposal((), (), meaning=running_text(each.hindi)),)
        return [
            Output(tuple(replace(proposal, origin=TRAINED_ON) for proposal in proposals))
            if self._trained.was_trained_on(example.english)
            else Output(proposals)
            for example, proposals in zip(examples, found, strict=True)
        ]
