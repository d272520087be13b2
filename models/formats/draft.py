"""What a reader has found in the files, and the checks that make a document of it."""

from collections.abc import Sequence

from msgspec import Struct

from models.corpus.decisions import Decision
from models.corpus.document import Document
from models.corpus.pair import MAX_TOKENS, Language, check_length
from models.errors import SangamError, naming
from models.text.recognition import decode_hindi

Brought = list[tuple[int | None, Decision]]
"""Decisions, each with its pair's number."""


class TooLong(SangamError):
    """A line past the limits of a sentence, which may well be running text."""


class Side(Struct, frozen=True):
    """One language's text as typed, and where each line of it came from."""

    file: str
    place: str
    """What a line's number follows in a message."""
    numbers: Sequence[int]
    lines: Sequence[str]

    @classmethod
    def of_lines(cls, file: object, lines: Sequence[str], numbers: Sequence[int] = ()) -> Side:
        return cls(str(file), f"{file}, line", numbers or range(1, len(lines) + 1), lines)

    def check_lengths(self, language: Language, tokenized: bool) -> None:
        tokenizer = language.tokenizer(tokenized=tokenized)
        for number, line in zip(self.numbers, self.lines, strict=True):
            if len(line) > MAX_TOKENS:
                try:
                    check_length(line, tokenizer)
                except SangamError as error:
                    raise TooLong(f"{self.place} {number}: {error}") from error

    def decoded(self, english: Sequence[str]) -> list[str]:
        with naming(self.file):
            return decode_hindi(self.lines, english)


class Columns(Struct, frozen=True):
    """Which of a table's columns were read, counted from 0."""

    titles: tuple[str, ...]
    english: int
    hindi: int

    def summary(self) -> str:
        english, hindi = self.titles[self.english], self.titles[self.hindi]
        return f"The English is column “{english}” and the Hindi is column “{hindi}”."


class Reading(Struct, frozen=True):
    """Documents, with what was understood on the way to them."""

    format: str
    documents: Sequence[Document]
    warnings: Sequence[str] = ()
    columns: Columns | None = None
    numbers: Sequence[int] = ()
    """Those that the files give their sentences, by which a file of links names them."""


def checked_document(name: str, english: Side, hindi: Side, tokenized: bool) -> Document:
    """Hindi in WX is decoded."""
    if not any(map(str.strip, english.lines)) and not any(map(str.strip, hindi.lines)):
        raise no_sentences(english.file)
    english.check_lengths(Language.ENGLISH, tokenized)
    hindi.check_lengths(Language.HINDI, tokenized)
    decoded = hindi.decoded(english.lines)
    if decoded != hindi.lines:
        Side(hindi.file, hindi.place, hindi.numbers, decoded).check_lengths(
            Language.HINDI, tokenized
        )
    return Document(name, english.lines, decoded, hindi.lines, tokenized)


def no_sentences(file: object) -> SangamError:
    return SangamError(f"{file}: there are no sentences in this file.")
