"""The anchors as a column, drawn from the trusted resources and the decisions."""

from collections.abc import Sequence
from itertools import product

from models.alignment.anchors import Anchor, AnchorKind, find_anchors
from models.corpus.pair import Language, Link, Pair
from models.corpus.status import decided
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo

LEAST_SCORE = 0.4
"""Below it a resource doubts its own proposal, which would only spoil better ones' anchors."""


class Anchors:
    """A proposal for each candidate, with its best score, and the anchor's kind as its origin."""

    info = ResourceInfo(
        name="anchors",
        title="Anchor",
        description=(
            "Starting: one candidate that no other word claims. Potential: several. Unknown: none"
        ),
        csv_label="",
        version=3,
        inputs=frozenset({Input.VOTERS, Input.DECISIONS}),
        vote=0,
    )

    def __init__(self, voters: Sequence[ResourceInfo]) -> None:
        self._trusted = [voter for voter in voters if voter.trusted]

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [
            Output(
                tuple(
                    Proposal(
                        anchor.english, group, scores[Link(anchor.english, group)], "", anchor.kind
                    )
                    for anchor in _anchors(scores)
                    for group in anchor.candidates
                )
            )
            for scores in map(self._candidates, batch)
        ]

    def _candidates(self, evidence: Evidence) -> dict[Link, float]:
        """Each with the best score that it is given."""
        pair = evidence.pair
        if pair.annotation.bad_pair:
            return {}
        openings = Openings(pair)
        scores = {link: 1.0 for link in pair.annotation.links if link.english and link.hindi}
        for voter in self._trusted:
            for proposal in evidence.outputs.get(voter.name, Output()).proposals:
                english, hindi = proposal.english, proposal.hindi
                if hindi and openings.allows(english, hindi):
                    link = Link(english, hindi)
                    scores[link] = max(proposal.score, scores.get(link, 0))
        return scores


def _anchors(scores: dict[Link, float]) -> list[Anchor]:
    """A doubted candidate contests no other. Still, a word that has several is not unknown."""
    anchors = find_anchors((), (link for link, score in scores.items() if score >= LEAST_SCORE))
    anchored = {word for anchor in anchors for word in anchor.english}
    doubted = find_anchors((), (link for link in scores if anchored.isdisjoint(link.english)))
    anchors += [anchor for anchor in doubted if len(anchor.candidates) > 1]
    return sorted(anchors, key=lambda anchor: anchor.english)


def is_candidate(voter: ResourceInfo, proposal: Proposal) -> bool:
    return voter.trusted and bool(proposal.hindi) and proposal.score >= LEAST_SCORE


class Openings:
    """The links of a pair that the linguist has neither made, ruled out nor rejected."""

    def __init__(self, pair: Pair) -> None:
        self._english, self._hindi = decided(pair, Language.ENGLISH), decided(pair, Language.HINDI)
        self._rejected = pair.annotation.rejected

    def allows(self, english: Sequence[int], hindi: Sequence[int]) -> bool:
        return (
            self._english.isdisjoint(english)
            and self._hindi.isdisjoint(hindi)
            and not (self._rejected and self._rejected.intersection(product(english, hindi)))
        )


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
