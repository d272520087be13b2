"""Pairs cut to a size whose cells can all be held at once, and batches of such pieces."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from models.alignment.combiner.clues import placed_links
from models.analysis.words import Analysis, Word
from models.corpus.pair import Annotation, Link, Pair, Sentence
from models.resources.grid import pack, unpack
from models.resources.protocol import Evidence, Output

LONGEST_WHOLE = 150
"""In English tokens."""
_ROWS = 100
_MARGIN = 100
"""How far a Hindi word may lie from where its English window would put it."""
_BATCH_CELLS = 40_000


class Window(NamedTuple):
    evidence: Evidence
    pair: int
    """The pair's place in the batch."""
    first_english: int
    first_hindi: int


def windows(batch: Sequence[Evidence]) -> Iterator[Window]:
    """None for a pair with an empty side."""
    for at, evidence in enumerate(batch):
        height, width = _shape(evidence)
        if not (height and width):
            continue
        if height <= LONGEST_WHOLE:
            yield Window(evidence, at, 0, 0)
            continue
        for first in range(0, height, _ROWS):
            rows = range(first, min(first + _ROWS, height))
            columns = range(
                max(rows.start * width // height - _MARGIN, 0),
                min(rows.stop * width // height + _MARGIN, width),
            )
            yield Window(_cropped(evidence, rows, columns), at, rows.start, columns.start)


def batches(pieces: Iterable[Window]) -> Iterator[list[Window]]:
    batch, cells = [], 0
    for window in pieces:
        height, width = _shape(window.evidence)
        batch.append(window)
        cells += height * width
        if cells >= _BATCH_CELLS:
            yield batch
            batch, cells = [], 0
    if batch:
        yield batch


def _shape(evidence: Evidence) -> tuple[int, int]:
    return len(evidence.pair.english.forms), len(evidence.pair.hindi.forms)


def _cropped(evidence: Evidence, rows: range, columns: range) -> Evidence:
    def output(whole: Output) -> Output:
        proposals = tuple(
            replace(each, english=english, hindi=_inside(each.hindi, columns))
            for each in whole.proposals
            if (english := _inside(each.english, rows))
        )
        grid = whole.grid and pack(unpack(whole.grid, _shape(evidence))[_cut(rows), _cut(columns)])
        return Output(proposals, whole.error, grid)

    pair, analysis = evidence.pair, evidence.analysis
    links = placed_links(pair.annotation)
    annotation = Annotation(
        tuple(Link(_inside(each.english, rows), _inside(each.hindi, columns)) for each in links),
        frozenset(
            (i - rows.start, j - columns.start)
            for i, j in pair.annotation.rejected
            if i in rows and j in columns
        ),
    )
    return Evidence(
        Pair(pair.id, _part(pair.english, rows), _part(pair.hindi, columns), annotation),
        Analysis(_words(analysis.english, rows), _words(analysis.hindi, columns)),
        {name: output(whole) for name, whole in evidence.outputs.items()},
    )


def _cut(kept: range) -> slice:
    return slice(kept.start, kept.stop)


def _inside(positions: tuple[int, ...], kept: range) -> tuple[int, ...]:
    return tuple([at - kept.start for at in positions if at in kept])


def _part(sentence: Sentence, kept: range) -> Sentence:
    return Sentence.of(sentence.text, sentence.spans[_cut(kept)])


def _words(words: tuple[Word, ...], kept: range) -> tuple[Word, ...]:
    return tuple(
        replace(
            word,
            head=word.head - kept.start if word.head is not None and word.head in kept else None,
        )
        for word in words[_cut(kept)]
    )
