"""Extracts every phrase pair that agrees with the links, and scores it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import ranges, starts_of
from models.ngrams import Array, discounts
from models.translation.statistical.bitext import Cells
from models.translation.statistical.features import OF_TABLE, UNTUNED, Feature
from models.translation.statistical.hashing import find, phrase_codes
from models.translation.statistical.words import Text

LONGEST_ENGLISH, LONGEST_HINDI = 6, 7
STEPS = 5
"""How many times `extract` calls back."""

_LOOSE_ENDS = 2
"""A phrase takes in up to so many Hindi words with no link, at either end."""
TRANSLATIONS = 20
"""So many are kept for each English phrase."""


class Spans(NamedTuple):
    """Phrase pairs, by a place in the text at which each occurs."""

    english: Array
    english_lengths: Array
    hindi: Array
    hindi_lengths: Array


class PhraseTable(NamedTuple):
    keys: Array
    """The code of each entry's English, rising. One phrase's translations are best first."""
    spans: Spans
    scores: Array
    """A row of features for each entry."""
    english: Array
    """The texts that the spans point into."""
    hindi: Array
    occurrences: Array
    """For each English word, how often it occurs, and how often with no link."""
    unlinked: Array


class Side(NamedTuple):
    text: Text
    codes: Array
    """One for each word of the text."""
    stems: Array


def extract(
    english: Side, hindi: Side, cells: Cells, content: Array, step: Callable[[], None]
) -> PhraseTable:
    """`content` says which English words carry meaning."""
    spans = consistent_spans(english.text, hindi.text, cells)
    step()
    sources = phrase_codes(english.codes, LONGEST_ENGLISH)
    keys, source = _numbered(sources[spans.english_lengths - 1, spans.english])
    targets = phrase_codes(hindi.codes, LONGEST_HINDI)
    _, target = _numbered(targets[spans.hindi_lengths - 1, spans.hindi])
    step()
    _, first, entry, counts = np.unique_all(source << 32 | target)
    scores = np.zeros((len(first), OF_TABLE), np.float32)
    step()
    for feature, side, values in _of_words(english, hindi, cells, content):
        starts, lengths = spans[:2] if side is english else spans[2:]
        sums = starts_of(values)
        scores[:, feature] = np.bincount(entry, sums[starts + lengths] - sums[starts]) / counts
    step()
    places = np.unique_all(spans.english * LONGEST_ENGLISH + spans.english_lengths).indices
    fits = np.arange(LONGEST_ENGLISH)[:, None] < english.text.room()
    coherence = np.bincount(source[places]) / find(np.sort(sources[fits]), keys)[1]
    source, target = source[first], target[first]
    scores[:, Feature.COHERENCE] = np.log(coherence)[source]
    scores[:, Feature.ENGLISH_GIVEN_HINDI] = np.log(_smoothed(counts, source, target))
    scores[:, Feature.HINDI_GIVEN_ENGLISH] = np.log(_smoothed(counts, target, source))
    scores[:, Feature.RARITY] = 1 / counts
    step()
    # To lose a word's meaning on the evidence of one pair is nearly always to copy a missed link.
    kept = np.flatnonzero((counts > 1) | (scores[:, Feature.UNLINKED_CONTENT] == 0))
    kept = kept[best_of_groups(source[kept], scores[kept] @ UNTUNED[:OF_TABLE], TRANSLATIONS)]
    types = (np.int32, np.int8) * 2
    words = english.text.words
    return PhraseTable(
        keys[source[kept]],
        Spans(*(it[first[kept]].astype(kind) for it, kind in zip(spans, types, strict=True))),
        scores[kept].astype(np.float16),
        words,
        hindi.text.words,
        np.bincount(words),
        np.bincount(words, _unlinked(cells.english, len(words))),
    )


def best_of_groups(groups: Array, scores: Array, count: int) -> Array:
    """The indexes of each group's best few, group by group and best first."""
    apart = 2.0 * float(np.abs(scores).max(initial=0)) + 1
    order = np.argsort(groups * apart - scores)  # Several times as fast as sorting by two keys.
    sizes = np.bincount(groups)
    best: Array = order[ranges(starts_of(sizes)[:-1], sizes.clip(max=count))]
    return best


def _numbered(keys: Array) -> tuple[Array, Array]:
    return np.unique(keys, return_inverse=True)


def _unlinked(linked: Array, size: int) -> Array:
    flags: Array = np.bincount(linked, minlength=size) == 0
    return flags


def consistent_spans(english: Text, hindi: Text, cells: Cells) -> Spans:
    """Och and Ney's phrases: at least one link inside, and none from inside to outside."""
    size, hindi_size = len(english.words), len(hindi.words)
    firsts, lasts = np.full(size, hindi_size), np.full(size, -1)
    np.minimum.at(firsts, cells.english, cells.hindi)
    np.maximum.at(lasts, cells.english, cells.hindi)
    english_cells = starts_of(np.bincount(cells.english, minlength=size))
    hindi_cells = starts_of(np.bincount(cells.hindi, minlength=hindi_size))
    room, hindi_room, hindi_positions = english.room(), hindi.room(), hindi.positions()
    found = []
    lows, highs = firsts, lasts
    for length in range(1, LONGEST_ENGLISH + 1):
        lows = np.minimum(lows, np.roll(firsts, 1 - length))
        highs = np.maximum(highs, np.roll(lasts, 1 - length))
        at = np.flatnonzero((room >= length) & (highs >= 0) & (highs - lows < LONGEST_HINDI))
        inside = english_cells[at + length] - english_cells[at]
        for left, right in np.ndindex(_LOOSE_ENDS + 1, _LOOSE_ENDS + 1):
            start, end = lows[at] - left, highs[at] + 1 + right
            fits = (hindi_positions[lows[at]] >= left) & (hindi_room[highs[at]] > right)
            fits &= end - start <= LONGEST_HINDI
            fits &= hindi_cells.take(end, mode="clip") - hindi_cells[start] == inside
            found.append((at[fits], np.full(fits.sum(), length), start[fits], (end - start)[fits]))
    return Spans(*map(np.concatenate, zip(*found, strict=True)))


def _of_words(
    english: Side, hindi: Side, cells: Cells, content: Array
) -> list[tuple[Feature, Side, Array]]:
    """The features that are sums over a phrase's words."""
    lone_english = _unlinked(cells.english, len(english.codes))
    lone_hindi = _unlinked(cells.hindi, len(hindi.codes))
    of_words = _lexical(english.codes, hindi.codes, cells)
    of_stems = _lexical(english.stems, hindi.stems, cells)
    return [
        (Feature.LEXICAL_ENGLISH, english, of_words[0]),
        (Feature.LEXICAL_HINDI, hindi, of_words[1]),
        (Feature.STEM_ENGLISH, english, of_stems[0]),
        (Feature.STEM_HINDI, hindi, of_stems[1]),
        (Feature.UNLINKED_ENGLISH, english, lone_english),
        (Feature.UNLINKED_HINDI, hindi, lone_hindi),
        (Feature.UNLINKED_CONTENT, english, lone_english & content),
    ]


def _lexical(english: Array, hindi: Array, cells: Cells) -> list[Array]:
    """Koehn's lexical weight of each word of either text, given the words that it is linked with.

    A phrase holds all the links of its words, so a word's weight is the same in every phrase.
    """
    # A word with no link is linked with an empty word, which is put after the text.
    english, hindi = (np.append(_numbered(it)[1] + 1, 0) for it in (english, hindi))
    lone_english = np.flatnonzero(_unlinked(cells.english, len(english) - 1))
    lone_hindi = np.flatnonzero(_unlinked(cells.hindi, len(hindi) - 1))
    sources = np.concatenate(
        [cells.english, lone_english, np.full(len(lone_hindi), len(english) - 1)]
    )
    targets = np.concatenate([cells.hindi, np.full(len(lone_english), len(hindi) - 1), lone_hindi])
    pairs, entry, counts = np.unique(
        english[sources] << 32 | hindi[targets], return_inverse=True, return_counts=True
    )
    source, target = np.divmod(pairs, 1 << 32)
    weights = []
    for text, places, word, given in (
        (english, sources, source, target),
        (hindi, targets, target, source),
    ):
        sums = np.bincount(places, _smoothed(counts, word, given)[entry])[: len(text) - 1]
        weights.append(np.log(sums / np.bincount(places)[: len(text) - 1]))
    return weights


def _smoothed(counts: Array, outcomes: Array, givens: Array) -> Array:
    """Conditional probabilities with Kneser-Ney smoothing: what was seen once is far from sure."""
    taken = discounts(counts)
    variety = np.bincount(outcomes) / max(len(outcomes), 1)
    spared = np.bincount(givens, taken)[givens] * variety[outcomes]
    probabilities: Array = (counts - taken + spared) / np.bincount(givens, counts)[givens]
    return probabilities
