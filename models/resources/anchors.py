"""The anchors as a column, drawn from the trusted resources and the decisions."""

from collections.abc import Sequence

from models.alignment.anchors import Anchor, AnchorKind, find_anchors
from models.corpus.pair import Language, Link
from models.corpus.status import decided
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo


class Anchors:
    """A proposal for each candidate, with the anchor's kind as its origin."""

    info = ResourceInfo(
        name="anchors",
        title="Anchor",
        description=(
            "Starting: one candidate that no other word claims. Potential: several. Unknown: none"
        ),
        csv_label="",
        inputs=frozenset({Input.VOTERS, Input.DECISIONS}),
        vote=0,
    )

    def __init__(self, voters: Sequence[ResourceInfo]) -> None:
        self._trusted = [voter.name for voter in voters if voter.trusted]

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [
            Output(
                tuple(
                    Proposal(anchor.english, group, 1 / len(anchor.candidates), origin=anchor.kind)
                    for anchor in find_anchors((), self._candidates(evidence))
                    for group in anchor.candidates
                )
            )
            for evidence in batch
        ]

    def _candidates(self, evidence: Evidence) -> list[Link]:
        pair = evidence.pair
        if pair.annotation.bad_pair:
            return []
        english, hindi = decided(pair, Language.ENGLISH), decided(pair, Language.HINDI)
        links = [link for link in pair.annotation.links if link.english and link.hindi]
        for name in self._trusted:
            for proposal in evidence.outputs.get(name, Output()).proposals:
                link = Link(proposal.english, proposal.hindi)
                if (
                    link.hindi
                    and english.isdisjoint(link.english)
                    and hindi.isdisjoint(link.hindi)
                    and pair.annotation.rejected.isdisjoint(link.cells())
                ):
                    links.append(link)
        return links


def anchors_in(output: Output, word_count: int) -> list[Anchor]:
    """Reads this resource's output back, with the words that it leaves unknown."""
    found: dict[tuple[int, ...], list[Proposal]] = {}
    for proposal in output.proposals:
        found.setdefault(proposal.english, []).append(proposal)
    covered = {word for english in found for word in english}
    anchors = [
        Anchor(english, AnchorKind(each[0].origin), tuple(proposal.hindi for proposal in each))
        for english, each in found.items()
    ]
    anchors += [Anchor((at,), AnchorKind.UNKNOWN) for at in range(word_count) if at not in covered]
    return sorted(anchors, key=lambda anchor: anchor.english)
