"""Finding a Hindi meaning, as a dictionary or a rule gives it, in the reference translation."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from models.analysis.hindi.morphology import bundled_morphology
from models.analysis.hindi.syntax import PARTICLES
from models.analysis.words import INFINITIVE, Word
from models.text.keys import lookup_key
from models.text.tokens import HINDI

_INTERRUPTIONS = PARTICLES | {"तक", "क्यों", "कैसे", "-"}
_LONGEST_GAP = 3
_LENGTH_LEVELLED = str.maketrans("ीूईऊ", "िुइउ", "ं्")
# Shorter words differ by just such marks: दिन and दीन, कुल and कूल.
_SHORTEST_LOOSE = 5


class Fit(IntEnum):
    """How closely the reference's words follow a meaning, closest first."""

    EXACT = 0
    INFLECTED = 1
    LOOSE = 2
    """Another vowel length or nasal, or another form of an inflected meaning."""


class Match(Struct, frozen=True, order=True, gc=False):
    fit: Fit
    positions: tuple[int, ...]


Spellings = tuple[tuple[str, Fit], ...]


class Phrase(Struct, frozen=True):
    """A meaning made ready for many references."""

    words: tuple[Spellings, ...]
    joined: str
    """The key of the whole written as one word, as प्रधान मंत्री may be."""

    def cues(self) -> set[str]:
        """A reference that holds the phrase has one of these among its own cues."""
        return {self.joined, *(key for word in self.words[:1] for key, _ in word)}


@lru_cache(maxsize=1 << 16)
def phrase(meaning: str) -> Phrase:
    forms = HINDI.words(meaning.replace("_", " "))
    keys = [lookup_key(form) for form in forms if form != "-" or len(forms) == 1]
    return Phrase(tuple(map(_sought_as, keys)), "".join(keys))


class Reference:
    """A Hindi sentence with its analysis, indexed for the search."""

    def __init__(self, forms: Sequence[str], words: Sequence[Word]) -> None:
        self._keys = keys = [lookup_key(form) for form in forms]
        self._index: dict[str, list[tuple[int, Fit]]] = {}
        self._compounds: dict[str, list[tuple[int, ...]]] = {}
        for position, (key, word) in enumerate(zip(keys, words, strict=True)):
            for spelling, fit in _found_as(key, word.lemma, word.pos, "Poss=" in word.features):
                self._index.setdefault(spelling, []).append((position, fit))
            if position and len(key) > 2 and word.pos != "ADP":
                first = position - 2 if position > 1 and keys[position - 1] == "-" else position - 1
                if len(keys[first]) > 2:
                    self._compounds.setdefault(keys[first] + key, []).append((first, position))

    def cues(self) -> set[str]:
        return self._index.keys() | self._compounds.keys()

    def find(self, meaning: str) -> list[tuple[int, ...]]:
        """The positions of each occurrence, closest fit first, then from the left.

        A verb may be given as its infinitive or its stem. Particles that split a phrase, as in
        शुरू नहीं किया, are left out of the positions.
        """
        return [match.positions for match in self.matches(phrase(meaning))]

    def matches(self, sought: Phrase) -> list[Match]:
        if len(sought.words) == 1:
            found = [Match(fit, (at,)) for at, fit in self._places(sought.words[0]).items()]
            found += [Match(Fit.INFLECTED, at) for at in self._compounds.get(sought.joined, ())]
        elif sought.words:
            found = list(self._runs([self._places(word) for word in sought.words]))
            found += [Match(fit, (at,)) for at, fit in self._index.get(sought.joined, ())]
        else:
            return []
        found.sort()
        return found

    def _places(self, word: Spellings) -> dict[int, Fit]:
        places: dict[int, Fit] = {}
        for key, sought_fit in word:
            for position, found_fit in self._index.get(key, ()):
                fit = found_fit if found_fit > sought_fit else sought_fit
                if position not in places or fit < places[position]:
                    places[position] = fit
        return places

    def _runs(self, places: list[dict[int, Fit]]) -> Iterator[Match]:
        for start, fit in places[0].items():
            positions = [start]
            for following in places[1:]:
                position = self._next(positions[-1], following)
                if position is None:
                    break
                positions.append(position)
                fit = max(fit, following[position])
            else:
                yield Match(fit, tuple(positions))

    def _next(self, after: int, wanted: dict[int, Fit]) -> int | None:
        for position in range(after + 1, min(after + _LONGEST_GAP + 2, len(self._keys))):
            if position in wanted:
                return position
            if self._keys[position] not in _INTERRUPTIONS:
                break
        return None


@lru_cache(maxsize=1 << 16)
def _sought_as(key: str) -> Spellings:
    """A meaning that is itself inflected, as in a translation, also stands for its lemma."""
    readings = bundled_morphology().listed(key)
    bases: tuple[str, ...] = ()
    # पानी is a word of its own and no form of पाना; उसने and उन्हें are not to be exchanged.
    if readings and not any(w.pos != "VERB" and lookup_key(w.lemma) == key for w in readings):
        word = readings[0]
        possessive = "Poss=" in word.features
        if possessive or word.pos not in ("PRON", "DET"):
            bases = _bases(key, word.lemma, word.pos, possessive)[:1]
    return ((key, Fit.EXACT), *((base, Fit.LOOSE) for base in bases), *_loosely(key))


@lru_cache(maxsize=1 << 17)
def _found_as(key: str, lemma: str, pos: str, possessive: bool) -> Spellings:
    bases = _bases(key, lemma, pos, possessive)
    inflected = [(base, Fit.INFLECTED) for base in bases if base != key]
    return ((key, Fit.EXACT), *inflected, *_loosely(bases[0]))


def _bases(key: str, lemma: str, pos: str, possessive: bool) -> tuple[str, ...]:
    """The forms under which a dictionary could list the word."""
    if possessive:
        return (key[:-1] + "ा",)  # उसकी is a form of उसका, though its lemma is वह.
    base = lookup_key(lemma)
    return (base + INFINITIVE, base) if pos in ("VERB", "AUX") else (base,)


def _loosely(key: str) -> Spellings:
    if len(key) < _SHORTEST_LOOSE or key.isascii():
        return ()
    return (("~" + key.translate(_LENGTH_LEVELLED), Fit.LOOSE),)
