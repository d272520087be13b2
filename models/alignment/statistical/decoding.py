"""From posteriors to links."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import Flags, Floats, Integers, ranges
from models.alignment.statistical.inference import Cells, Inference
from models.alignment.statistical.model import Model
from models.alignment.statistical.parallel import in_order
from models.alignment.statistical.text import Text
from models.progress import Progress

_THRESHOLD = 0.3
_CAUTION = 1.8
"""How fast the threshold rises for English words that seldom have a link, such as articles."""
_AGREEMENT = 0.45
"""The weight of the two posteriors' geometric mean, beside their arithmetic mean."""
_INDEPENDENT = 0.6
"""An auxiliary with a link this good does not join its neighbour."""


class Links(NamedTuple):
    """The links of a chunk of pairs, in rising order, by position in the pair."""

    starts: Integers
    english: Integers
    hindi: Integers
    scores: Floats
    cells: Cells
    """What the links were chosen from."""


class _Groups:
    """Runs of tokens that share their links."""

    def __init__(self, joins_previous: Flags, sentence_starts: Integers) -> None:
        opens = np.append(~joins_previous, True)
        opens[sentence_starts] = True
        self.of_tokens = np.cumsum(opens) - 1
        self._starts = np.flatnonzero(opens)

    def members(self, groups: Integers) -> tuple[Integers, Integers]:
        """The tokens of the groups, end to end, and how many each group has."""
        sizes = self._starts[groups + 1] - self._starts[groups]
        return ranges(self._starts[groups], sizes), sizes


def decode(inference: Inference, text: Text, progress: Progress) -> Iterator[Links]:
    model = inference.model
    thresholds = np.maximum(_THRESHOLD, _CAUTION * (1 - model.english.link_rates()))

    def links(chunk: range) -> Links:
        return _links(inference.cells(text, chunk), model, thresholds)

    return in_order(links, text.corpus.chunks(), "Aligning", progress)


def cell_scores(cells: Cells) -> Floats:
    """The two directions' posteriors as one."""
    scores: Floats = _AGREEMENT * np.sqrt(cells.of_english * cells.of_hindi)
    scores += (1 - _AGREEMENT) * (cells.of_english + cells.of_hindi) / 2
    return scores


def _links(cells: Cells, model: Model, thresholds: Floats) -> Links:
    english_tokens, hindi_tokens = cells.english_tokens, cells.hindi_tokens
    scores = cell_scores(cells)
    kept = scores > thresholds[english_tokens.stems[cells.english]]
    english, hindi, scores = cells.english[kept], cells.hindi[kept], scores[kept]

    # Auxiliaries come before their verb in English and after it in Hindi.
    joins_next = model.english.auxiliaries[english_tokens.stems]
    joins_previous = model.hindi.auxiliaries[hindi_tokens.stems]
    good = scores > _INDEPENDENT
    joins_next[english[good & ~joins_previous[hindi]]] = False
    joins_previous[hindi[good]] = False
    english_groups = _Groups(np.roll(joins_next, 1), english_tokens.starts)
    hindi_groups = _Groups(joins_previous, hindi_tokens.starts)

    best = np.zeros(len(english_groups.of_tokens), np.float32)
    np.maximum.at(best, english_groups.of_tokens[english], scores)
    english, sizes = english_groups.members(english_groups.of_tokens[english])
    english, hindi = _distinct(english, np.repeat(hindi_groups.of_tokens[hindi], sizes))
    hindi, sizes = hindi_groups.members(hindi)
    english = np.repeat(english, sizes)

    starts = np.searchsorted(english, english_tokens.starts)
    return Links(
        starts,
        english - np.repeat(english_tokens.starts[:-1], np.diff(starts)),
        hindi - np.repeat(hindi_tokens.starts[:-1], np.diff(starts)),
        np.minimum(best[english_groups.of_tokens[english]], 1),
        cells,
    )


def _distinct(english: Integers, hindi: Integers) -> tuple[Integers, Integers]:
    keys = np.sort(english << 32 | hindi)
    return np.divmod(keys[np.diff(keys, prepend=-1) > 0], 1 << 32)
