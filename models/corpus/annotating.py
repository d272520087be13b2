"""The decisions that the linguist's actions on links come to."""

from collections.abc import Iterable

from models.alignment.standing import LinkState, StandingLink
from models.corpus.decisions import Confirm, Ids, Reject, Reopen
from models.corpus.pair import Link, Pair

_LEFT_ALONE = (LinkState.CONFIRMED, LinkState.WRONG_REFERENCE, LinkState.DISPUTED)


def token_ids(pair: Pair, link: Link) -> tuple[Ids, Ids]:
    return (
        tuple(pair.english.ids[at] for at in link.english),
        tuple(pair.hindi.ids[at] for at in link.hindi),
    )


def confirm(pair: Pair, link: Link) -> Confirm:
    return Confirm(*token_ids(pair, link))


def reject(pair: Pair, link: Link) -> Reject | Reopen:
    """Rejecting "no counterpart" only takes it back."""
    return (Reject if link.english and link.hindi else Reopen)(*token_ids(pair, link))


def accept_sentence(pair: Pair, standing: Iterable[StandingLink]) -> list[Confirm]:
    """Confirms what is shown: each open link, and no counterpart for unlinked English."""
    standing = list(standing)
    linked = {at for each in standing for at in each.link.english}
    links = [each.link for each in standing if each.state not in _LEFT_ALONE]
    links += [Link((at,), ()) for at in range(len(pair.english.forms)) if at not in linked]
    if not pair.english.forms and not standing and pair.hindi.forms:
        links.append(Link((), tuple(range(len(pair.hindi.forms)))))
    return [confirm(pair, link) for link in links]
