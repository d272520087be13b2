"""New pairs made of pieces of old ones, knowing where each token came from."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from models.corpus.editing import retype
from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language, Pair, Sentence
from models.errors import SangamError
from models.text.tokens import Span, Tokenizer

Origin = tuple[int, int]
"""An old pair's id and a token's position in it."""


class Piece(Struct, frozen=True):
    """Consecutive tokens of one side of a pair."""

    pair: Pair
    start: int
    end: int

    @classmethod
    def whole(cls, pair: Pair, language: Language) -> "Piece":
        return cls(pair, 0, len(pair.side(language).ids))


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
    for piece in pieces:
        old = piece.pair.side(language)
        sources.add(piece.pair.id)
        if piece.start == piece.end:
            continue
        first = old.spans[piece.start][0] if piece.start else 0
        last = old.spans[piece.end][0] if piece.end < len(old.spans) else len(old.text)
        stretch = old.text[first:last]
        text += " " if text else ""
        shift = len(text) - (last - len(stretch.lstrip()))
        text += stretch.strip()
        for at in range(piece.start, piece.end):
            kept[piece.pair.id, at] = len(spans)
            spans.append((old.spans[at][0] + shift, old.spans[at][1] + shift))
    return Side(Sentence.of(text, tuple(spans)), frozenset(sources), kept)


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


def check_limits(new: Draft) -> None:
    for language in Language:
        sentence = new.side(language).sentence
        if len(sentence.ids) > MAX_TOKENS or len(sentence.text) > MAX_CHARACTERS:
            raise SangamError(
                f"The {language.title()} of a pair may have at most {MAX_TOKENS:,} tokens and "
                f"{MAX_CHARACTERS:,} characters."
            )
