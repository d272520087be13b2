"""The decisions that confirming or rejecting concordance lines comes to."""

from collections.abc import Iterable

from msgspec import Struct

from models.alignment.standing import LinkState, standing_links
from models.corpus.annotating import confirm, reject
from models.corpus.decisions import Decision
from models.corpus.pair import Link, Pair
from models.resources.protocol import Proposal
from models.resources.results import text_stamp


class Seen(Struct, frozen=True, gc=False):
    """The links that a line showed, and the stamp of the tokens that they were for."""

    sentence_id: int
    text: int
    links: tuple[Link, ...]


class Judged(Struct, frozen=True):
    links: int
    sentences: int
    left: int
    """Links that were decided already."""


def verdicts(pair: Pair, seen: Iterable[Seen], confirming: bool) -> list[Decision]:
    """Only on links that stand as they were seen, and that no decision speaks against.

    A link accepted unseen, or one to be checked again, may be confirmed but not rejected.
    """
    text = text_stamp(pair)
    links = {link for each in seen if each.text == text for link in each.links}
    open_states = {LinkState.SUGGESTED}
    if confirming:
        open_states |= {LinkState.ACCEPTED, LinkState.FLAGGED}
    proposals = [Proposal(link.english, link.hindi) for link in sorted(links)]
    return [
        (confirm if confirming else reject)(pair, each.link)
        for each in standing_links(pair, proposals)
        if each.link in links and each.state in open_states and not pair.annotation.bad_pair
    ]
