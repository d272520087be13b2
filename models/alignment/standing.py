"""The alignment as it stands: decisions, and suggestions wherever no decision speaks."""

from collections.abc import Iterable
from enum import Enum

from msgspec import Struct

from models.corpus.pair import Link, Pair
from models.resources.protocol import Proposal
from models.text.tokens import is_punctuation


class LinkState(Enum):
    CONFIRMED = "confirmed"
    ACCEPTED = "accepted in bulk"
    WRONG_REFERENCE = "wrong reference"
    FLAGGED = "check again"
    DISPUTED = "in dispute"
    SUGGESTED = "suggested"

    @property
    def decided(self) -> bool:
        return self not in (LinkState.FLAGGED, LinkState.DISPUTED, LinkState.SUGGESTED)


_UNUSABLE = (LinkState.WRONG_REFERENCE, LinkState.DISPUTED)


class StandingLink(Struct, frozen=True, gc=False):
    link: Link
    state: LinkState
    confidence: float = 1.0
    intended: str = ""


def standing_links(pair: Pair, suggestions: Iterable[Proposal]) -> list[StandingLink]:
    """Decisions are laid over the suggestions here, so a stale suggestion can never undo one."""
    annotation = pair.annotation
    standing = [
        *(
            StandingLink(
                link, LinkState.ACCEPTED if link in annotation.in_bulk else LinkState.CONFIRMED
            )
            for link in annotation.links
        ),
        *(
            StandingLink(link, LinkState.WRONG_REFERENCE, intended=meaning)
            for link, meaning in annotation.corrections
        ),
        *(StandingLink(link, LinkState.FLAGGED) for link in annotation.flagged),
        *(StandingLink(link, LinkState.DISPUTED) for link in annotation.disputed),
    ]
    if annotation.bad_pair:
        return standing
    english_taken = {at for each in standing for at in each.link.english}
    hindi_taken = {at for each in standing for at in each.link.hindi}
    for suggestion in suggestions:
        english = tuple([at for at in suggestion.english if at not in english_taken])
        hindi = tuple([at for at in suggestion.hindi if at not in hindi_taken])
        if annotation.rejected:
            hindi = tuple(
                [h for h in hindi if not any((e, h) in annotation.rejected for e in english)]
            )
        if english and hindi:
            standing.append(
                StandingLink(Link(english, hindi), LinkState.SUGGESTED, suggestion.score)
            )
    return standing


def usable_links(pair: Pair, suggestions: Iterable[Proposal]) -> list[StandingLink]:
    """What may be exported or learnt from: nothing of a bad pair, wrong reference or dispute."""
    if pair.annotation.bad_pair:
        return []
    return [
        each
        for each in standing_links(pair, suggestions)
        if each.link.english and each.link.hindi and each.state not in _UNUSABLE
    ]


def linked_cells(pair: Pair, suggestions: Iterable[Proposal]) -> list[tuple[int, int]]:
    return [cell for each in usable_links(pair, suggestions) for cell in each.link.cells()]


def confidences(pair: Pair, suggestions: Iterable[Proposal]) -> dict[int, float]:
    """For each English word of a pair that is not bad; one with no link counts as a toss-up."""
    if pair.annotation.bad_pair:
        return {}
    standing = standing_links(pair, suggestions)
    linked = {at: each.confidence for each in standing for at in each.link.english}
    words = [at for at, form in enumerate(pair.english.forms) if not is_punctuation(form)]
    return {at: linked.get(at, 0.5) for at in words}


def certainty(pair: Pair, suggestions: Iterable[Proposal]) -> float:
    words = confidences(pair, suggestions)
    return sum(words.values()) / len(words) if words else 1.0
