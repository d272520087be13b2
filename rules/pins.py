"""Cases pinned as regression tests: this word of this sentence must get this meaning."""

from collections.abc import Iterable

from models.corpus.decisions import Decision


class Pin(Decision, frozen=True, tag="pin"):
    token: int
    meaning: str | None
    """In Devanagari; empty for no Hindi word. None takes the pin away."""


def pins_in_force(made: Iterable[tuple[int, Pin]]) -> dict[tuple[int, int], str]:
    """The meaning by sentence and token, from a project's decisions, oldest first."""
    latest = {(sentence_id, pin.token): pin.meaning for sentence_id, pin in made}
    return {place: meaning for place, meaning in latest.items() if meaning is not None}
