"""How far the work on a pair has come."""

from enum import StrEnum

from models.corpus.pair import Language, Pair
from models.text.tokens import is_punctuation


class Status(StrEnum):
    NEW = "new"
    STARTED = "started"
    FLAGGED = "flagged"
    DISPUTED = "disputed"
    ACCEPTED = "accepted"
    """Nothing is left to decide, but some links were accepted unseen."""
    DONE = "done"
    BAD = "bad"

    @property
    def finished(self) -> bool:
        return self in (Status.ACCEPTED, Status.DONE, Status.BAD)


def decided(pair: Pair, language: Language) -> set[int]:
    """Positions of the tokens that the linguist has settled."""
    annotation = pair.annotation
    links = [*annotation.links, *(link for link, _ in annotation.corrections)]
    return {position for link in links for position in link.side(language)}


def undecided_words(pair: Pair) -> list[int]:
    """English positions that await a decision. Punctuation never holds a pair up."""
    settled = decided(pair, Language.ENGLISH)
    return [
        position
        for position, form in enumerate(pair.english.forms)
        if position not in settled and not is_punctuation(form)
    ]


def status_of(pair: Pair) -> Status:
    annotation = pair.annotation
    if annotation.in_dispute:
        return Status.DISPUTED
    if annotation.bad_pair:
        return Status.BAD
    if annotation.flagged:
        return Status.FLAGGED
    if not (annotation.links or annotation.corrections or annotation.rejected):
        return Status.NEW
    if undecided_words(pair):
        return Status.STARTED
    return Status.ACCEPTED if annotation.in_bulk else Status.DONE
