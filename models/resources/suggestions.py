"""The suggested alignment: a weighted vote of the resources."""

from collections import defaultdict
from collections.abc import Sequence

from models.alignment.anchors import AnchorKind
from models.corpus.pair import Language
from models.corpus.status import decided
from models.resources.anchors import Anchors
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo

Cell = tuple[int, int]

_STARTING_VOTE = 0.3
_LEAST_SUPPORT = 0.25
_LEAST_SHARE_OF_BEST = 0.5


class Suggestions:
    info = ResourceInfo(
        name="suggestions",
        title="Suggested",
        description="The links that the resources suggest together",
        csv_label="Suggested",
        inputs=frozenset({Input.VOTERS, Input.DECISIONS}),
        reads=(Anchors.info.name,),
        vote=0,
    )

    def __init__(self, voters: Sequence[ResourceInfo]) -> None:
        self._voters = voters

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        return [Output(_groups(_winners(self._support(evidence)))) for evidence in batch]

    def _support(self, evidence: Evidence) -> dict[Cell, float]:
        """For each open cell, the chance that at least one of its voters is right."""
        doubt: dict[Cell, float] = defaultdict(lambda: 1.0)
        for voter in self._voters:
            for proposal in evidence.outputs.get(voter.name, Output()).proposals:
                for english in proposal.english:
                    for hindi in proposal.hindi:
                        doubt[english, hindi] *= 1 - voter.vote * proposal.score
        for proposal in evidence.outputs[Anchors.info.name].proposals:
            if proposal.origin == AnchorKind.STARTING:
                for english in proposal.english:
                    for hindi in proposal.hindi:
                        doubt[english, hindi] *= 1 - _STARTING_VOTE
        pair = evidence.pair
        taken = decided(pair, Language.ENGLISH), decided(pair, Language.HINDI)
        return {
            cell: 1 - left
            for cell, left in doubt.items()
            if cell[0] not in taken[0]
            and cell[1] not in taken[1]
            and cell not in pair.annotation.rejected
        }


def _winners(support: dict[Cell, float]) -> dict[Cell, float]:
    """Strongest first; a cell may join a link, but never ties two links together."""
    english_best: dict[int, float] = {}
    hindi_best: dict[int, float] = {}
    winners = {}
    for (english, hindi), score in sorted(support.items(), key=lambda item: -item[1]):
        if score < _LEAST_SUPPORT:
            break
        if english in english_best and hindi in hindi_best:
            continue
        if score >= _LEAST_SHARE_OF_BEST * english_best.get(english, hindi_best.get(hindi, 0)):
            winners[english, hindi] = score
            english_best.setdefault(english, score)
            hindi_best.setdefault(hindi, score)
    return winners


def _groups(cells: dict[Cell, float]) -> tuple[Proposal, ...]:
    groups: list[tuple[set[int], set[int], list[float]]] = []
    by_english: dict[int, int] = {}
    by_hindi: dict[int, int] = {}
    for (english, hindi), score in cells.items():
        index = by_english.get(english, by_hindi.get(hindi, len(groups)))
        if index == len(groups):
            groups.append((set(), set(), []))
        by_english[english] = by_hindi[hindi] = index
        groups[index][0].add(english)
        groups[index][1].add(hindi)
        groups[index][2].append(score)
    return tuple(
        Proposal(tuple(sorted(english)), tuple(sorted(hindi)), sum(scores) / len(scores))
        for english, hindi, scores in groups
    )
