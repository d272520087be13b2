"""What a round of bootstrapping gained."""

from collections.abc import Callable

from msgspec import Struct


class Standing(Struct, frozen=True):
    anchored: float
    """The share of the English words that have a starting anchor."""
    agreement: float | None
    """The F-measure of the suggestions against the checked links, if there are any."""


class Round(Struct, frozen=True):
    number: int
    before: Standing
    after: Standing
    links_changed: int
    """Links between two words that came or went."""
    new_pairs: int
    """In the corpus lexicon."""


def _moved(before: float | None, after: float | None) -> str:
    return "" if before is None or after is None else f"{before:.1%} to {after:.1%}"


COLUMNS: dict[str, Callable[[Round], str]] = {
    "Round": lambda each: str(each.number),
    "Words with a starting anchor": lambda each: _moved(each.before.anchored, each.after.anchored),
    "Links changed": lambda each: str(each.links_changed),
    "New lexicon pairs": lambda each: str(each.new_pairs),
    "Agreement with decisions": lambda each: _moved(each.before.agreement, each.after.agreement),
}
