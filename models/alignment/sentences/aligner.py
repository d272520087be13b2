"""Aligning the sentences of two texts."""

from collections.abc import Sequence

import numpy as np

from models.alignment.sentences.bead import Bead
from models.alignment.sentences.clues import Bitext, read_bitext, with_lessons
from models.alignment.sentences.lattice import ENGLISH_ONLY, HINDI_ONLY, Band, Lattice
from models.alignment.sentences.moves import with_moves
from models.alignment.sentences.outline import outline
from models.alignment.sentences.second_opinion import add_second_opinion
from models.alignment.sentences.steps import ONE_TO_ONE, STEPS, USUAL_MANNER, Manner, weigh
from models.alignment.statistical.corpus import Integers
from models.encoder.location import is_installed
from models.progress import Progress

_FIRST_RADIUS = 6
_SECOND_RADIUS = 3
_USUAL_CHARACTERS = 500
"""How much aligned text it takes for its ratio of lengths to count as much as the usual one."""
_USUAL_BEADS = 100
"""Likewise for how often it joins, leaves out and swaps sentences."""


def align_sentences(
    english: Sequence[str], hindi: Sequence[str], progress: Progress, *, encoder: bool = True
) -> list[Bead]:
    """Beads in English order, with every sentence in exactly one. The Hindi is in Devanagari.

    A blank sentence is a bead of its own, unless it lies between two sentences of one bead.
    The encoder, if it is wanted and installed, is asked about the doubtful beads.
    """
    rows, columns = (
        [n for n, text in enumerate(side) if text.strip()] for side in (english, hindi)
    )
    beads = []
    if rows and columns:
        texts = [english[n] for n in rows], [hindi[n] for n in columns]
        beads = [
            Bead(_renumbered(bead.english, rows), _renumbered(bead.hindi, columns), bead.confidence)
            for bead in _align(*texts, progress, encoder)
        ]
    return _completed(beads, len(english), len(hindi))


def _align(english: list[str], hindi: list[str], progress: Progress, encoder: bool) -> list[Bead]:
    progress("Reading the sentences", 0, 0)
    bitext = read_bitext(english, hindi)
    is_short = min(len(english), len(hindi)) <= 2 * _FIRST_RADIUS
    band = Band.around(*outline(bitext), len(english) if is_short else _FIRST_RADIUS)
    lattice = weigh(bitext, band, USUAL_MANNER, "Aligning sentences", progress)
    path = lattice.best_path()
    sure = [
        (bead.english[0], bead.hindi[0])
        for bead in _beads(lattice, path)
        if len(bead.english) == len(bead.hindi) == 1 and not bead.doubtful
    ]
    manner = _manner(bitext, sure, lattice.edges.steps[path[lattice.outside_gaps(path)]])
    band = Band.around(*lattice.corners(path), _SECOND_RADIUS)
    del lattice  # Two at once would double the peak of memory.
    bitext = with_lessons(bitext, sure)
    lattice = weigh(bitext, band, manner, "Checking the alignment", progress)
    beads = _beads(lattice, lattice.best_path())
    if encoder and is_installed() and any(bead.doubtful for bead in beads):
        add_second_opinion(lattice, beads, english, hindi, progress)
        beads = _beads(lattice, lattice.best_path())
    return with_moves(beads, bitext, manner.ratio)


def _manner(bitext: Bitext, sure: list[tuple[int, int]], steps: Integers) -> Manner:
    """The usual one, moved towards what a first alignment shows."""
    english = sum(bitext.english.lengths[i] for i, _ in sure) + _USUAL_CHARACTERS
    hindi = sum(bitext.hindi.lengths[j] for _, j in sure) + USUAL_MANNER.ratio * _USUAL_CHARACTERS
    counts = np.bincount(steps, minlength=len(STEPS)) + _USUAL_BEADS * np.exp(USUAL_MANNER.odds)
    return Manner(hindi / english, np.log(counts / counts[ONE_TO_ONE]))


def _beads(lattice: Lattice, path: Integers) -> list[Bead]:
    chances, steps = lattice.chances(), lattice.edges.steps
    i, j = lattice.origins(path)
    confidences = chances[path]
    # A sentence that is left out makes the same bead wherever the other side has got to.
    for side, (step, taken) in enumerate(((ENGLISH_ONLY, i), (HINDI_ONLY, j))):
        edges = np.flatnonzero(steps == step)
        left_out = np.bincount(lattice.origins(edges)[side], chances[edges])
        confidences[steps[path] == step] = left_out[taken[steps[path] == step]]
    columns = (column.tolist() for column in (steps[path], i, j, np.minimum(confidences, 1)))
    return [
        Bead(tuple(english), tuple(hindi), confidence)
        for step, row, column, confidence in zip(*columns, strict=True)
        for english, hindi in STEPS[step].beads(row, column)
    ]


def _renumbered(sentences: tuple[int, ...], numbers: list[int]) -> tuple[int, ...]:
    return tuple(range(numbers[sentences[0]], numbers[sentences[-1]] + 1)) if sentences else ()


def _completed(beads: list[Bead], english_count: int, hindi_count: int) -> list[Bead]:
    """Gives each sentence that is in no bead one of its own, in its place."""
    english = sorted(
        set(range(english_count)).difference(*(b.english for b in beads)), reverse=True
    )
    hindi = sorted(set(range(hindi_count)).difference(*(b.hindi for b in beads)), reverse=True)
    completed = []
    for bead in [*beads, Bead((english_count,), (hindi_count,), 1.0)]:
        while english and bead.english and english[-1] < bead.english[0]:
            completed.append(Bead((english.pop(),), (), 1.0))
        while hindi and bead.hindi and hindi[-1] < bead.hindi[0]:
            completed.append(Bead((), (hindi.pop(),), 1.0))
        completed.append(bead)
    return completed[:-1]
