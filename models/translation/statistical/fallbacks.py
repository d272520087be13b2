"""Translations from beyond the phrase table: the lexicon, the dictionary and transliteration."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from models.gloss import choice
from models.gloss.choice import Choice, Dictionaries
from models.gloss.transfer import Group, transfer
from models.gloss.tree import build_tree
from models.lexicon.bundled import meanings
from models.lexicon.lookup import FUNCTION_TAGS
from models.resources.protocol import Knowledge
from models.text.keys import lookup_key
from models.text.tokens import HINDI
from models.translation.protocol import Source
from models.translation.statistical.features import Feature
from models.translation.statistical.phrase_table import LONGEST_ENGLISH
from models.translation.statistical.trees import NO_POSITION
from models.transliteration.transliterator import bundled_transliterator

LEXICON, DICTIONARY, TRANSLITERATION, COPIED = "lexicon", "dictionary", "transliteration", "copied"
BY_PARTS, LEFT_OUT = "part by part", "left out"

_ORIGINS = {
    choice.TRANSLITERATION: TRANSLITERATION,
    BY_PARTS: BY_PARTS,
    choice.DICTIONARY: DICTIONARY,
    choice.UNTRANSLATED: COPIED,
}
_RARE = 5
"""A word that the corpus has less often gets its other senses and its spelling as options too."""
_SENSES = 3


class Fallback(NamedTuple):
    start: int
    """In the new order."""
    length: int
    hindi: Sequence[str]
    kind: Feature
    origin: str


class Offer(NamedTuple):
    """For one sentence."""

    fallbacks: list[Fallback]
    """There is one for each word by itself, but none for a slot."""
    glossed: list[tuple[int, str]]
    """Each Hindi word of the gloss, with each place that it stands for."""


class Fallbacks:
    def __init__(self, knowledge: Knowledge, usual: Callable[[str], list[str]]) -> None:
        """`usual` gives the table's best translation of a word, if it has any."""
        self.knowledge, self._usual = knowledge, usual
        self._dictionaries = Dictionaries(
            knowledge.lexicon, knowledge.dictionaries, knowledge.glossary
        )

    def offer(self, source: Source, positions: Sequence[int], counts: Sequence[int]) -> Offer:
        """The last two say for each place where its word was written, and how well it is known."""
        choices = self._dictionaries.choose(source.english, source.words)
        choices = [self._completed(it, source) for it in choices]
        sentence = _Sentence(positions, choices)
        for group in transfer(build_tree(source.english, source.words, choices), ()):
            sentence.add(group)
        fallbacks = sentence.fallbacks
        alone = {it.start for it in fallbacks if it.length == 1}
        for place, at in enumerate(positions):
            if at == NO_POSITION:
                continue
            origin = sentence.origin([at])
            if counts[place] < _RARE and origin != LEXICON:
                fallbacks += _alternatives(source, at, place)
            if place not in alone:
                fallbacks.append(sentence.by_itself(at, source))
        return Offer(fallbacks, sentence.glossed)

    def _completed(self, chosen: Choice, source: Source) -> Choice:
        """The gloss leaves a common word that it does not know in English, for all to see."""
        if chosen.origin != choice.UNTRANSLATED:
            return chosen
        form = source.english[chosen.head]
        parts = form.split("-")
        if len(parts) > 1 and any(known := [self._usual(lookup_key(it)) for it in parts]):
            hindi = (own or _spellings(it, 1) or [it] for it, own in zip(parts, known, strict=True))
            return replace(chosen, hindi=" ".join(chain.from_iterable(hindi)), origin=BY_PARTS)
        for spelling in _spellings(form, 1):
            return replace(chosen, hindi=spelling, origin=choice.TRANSLITERATION)
        return chosen


class _Sentence:
    """The parts of the gloss as options, wherever their words are together in the new order."""

    def __init__(self, positions: Sequence[int], choices: Sequence[Choice]) -> None:
        self._positions = positions
        self._places = {at: place for place, at in enumerate(positions)}
        self._choices = {at: it for it in choices for at in it.english}
        self.fallbacks: list[Fallback] = []
        self.glossed: list[tuple[int, str]] = []

    def add(self, group: Group) -> None:
        last = None
        for part in group:
            hindi = HINDI.words(part.hindi)
            places = sorted([self._places[at] for at in part.english])
            if places:
                last = places[-1]
                self._add(places, hindi, self.origin(part.english))
            elif last is not None and self._positions[last + 1 : last + 2] == [NO_POSITION]:
                places = [last + 1]
                self._add(places, hindi, DICTIONARY)
            self.glossed += [(place, word) for place in places for word in hindi]

    def _add(self, places: list[int], hindi: list[str], origin: str) -> None:
        start, length = places[0], places[-1] - places[0] + 1
        between = (it for it in range(start, start + length) if it not in places)
        if length <= LONGEST_ENGLISH and all(self._positions[it] == NO_POSITION for it in between):
            self.fallbacks.append(Fallback(start, length, hindi, Feature.GLOSSED, origin))

    def origin(self, english: Sequence[int]) -> str:
        """Of the meanings of these words, the most particular."""
        found = [
            _ORIGINS.get(self._choices[at].origin, LEXICON) for at in english if at in self._choices
        ]
        return min(found, key=[LEXICON, *_ORIGINS.values()].index, default=COPIED)

    def by_itself(self, at: int, source: Source) -> Fallback:
        """Of words that share a meaning, the head takes it."""
        own = self._choices.get(at) or Choice((at,), at, source.english[at], "")
        hindi = HINDI.words(own.hindi) if own.head == at else []
        return Fallback(self._places[at], 1, hindi, Feature.OTHER_SENSE, self.origin([at]))


def _spellings(form: str, count: int) -> list[str]:
    """None for a code or an address, which is to be copied."""
    is_word = form.replace("-", "").replace("'", "").replace("’", "").isalpha()
    return bundled_transliterator().spellings(form, count) if is_word else []


def _alternatives(source: Source, at: int, place: int) -> Iterator[Fallback]:
    form, word = source.english[at], source.words[at]
    if word.pos in FUNCTION_TAGS:
        return
    senses = [it.hindi for it in meanings(word.lemma) if it.pos == word.pos]
    for sense in senses[:_SENSES]:
        yield Fallback(place, 1, HINDI.words(sense), Feature.OTHER_SENSE, DICTIONARY)
    if word.pos == "PROPN" or (word.pos == "NOUN" and not senses):
        for spelling in _spellings(form, 2):
            yield Fallback(place, 1, HINDI.words(spelling), Feature.TRANSLITERATED, TRANSLITERATION)
    if not form.isalpha() or form.isupper():
        yield Fallback(place, 1, [form], Feature.COPIED, COPIED)
