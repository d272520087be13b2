"""Drafts for revised lines, made of the old pairs that they come from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from models.corpus.comparing import Line, matches
from models.corpus.drafts import Draft, Piece, Side, joined, reworded
from models.corpus.pair import Language, Pair
from models.text.tokens import Tokenizer


def revised_drafts(
    lines: Mapping[int, Line], heirs: Sequence[tuple[Pair, Sequence[int]]], *, tokenized: bool
) -> list[Draft]:
    """A draft for each line. `heirs` has each old pair with the lines that hold its text."""
    english, hindi = (
        _sides({row: line[side] for row, line in lines.items()}, heirs, language, tokenized)
        for side, language in enumerate(Language)
    )
    return list(map(Draft, english, hindi, strict=True))


def _sides(
    texts: Mapping[int, str],
    heirs: Sequence[tuple[Pair, Sequence[int]]],
    language: Language,
    tokenized: bool,
) -> list[Side]:
    tokenizer = language.tokenizer(tokenized=tokenized)
    pieces: dict[int, list[Piece]] = defaultdict(list)
    for pair, rows in heirs:
        forms, start = pair.side(language).forms, 0
        for row, run in groupby(_owners(forms, rows, texts, tokenizer) if rows else ()):
            end = start + len(list(run))
            pieces[row].append(Piece(pair, start, end))
            start = end
        if rows and not forms:
            pieces[rows[0]].append(Piece(pair, 0, 0))
    return [
        reworded(joined(pieces[row], language), language, text, tokenizer)
        for row, text in texts.items()
    ]


def _owners(
    forms: Sequence[str], rows: Sequence[int], texts: Mapping[int, str], tokenizer: Tokenizer
) -> list[int]:
    """The line that each token has gone to. One that is in none stays with its neighbour."""
    if len(rows) == 1:
        return [rows[0]] * len(forms)
    new = {row: tokenizer.words(texts[row]) for row in rows}
    if whole := [row for row in rows if new[row] == list(forms)]:
        return whole[:1] * len(forms)
    places = [row for row in rows for _ in new[row]]
    found = {i: places[j] for i, j in matches(forms, [w for row in rows for w in new[row]])}
    owners = [next(iter(found.values()), rows[0])]
    for at in range(len(forms)):
        owners.append(found.get(at, owners[-1]))
    return owners[1:]
