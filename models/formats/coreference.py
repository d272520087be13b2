"""Writes chains as ICON columns and as CoNLL-U in the manner of CorefUD."""

from collections.abc import Iterator, Sequence

from models.anaphora.values import Chain, Sentence


def icon_lines(name: str, sentences: Sequence[Sentence], chains: Sequence[Chain]) -> Iterator[str]:
    """One document, as lines with no ends."""
    raise NotImplementedError


def corefud_lines(
    name: str, sentences: Sequence[Sentence], chains: Sequence[Chain], number: int = 1
) -> Iterator[str]:
    """One document, as lines with no ends. `number` keeps its entities apart from others'."""
    raise NotImplementedError
