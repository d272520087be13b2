"""Parallel text on its way into a project."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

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

    @property
    def in_wx(self) -> bool:
        return self.hindi != self.hindi_as_typed

    def lines(self) -> list[tuple[str, str]]:
        return list(zip(self.english, self.hindi, strict=True))

    def pairs(self) -> Iterator[Pair]:
        """Numbered from 0."""
        english, hindi = (language.tokenizer(tokenized=self.tokenized) for language in Language)
        for number, (source, reference) in enumerate(zip(self.english, self.hindi, strict=True)):
            yield Pair(
                number, Sentence.tokenized(source, english), Sentence.tokenized(reference, hindi)
            )


def joined(documents: Sequence[Document]) -> Document:
    """One after another, under the first one's name."""
    if len(documents) == 1:
        return documents[0]
    starts = accumulate((len(each.english) for each in documents), initial=0)
    return Document(
        documents[0].name,
        [line for each in documents for line in each.english],
        [line for each in documents for line in each.hindi],
        [line for each in documents for line in each.hindi_as_typed],
        documents[0].tokenized,
        [
            (None if at is None else start + at, decision)
            for each, start in zip(documents, starts, strict=False)
            for at, decision in each.decisions
        ],
    )
