"""Sharing out the odds where a word has several places, or a place several words."""

from bisect import bisect
from collections.abc import Mapping, Sequence

from msgspec import Struct

from models.analysis.words import Word

_NEARNESS = 2.0
_UNGUIDED = 0.05


class Claim(Struct, gc=False):
    hindi: tuple[int, ...]
    score: float
    meaning: str
    origin: str


def weigh(
    found: Mapping[tuple[int, ...], list[Claim]], words: Sequence[Word]
) -> Mapping[tuple[int, ...], list[Claim]]:
    """Lowers each contested claim to its share, and puts each word's best first.

    Words that stand together in English tend to in Hindi, so the place nearest to the translation
    of a word's head, or else of its nearest neighbour, gets most.
    """
    claimants: dict[int, int] = {}
    for claims in found.values():
        for claim in claims:
            claimants[claim.hindi[-1]] = claimants.get(claim.hindi[-1], 0) + 1
    sure = {
        english[0]: claims[0].hindi[-1]
        for english, claims in found.items()
        if len(claims) == 1 and claimants[claims[0].hindi[-1]] == 1
    }
    guides = sorted(sure)
    contested = [(english, claims) for english, claims in found.items() if english[0] not in sure]

    pulls = []
    pull_on: dict[int, float] = {}
    for english, claims in contested:
        near = _near(english[0], words, sure, guides)
        # A longer match is less often chance: में in के बारे में belongs to "about", not to "in".
        pull = [claim.score * len(claim.hindi) ** 2 * _closeness(claim, near) for claim in claims]
        for claim, each in zip(claims, pull, strict=True):
            pull_on[claim.hindi[-1]] = pull_on.get(claim.hindi[-1], 0.0) + each
        pulls.append(pull)
    for (_, claims), pull in zip(contested, pulls, strict=True):
        total = sum(pull)
        for claim, each in zip(claims, pull, strict=True):
            claim.score *= each / max(total, pull_on[claim.hindi[-1]])
        claims.sort(key=lambda claim: -claim.score)
    return found


def _near(
    position: int, words: Sequence[Word], sure: Mapping[int, int], guides: Sequence[int]
) -> list[tuple[float, float]]:
    """Hindi positions near which the word is expected, each with a weight."""
    word = words[position]
    after = bisect(guides, position)
    near = [
        (float(sure[guide]), 1 / abs(guide - position))
        for guide in guides[max(after - 1, 0) : after + 1]
    ]
    if word.head is not None and word.head in sure:
        # A postposition follows its noun, as an auxiliary does its verb; the rest come before.
        follows = word.pos in ("ADP", "AUX", "PART")
        near.append((sure[word.head] + (1.0 if follows else -1.0), 3.0 if follows else 1.0))
    return near


def _closeness(claim: Claim, near: Sequence[tuple[float, float]]) -> float:
    start = claim.hindi[0]
    return _UNGUIDED + sum([weight / (1 + abs(start - at)) ** _NEARNESS for at, weight in near])
