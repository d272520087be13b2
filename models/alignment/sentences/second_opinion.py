"""The encoder's opinion of the stretches around doubtful beads."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from models.alignment.sentences.bead import Bead
from models.alignment.sentences.evidence import by_sentence, runs
from models.alignment.sentences.lattice import Lattice
from models.alignment.sentences.steps import ONE_TO_ONE, STEPS
from models.alignment.statistical.corpus import Floats, Integers, starts_of
from models.corpus.pair import MAX_CHARACTERS, MAX_TOKENS, Language
from models.encoder.runtime import installed_runtime
from models.progress import Progress
from models.resources.grid import softmaxes

_MOST_BEADS = 12
"""In one stretch: its tokens are compared each with each."""
_ALWAYS_READ = 400
_SHARE_READ = 0.1
"""Of a long text's sentences. The encoder is a hundred times slower than all the rest."""
_UNEXPLAINED = 0.4
"""The weight of a token's having no counterpart."""
_WEIGHT = 0.15


class _Stretch(NamedTuple):
    english: range
    hindi: range
    doubt: float


def add_second_opinion(
    lattice: Lattice,
    beads: Sequence[Bead],
    english: Sequence[str],
    hindi: Sequence[str],
    progress: Progress,
) -> None:
    """Changes the odds of the lattice's edges near the doubtful beads, the most doubtful first."""
    stretches = sorted(_stretches(beads), key=lambda stretch: -stretch.doubt)
    sizes = np.cumsum([len(stretch.english) + len(stretch.hindi) for stretch in stretches])
    count = int(np.sum(sizes <= _ALWAYS_READ + _SHARE_READ * (len(english) + len(hindi))))
    for done, (rows, columns, _) in enumerate(stretches[:count]):
        progress("Asking the encoder about doubtful sentences", done, count)
        likeness = _Likeness([english[i] for i in rows], [hindi[j] for j in columns])
        odds = cache(likeness.odds)
        edges = lattice.within(rows, columns)
        for number, step in enumerate(STEPS[ONE_TO_ONE:], ONE_TO_ONE):
            if len(taking := edges[lattice.edges.steps[edges] == number]):
                i, j = lattice.origins(taking)
                lattice.edges.odds[taking] += step.evidence(odds, i - rows.start, j - columns.start)


def _stretches(beads: Sequence[Bead]) -> list[_Stretch]:
    """Runs of doubtful beads, with the bead before and the bead after."""
    near = np.convolve([bead.doubtful for bead in beads], np.ones(3))[1:-1] > 0
    stretches = []
    for is_near, numbers in groupby(range(len(beads)), near.__getitem__):
        run = [beads[number] for number in numbers] if is_near else []
        for start in range(0, len(run), _MOST_BEADS):
            part = run[start : start + _MOST_BEADS]
            rows = [i for bead in part for i in bead.english]
            columns = [j for bead in part for j in bead.hindi]
            if rows and columns:
                english, hindi = (range(min(side), max(side) + 1) for side in (rows, columns))
                doubt = 1 - min(bead.confidence for bead in part)
                stretches.append(_Stretch(english, hindi, doubt))
    return stretches


class _Likeness:
    """How far each token of English sentences and each of Hindi ones choose each other."""

    def __init__(self, english: Sequence[str], hindi: Sequence[str]) -> None:
        tokens = [
            language.tokenizer().words(sentence[:MAX_CHARACTERS])[:MAX_TOKENS] or ["."]
            for language, side in ((Language.ENGLISH, english), (Language.HINDI, hindi))
            for sentence in side
        ]
        vectors = installed_runtime().word_vectors(tokens)
        cosines = np.vstack(vectors[: len(english)]) @ np.vstack(vectors[len(english) :]).T
        self._grid = np.sqrt(np.multiply(*softmaxes(cosines)))
        sizes = np.array(list(map(len, tokens)))
        self._rows, self._columns = map(starts_of, np.split(sizes, [len(english)]))

    def odds(self, english: int, hindi: int) -> Floats:
        """Of the beads with so many sentences a side, by their first English and Hindi ones."""
        of_hindi = _found(self._grid, self._rows, english, self._columns)
        of_english = _found(self._grid.T, self._columns, hindi, self._rows)
        return _WEIGHT * (runs(of_hindi, hindi).T + runs(of_english, english))


def _found(grid: Floats, rows: Integers, length: int, columns: Integers) -> Floats:
    """The odds of each column sentence's tokens having their matches in each run of row sentences.

    By chance, a run would hold as large a share of a token's matches as it has of the tokens.
    """
    matches = runs(np.add.reduceat(grid, rows[:-1]), length)
    by_chance = np.outer(runs(np.diff(rows) / rows[-1], length), grid.sum(axis=0))
    odds = np.log((_UNEXPLAINED + matches) / (_UNEXPLAINED + by_chance))
    return by_sentence(odds.T, columns)
