"""Links for a pair, from the entries of the phrase table whose two sides it has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import ranges
from models.ngrams import Array
from models.resources.protocol import Proposal
from models.translation.protocol import Example
from models.translation.statistical.decoder import Decoder
from models.translation.statistical.features import Feature
from models.translation.statistical.hashing import find, joined
from models.translation.statistical.lookup import Matches
from models.translation.statistical.phrase_table import PhraseTable
from models.translation.statistical.trees import NO_POSITION
from models.translation.statistical.words import Text

_LEAST_SCORE = 0.02
_NEARNESS = 2.0
"""What it costs, in log probability, to lie at opposite ends of the two sentences."""
_LENGTH_COST = 1.0
"""For each English word, so that short phrases speak first. A Hindi word earns half as much."""


class _Candidates(NamedTuple):
    """Entries, each with a place on either side at which it occurs."""

    entries: Array
    starts: Array
    targets: Array


def links_of(decoder: Decoder, examples: Sequence[Example]) -> Iterator[tuple[Proposal, ...]]:
    """Likeliest first, each entry links those of its words that are still free."""
    table, lookup = decoder.model.table, decoder.look_up(examples)
    english, hindi = lookup.positions, decoder.vocabulary.text([it.hindi for it in examples])
    entries, starts, targets = _occurring(table, lookup.found, english, hindi)
    lengths, sizes = table.spans.english_lengths[entries], table.spans.hindi_lengths[entries]
    features = table.scores[entries].astype(float)
    odds = features[:, [Feature.ENGLISH_GIVEN_HINDI, Feature.HINDI_GIVEN_ENGLISH]].mean(axis=1)
    tight = features[:, [Feature.UNLINKED_ENGLISH, Feature.UNLINKED_HINDI]].sum(axis=1) < 0.5
    apart = np.abs(english.shares()[starts] - hindi.shares()[targets])
    order = np.argsort(_NEARNESS * apart + _LENGTH_COST * (lengths - sizes / 2) - odds)
    best = order[(tight & (odds > np.log(_LEAST_SCORE)))[order]]

    links: list[list[Proposal]] = [[] for _ in examples]
    english_taken: set[int] = set()
    hindi_taken: set[int] = set()
    positions, hindi_positions = english.words.tolist(), hindi.positions().tolist()
    columns = english.sentences()[starts], starts, lengths, targets, sizes, np.exp(odds)
    for pair, start, length, target, size, score in zip(
        *(it[best].tolist() for it in columns), strict=True
    ):
        places = [at for at in range(start, start + length) if at not in english_taken]
        free = [at for at in range(target, target + size) if at not in hindi_taken]
        words = sorted([positions[at] for at in places if positions[at] != NO_POSITION])
        # A phrase that is taken on one side only has been met at another place.
        if words and free and (len(places) == length) == (len(free) == size):
            english_taken.update(places)
            hindi_taken.update(free)
            linked = tuple([hindi_positions[at] for at in free])
            links[pair].append(Proposal(tuple(words), linked, round(score, 3)))
    return (tuple(sorted(each, key=lambda link: link.english)) for each in links)


def _occurring(table: PhraseTable, found: Matches, english: Text, hindi: Text) -> _Candidates:
    keys = joined(joined(0, hindi.sentences()), hindi.words)
    order = np.argsort(keys, kind="stable")
    openings = table.hindi[table.spans.hindi[found.entries]]
    sought = joined(joined(0, english.sentences()[found.starts]), openings)
    firsts, counts = find(keys[order], sought)
    entries, starts = (np.repeat(it, counts) for it in found)
    targets = order[ranges(firsts, counts)]
    sizes = table.spans.hindi_lengths[entries].astype(np.int64)
    wanted = table.hindi[ranges(table.spans.hindi[entries], sizes)]
    differing = wanted != hindi.words.take(ranges(targets, sizes), mode="clip")
    wrong = np.bincount(np.repeat(np.arange(len(sizes)), sizes), differing, len(sizes))
    whole = (wrong == 0) & (sizes <= hindi.room()[targets])
    return _Candidates(entries[whole], starts[whole], targets[whole])
