"""Parallel text on its way into a project."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from models.corpus.decisions import Decision
from models.corpus.pair import Language, Pair, Sentence


class Document(Struct, frozen=True):
    name: str
    english: Sequence[str]
    hindi: Sequence[str]
    """In Devanagari."""
    hindi_as_typed: Sequence[str]
    tokenized: bool = False
    decisions: Sequence[tuple[int | None, Decision]] = ()
    """What came with the text, each with its pair's number; a token's id is its position."""

    def pairs(self) -> Iterator[Pair]:
        """Numbered from 0."""
        english, hindi = (language.tokenizer(tokenized=self.tokenized) for language in Language)
        for number, (source, reference) in enumerate(zip(self.english, self.hindi, strict=True)):
            yield Pair(
                number, Sentence.tokenized(source, english), Sentence.tokenized(reference, hindi)
            )
