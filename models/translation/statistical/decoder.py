"""From English sentences to their options, and from those to translations."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from models.alignment.statistical.corpus import ranges, starts_of
from models.ngrams import Array
from models.translation.protocol import Phrase, Source, Translation
from models.translation.statistical import search
from models.translation.statistical.context import fitness
from models.translation.statistical.fallbacks import LEFT_OUT, Fallback, Fallbacks
from models.translation.statistical.features import OF_OPTION, OF_TABLE, Feature
from models.translation.statistical.hashing import codes, find, joined, phrase_codes
from models.translation.statistical.lookup import Matches, matches
from models.translation.statistical.model import Model
from models.translation.statistical.phrase_table import LONGEST_ENGLISH, best_of_groups
from models.translation.statistical.preordering import preorder
from models.translation.statistical.search import NO_OPTION, Automaton, Menu, Options, Paths
from models.translation.statistical.trees import NO_POSITION, Forest, forest_of
from models.translation.statistical.words import UNKNOWN, OpenVocabulary, Text, Vocabulary

_TRIED = 12
"""So many options are tried for each stretch of English."""
_OFTEN_UNLINKED = 0.2
"""A word may be left out if at least this share of its occurrences have no link."""
_WELL_KNOWN = 20


class Lookup(NamedTuple):
    """Sentences in Hindi order, and the entries of the phrase table for each stretch of them."""

    forest: Forest
    places: Array
    bonds: Array
    positions: Text
    """Where each word of the new order was written."""
    found: Matches


class Decoder:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.vocabulary = Vocabulary(model.hindi)
        self._numbers = {key: number for number, key in enumerate(model.english)}

    @cached_property
    def automata(self) -> tuple[Automaton, Automaton]:
        return search.automaton(self.model.language), search.automaton(self.model.shapes)

    def look_up(self, sources: Sequence[Source]) -> Lookup:
        forest = forest_of(sources)
        places, bonds = preorder(self.model.order, forest)
        positions = Text(forest.positions[places], forest.starts)
        return Lookup(forest, places, bonds, positions, matches(self.model.table, forest, places))

    def usual_translation(self, key: str) -> list[str]:
        """Of one word; none if the table lacks it."""
        table = self.model.table
        (entry,), (count,) = find(table.keys, phrase_codes(codes([key]), 1)[0])
        if not count:
            return []
        start, size = int(table.spans.hindi[entry]), int(table.spans.hindi_lengths[entry])
        return [self.vocabulary.forms[word] for word in table.hindi[start : start + size]]

    def familiarity(self, keys: Sequence[str]) -> tuple[Array, Array]:
        """How often the corpus has each word, and how often with no link."""
        numbers = np.array([self._numbers.get(key, -1) for key in keys])
        table, known = self.model.table, numbers >= 0
        return table.occurrences[numbers] * known, table.unlinked[numbers] * known


class Batch:
    """Some sentences with all their options, ready to be searched under any weights."""

    def __init__(self, decoder: Decoder, sources: Sequence[Source], fallbacks: Fallbacks) -> None:
        self._decoder = decoder
        self._lookup = lookup = decoder.look_up(sources)
        self.vocabulary = OpenVocabulary(decoder.vocabulary)
        self._sentences = list(pairwise(lookup.positions.starts.tolist()))
        counts, unlinked = (it[lookup.places] for it in decoder.familiarity(lookup.forest.keys))
        dropping = (unlinked + 0.1) / (counts + 1)
        offered, glossed = self._offers(sources, fallbacks, counts - unlinked)
        droppable = (dropping >= _OFTEN_UNLINKED) & (counts >= _WELL_KNOWN)
        droppable &= ~lookup.forest.content_words()[lookup.places]
        slots = lookup.positions.words == NO_POSITION
        dropping[slots] = dropping[slots].clip(_OFTEN_UNLINKED)
        offered += [
            Fallback(start, 1, (), Feature.DROPPED, LEFT_OUT)
            for start in np.flatnonzero(droppable | slots).tolist()
        ]
        self._offered = offered
        self.words, self.options = self._options()
        self._score_fallbacks(counts - unlinked, dropping)
        self._score_words(glossed)
        self._alone = np.zeros((2, len(self.options.starts)))
        texts = self.options.symbols, self.options.shapes
        for model, symbols, scores in zip(decoder.automata, texts, self._alone, strict=True):
            search.score_alone(model, symbols, self.options.bounds, scores)

    def search(self, weights: Array, noise: Array) -> Iterator[Paths]:
        options, bonds = self.options, self._lookup.bonds
        scores = options.features @ weights[:OF_OPTION]
        estimates = scores + weights[[Feature.LANGUAGE, Feature.SHAPES]] @ self._alone
        spans = options.starts * LONGEST_ENGLISH + options.lengths - 1
        best = best_of_groups(spans, estimates, _TRIED)
        bounds = starts_of(np.bincount(spans[best], minlength=len(bonds) * LONGEST_ENGLISH))
        menu = Menu(LONGEST_ENGLISH, bounds, best, scores, estimates, weights)
        for start, end in self._sentences:
            own = np.append(bonds[start:end], 0.0)
            yield search.search(start, own, options, menu, self._decoder.automata, noise)

    def translation(self, path: Array) -> Translation:
        options, phrases = self.options, []
        for option in path[path != NO_OPTION][::-1].tolist():
            start = options.starts[option]
            positions = self._lookup.positions.words[start : start + options.lengths[option]]
            english = tuple(sorted(positions[positions != NO_POSITION].tolist()))
            if option < len(self._offered):
                fallback = self._offered[option]
                phrase = Phrase(
                    english, self._forms(option), fallback.origin if fallback.hindi else LEFT_OUT
                )
            else:
                phrase = Phrase(english, self._forms(option))
            if phrase.english or phrase.hindi:
                phrases.append(phrase)
        return Translation(tuple(word for it in phrases for word in it.hindi), tuple(phrases))

    def _forms(self, option: int) -> tuple[str, ...]:
        words = self.words[slice(*self.options.bounds[option : option + 2])]
        return tuple(map(self.vocabulary.form, words.tolist()))

    def _offers(
        self, sources: Sequence[Source], fallbacks: Fallbacks, counts: Array
    ) -> tuple[list[Fallback], Array]:
        """The fallbacks, and rows of a place and a word that the gloss has for it."""
        offered, glossed = [], []
        for source, (start, end) in zip(sources, self._sentences, strict=True):
            positions = self._lookup.positions.words[start:end].tolist()
            offer = fallbacks.offer(source, positions, counts[start:end].tolist())
            offered += [Fallback(start + it.start, *it[1:]) for it in offer.fallbacks]
            glossed += [(start + at, self.vocabulary.number(word)) for at, word in offer.glossed]
        return offered, np.array(glossed, np.int64).reshape(-1, 2)

    def _options(self) -> tuple[Array, Options]:
        """The fallbacks come first."""
        model, lookup, offered = self._decoder.model, self._lookup, self._offered
        table, entries = model.table, lookup.found.entries
        sizes = table.spans.hindi_lengths[entries].astype(np.int64)
        own = [self.vocabulary.number(word) for it in offered for word in it.hindi]
        words = np.append(
            np.array(own, int), table.hindi[ranges(table.spans.hindi[entries], sizes)]
        )
        features = np.zeros((len(offered) + len(entries), OF_OPTION), np.float32)
        features[len(offered) :, :OF_TABLE] = table.scores[entries]
        features[len(offered) :, Feature.CONTEXT] = fitness(
            model.context,
            table,
            lookup.forest,
            lookup.places,
            lookup.found,
            self._decoder.vocabulary,
        )
        return words, Options(
            np.append([it.start for it in offered], lookup.found.starts),
            np.append([it.length for it in offered], table.spans.english_lengths[entries]),
            starts_of(np.append([len(it.hindi) for it in offered], sizes)),
            self.vocabulary.symbols(words),
            self.vocabulary.shapes(words),
            features,
        )

    def _score_fallbacks(self, linked: Array, dropping: Array) -> None:
        rows = np.arange(len(self._offered))
        starts, lengths = self.options.starts[rows], self.options.lengths[rows]
        kinds = np.array([it.kind for it in self._offered])
        features, dropped = self.options.features, kinds == Feature.DROPPED
        features[rows, kinds] = lengths
        content = self._lookup.forest.content_words()[self._lookup.places[starts]]
        features[rows, Feature.UNLINKED_CONTENT] = content & (
            np.diff(self.options.bounds)[rows] == 0
        )
        sums = starts_of(np.log1p(linked))
        features[rows, Feature.FAMILIARITY] = (sums[starts + lengths] - sums[starts]) * ~dropped
        features[rows, Feature.DROPPING] = np.log(dropping[starts]) * dropped

    def _score_words(self, glossed: Array) -> None:
        options, features = self.options, self.options.features
        sizes = np.diff(options.bounds)
        owners = np.repeat(np.arange(len(sizes)), sizes)
        features[:, Feature.PHRASES] = 1
        features[:, Feature.WORDS] = sizes
        flags = {Feature.NEW_WORDS: options.symbols == UNKNOWN}
        places, theirs = glossed.T
        stems = self.vocabulary.stems
        for feature, ours, wanted in (
            (Feature.AS_IN_GLOSS, self.words, theirs),
            (Feature.STEM_AS_IN_GLOSS, stems(self.words), stems(theirs)),
        ):
            # With the word in the high bits and the place in the low, a stretch is a range of keys.
            keys = np.sort((joined(0, wanted) << 24) + places)
            lows = (joined(0, ours) << 24) + options.starts[owners]
            highs = lows + options.lengths[owners]
            flags[feature] = np.searchsorted(keys, lows) < np.searchsorted(keys, highs)
        for feature, flag in flags.items():
            features[:, feature] = np.bincount(owners, flag, len(sizes))
