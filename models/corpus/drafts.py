"""New pairs made of pieces of old ones, knowing where each token came from."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from models.corpus.editing import retype
from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language, Pair, Sentence
from models.text.tokens import Span, Tokenizer

Origin = tuple[int, int]
"""An old pair's id and a token's position in it."""


class Piece(Struct, frozen=True):
    """Consecutive tokens of one side of a pair."""

    pair: Pair
    start: int
    end: int

    @classmethod
    def whole(cls, pair: Pair, language: Language) -> Piece:
        return cls(pair, 0, len(pair.side(language).ids))

    def span(self, language: Language) -> Span:
        """With the invisible characters beside its tokens, but no white space at either end."""
        side = self.pair.side(language)
        if self.start == self.end:
            return 0, 0
        first = side.spans[self.start][0] if self.start else 0
        last = side.spans[self.end][0] if self.end < len(side.spans) else len(side.text)
        stretch = side.text[first:last]
        return last - len(stretch.lstrip()), first + len(stretch.rstrip())

    def text(self, language: Language) -> str:
        return self.pair.side(language).text[slice(*self.span(language))]


class Side(Struct, frozen=True):
    sentence: Sentence
    sources: frozenset[int]
    """The old pairs that gave it a piece, even an empty one."""
    kept: Mapping[Origin, int]
    reworded: Mapping[Origin, tuple[int, ...]] = {}
    """For each token that is gone, those that stand in its place."""


class Draft(Struct, frozen=True):
    english: Side
    hindi: Side

    def side(self, language: Language) -> Side:
        return self.english if language is Language.ENGLISH else self.hindi

    @property
    def sources(self) -> frozenset[int]:
        return self.english.sources | self.hindi.sources


def joined(pieces: Iterable[Piece], language: Language) -> Side:
    """The pieces with a space between them, and their tokens as they were."""
    text = ""
    spans: list[Span] = []
    kept, sources = {}, set()
    for piece in _coalesced(pieces):
        old, (first, last) = piece.pair.side(language), piece.span(language)
        sources.add(piece.pair.id)
        text += " " if text and first < last else ""
        shift = len(text) - first
        text += old.text[first:last]
        for at in range(piece.start, piece.end):
            kept[piece.pair.id, at] = len(spans)
            spans.append((old.spans[at][0] + shift, old.spans[at][1] + shift))
    return Side(Sentence.of(text, tuple(spans)), frozenset(sources), kept)


def _coalesced(pieces: Iterable[Piece]) -> list[Piece]:
    """Pieces that were neighbours keep what lay between them."""
    whole: list[Piece] = []
    for piece in pieces:
        if whole and (whole[-1].pair.id, whole[-1].end) == (piece.pair.id, piece.start):
            whole[-1] = Piece(piece.pair, whole[-1].start, piece.end)
        else:
            whole.append(piece)
    return whole


def reworded(side: Side, language: Language, text: str, tokenizer: Tokenizer) -> Side:
    """As an edit of the text would leave it."""
    if text == side.sentence.text:
        return side
    if not side.kept:
        return Side(Sentence.tokenized(text, tokenizer), side.sources, {})
    edit = retype(side.sentence, language, text, tokenizer)
    now_at = {token: position for position, token in enumerate(edit.ids)}
    return Side(
        Sentence.of(text, edit.spans),
        side.sources,
        {origin: now_at[at] for origin, at in side.kept.items() if at in now_at},
        {
            origin: tuple(now_at[token] for token in edit.successors[at])
            for origin, at in side.kept.items()
            if at not in now_at
        },
    )


def draft(english: Sequence[Piece], hindi: Sequence[Piece]) -> Draft:
    return Draft(joined(english, Language.ENGLISH), joined(hindi, Language.HINDI))


def within_limits(new: Draft) -> bool:
    return all(
        len(side.sentence.ids) <= MAX_TOKENS and len(side.sentence.text) <= MAX_CHARACTERS
        for side in (new.english, new.hindi)
    )
