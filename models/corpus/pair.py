"""A sentence pair with its tokens."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Self

from msgspec import Struct

from models.analysis.words import Analysis, Word
from models.errors import SangamError
from models.text.tokens import ENGLISH, HINDI, WHITE_SPACE, Span, Tokenizer

Positions = tuple[int, ...]

MAX_TOKENS = 2_000
MAX_CHARACTERS = 30_000


class Language(StrEnum):
    ENGLISH = "english"
    HINDI = "hindi"

    @property
    def other(self) -> Language:
        return Language.HINDI if self is Language.ENGLISH else Language.ENGLISH

    def tokenizer(self, *, tokenized: bool = False) -> Tokenizer:
        if tokenized:
            return WHITE_SPACE
        return ENGLISH if self is Language.ENGLISH else HINDI

    def words(self, analysis: Analysis) -> tuple[Word, ...]:
        return analysis.english if self is Language.ENGLISH else analysis.hindi


def check_length(text: str, tokenizer: Tokenizer) -> None:
    """Refuses a sentence past the limits."""
    if len(text) > MAX_CHARACTERS:
        raise SangamError(
            f"the sentence has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}."
        )
    if len(text) > MAX_TOKENS and (count := len(tokenizer.words(text))) > MAX_TOKENS:
        raise SangamError(f"the sentence has {count:,} tokens, and the limit is {MAX_TOKENS:,}.")


class Sentence(Struct, frozen=True, gc=False):
    """One side of a pair.

    A token's id is its position at import, or a random number if an edit made it, so that two
    people's edits never give different words one id. Everything outside the store speaks of
    tokens by position.
    """

    text: str
    spans: tuple[Span, ...]
    ids: tuple[int, ...]
    forms: tuple[str, ...]

    @classmethod
    def of(cls, text: str, spans: tuple[Span, ...], ids: tuple[int, ...] | None = None) -> Self:
        forms = tuple([text[start:end] for start, end in spans])
        return cls(text, spans, tuple(range(len(spans))) if ids is None else ids, forms)

    @classmethod
    def tokenized(cls, text: str, tokenizer: Tokenizer) -> Self:
        return cls.of(text, tuple(tokenizer.spans(text)))

    def phrase(self, positions: tuple[int, ...]) -> str:
        return " ".join([self.forms[position] for position in positions])


class Link(Struct, frozen=True, order=True, gc=False):
    """A group of English tokens with a group of Hindi tokens, by position, in rising order.

    An empty side says that the other has no counterpart.
    """

    english: tuple[int, ...]
    hindi: tuple[int, ...]

    def cells(self) -> list[tuple[int, int]]:
        return [(english, hindi) for english in self.english for hindi in self.hindi]

    def side(self, language: Language) -> tuple[int, ...]:
        return self.english if language is Language.ENGLISH else self.hindi


class WordCorrection(Struct, frozen=True, omit_defaults=True, gc=False):
    """The parts of a token's analysis that the linguist has set; the rest is the analyser's."""

    language: Language
    token: int
    lemma: str | None = None
    pos: str | None = None
    relation: str | None = None
    head: int | None = None
    """Goes with `relation`; none for the root."""


class Outside(Struct, frozen=True):
    """What another system made of the pair."""

    cells: tuple[tuple[int, int], ...]
    translation: str


class Keyed(Struct, frozen=True, gc=False):
    """Hindi tokens with the key of a mention: their own, or their antecedent's."""

    hindi: tuple[int, ...]
    key: str | None
    flagged: bool = False
    """Whether the words have changed since."""


class Coreference(Struct, frozen=True):
    """A pair's part in the chains that the linguist has decided."""

    mentions: tuple[Keyed, ...] = ()
    references: tuple[Keyed, ...] = ()
    """With no key where there is no antecedent."""
    rejected: tuple[Keyed, ...] = ()


class Annotation(Struct, frozen=True):
    """What the decisions in force say about a pair."""

    links: tuple[Link, ...] = ()
    rejected: frozenset[tuple[int, int]] = frozenset()
    """English and Hindi positions that do not go together."""
    flagged: tuple[Link, ...] = ()
    """What a text edit left of confirmed links: kept, but to be checked again."""
    corrections: tuple[tuple[Link, str], ...] = ()
    """Where the reference is wrong, with the meaning intended."""
    bad_pair: bool = False
    note: str = ""
    in_bulk: frozenset[Link] = frozenset()
    """Those of the links that were accepted for their confidence, unseen."""
    guessed: tuple[Link, ...] = ()
    """No decision: what the last round was sure of. Only pairs on their way to a fit have any."""
    words: tuple[WordCorrection, ...] = ()
    imported_words: Mapping[Language, tuple[Word, ...]] = {}
    imported_facts: tuple[tuple[str | int, ...], ...] = ()
    outside: Mapping[str, Outside] = {}
    coreference: Coreference = Coreference()
    disputed: tuple[Link, ...] = ()
    """The words of each group of links on which annotators differ. Those links are not here."""
    in_dispute: bool = False
    """Over links, over the text, or over whether the pair is bad."""


class Pair(Struct, frozen=True):
    id: int
    english: Sentence
    hindi: Sentence
    annotation: Annotation = Annotation()

    def side(self, language: Language) -> Sentence:
        return self.english if language is Language.ENGLISH else self.hindi
