"""Cases pinned as regression tests: this word of this sentence must get this meaning."""

from collections.abc import Iterable

from models.corpus.decisions import Decision, Verdict
from models.corpus.pair import Language


class Pin(Decision, frozen=True, tag="pin"):
    token: int
    meaning: str | None
    """In Devanagari; empty for no Hindi word. None takes the pin away."""

    def verdict(self) -> Verdict:
        answer = "Not pinned" if self.meaning is None else self.meaning or "No Hindi word"
        return Verdict("Pinned meaning", answer, (Language.ENGLISH, (self.token,)))


def pins_in_force(made: Iterable[tuple[int, Pin]]) -> dict[tuple[int, int], str]:
    """The meaning by sentence and token, from a project's decisions, oldest first."""
    latest = {(sentence_id, pin.token): pin.meaning for sentence_id, pin in made}
    return {place: meaning for place, meaning in latest.items() if meaning is not None}
