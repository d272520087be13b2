"""Moving the boundaries between pairs. A *cut* is the position of the first token after it."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise

from models.corpus.drafts import Draft, Piece, draft
from models.corpus.pair import Language, Pair, Sentence
from models.errors import SangamError
from models.text.sentences import sentence_spans

_Pieces = Mapping[Language, Sequence[Piece]]


def sentence_cuts(side: Sentence, language: Language) -> list[int]:
    """Where each sentence but the first begins."""
    starts = [start for start, _ in side.spans]
    cuts = {bisect_left(starts, start) for start, _ in sentence_spans(side.text, language)}
    return sorted(cuts - {0, len(starts)})


def word_cuts(side: Sentence, language: Language) -> list[int]:
    """Where each word but the first begins. Punctuation stays with the word that it touches."""
    spaced = {
        at + 1
        for at, ((_, end), (start, _)) in enumerate(pairwise(side.spans))
        if any(map(str.isspace, side.text[end:start]))
    }
    return sorted(spaced.union(sentence_cuts(side, language)))


def sentences(pair: Pair, language: Language) -> list[Piece]:
    side = pair.side(language)
    edges = [0, *sentence_cuts(side, language), len(side.ids)] if side.ids else []
    return [Piece(pair, start, end) for start, end in pairwise(edges)]


def split(pair: Pair, cuts: Mapping[Language, int]) -> list[Draft]:
    """A side with no cut is cut after its first sentence."""
    upper, lower = {}, {}
    for language in Language:
        end = len(pair.side(language).ids)
        cut = cuts.get(language, [*sentence_cuts(pair.side(language), language), end][0])
        upper[language], lower[language] = [Piece(pair, 0, cut)], [Piece(pair, cut, end)]
    drafts = _drafts(upper, lower)
    if len(drafts) < 2:
        raise SangamError("There is no second sentence here: place the cut with ← or → first.")
    return drafts


def merge(upper: Pair, lower: Pair) -> list[Draft]:
    return [draft(*([Piece.whole(each, side) for each in (upper, lower)] for side in Language))]


def shift_up(upper: Pair | None, lower: Pair, language: Language, cut: int | None) -> list[Draft]:
    """Moves what is before the cut, or else the first sentence, to the pair above or a new one."""
    end = len(lower.side(language).ids)
    cut = [*sentence_cuts(lower.side(language), language), end][0] if cut is None else cut
    above, below = _whole(upper), _whole(lower)
    above[language].append(_moving(Piece(lower, 0, cut), language))
    below[language] = [Piece(lower, cut, end)]
    return _drafts(above, below)


def shift_down(upper: Pair, lower: Pair | None, language: Language, cut: int | None) -> list[Draft]:
    """Moves what is after the cut, or else the last sentence, to the pair below or a new one."""
    end = len(upper.side(language).ids)
    cut = [0, *sentence_cuts(upper.side(language), language)][-1] if cut is None else cut
    above, below = _whole(upper), _whole(lower)
    above[language] = [Piece(upper, 0, cut)]
    below[language].insert(0, _moving(Piece(upper, cut, end), language))
    return _drafts(above, below)


def swap(upper: Pair, lower: Pair, language: Language) -> list[Draft]:
    above, below = _whole(upper), _whole(lower)
    above[language], below[language] = below[language], above[language]
    return _drafts(above, below)


def _whole(pair: Pair | None) -> dict[Language, list[Piece]]:
    return {language: [Piece.whole(pair, language)] if pair else [] for language in Language}


def _moving(piece: Piece, language: Language) -> Piece:
    if piece.start == piece.end:
        raise SangamError(f"There is no {language.title()} here to move.")
    return piece


def _drafts(upper: _Pieces, lower: _Pieces) -> list[Draft]:
    """A pair that is left with no words goes, and the other inherits its note."""
    both = [draft(each[Language.ENGLISH], each[Language.HINDI]) for each in (upper, lower)]
    if all(each.english.kept or each.hindi.kept for each in both):
        return both
    return [draft(*([*upper[language], *lower[language]] for language in Language))]
