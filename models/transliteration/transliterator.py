"""Spells and checks words and names: the model, with acronyms, endings and what was learnt."""

import heapq
import math
import re
from functools import cache, lru_cache
from itertools import product

import regex

from models.text.keys import lookup_key
from models.transliteration.bundled import model, vocabulary
from models.transliteration.letters import (
    english_letters,
    english_stems,
    hindi_letters,
    hindi_stems,
    spell_out,
)
from models.transliteration.memory import Memory
from models.transliteration.model import Reading
from models.transliteration.words import english_word, english_words, hindi_word, hindi_words

MAX_WORDS = 20
"""A longer line is no name, and is neither spelt nor matched."""

# All odds are natural logarithms.
_ACRONYM_ODDS = 8.0
_USUAL_ODDS = 5.0
_CONFIRMED_ODDS = 12.0
_BOTH_COMMON_ODDS = -6.0
_ENDING_COST = 1.5
# The other words of a name match, so this one is no longer one candidate among many.
IN_COMPANY = 2.5

_BEAM_PER_SPELLING = 3
_NARROWEST_BEAM = 8
_KNOWN_WORD_WEIGHT = 8.0
_ACRONYM = re.compile(r"[A-Z]|[A-Z]{2,5}s?|(?:[A-Za-z]\.)+|[b-df-hj-np-tv-xz]+|[B-DF-HJ-NP-TV-XZ]+")
_LATIN_WORD = regex.compile(r"((?:\p{Latin}\.){2,}|\p{Latin}[\p{Latin}\p{M}'’]*)")
_NUMBER = re.compile(r"\d+")


def probability(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


class Transliterator:
    def __init__(self, memory: Memory | None = None) -> None:
        self.memory = memory or Memory()
        self.odds = lru_cache(1 << 18)(self._odds)
        self._word_spellings = lru_cache(1 << 16)(self._spell_word)

    def score(self, english: str, hindi: str) -> float:
        """The probability that the Hindi spells the English, be it a word or a longer name."""
        words = english_words(english)
        sources = [word.letters for word in words]
        targets = [word.letters for word in hindi_words(hindi)]
        if not (0 < len(sources) <= MAX_WORDS and 0 < len(targets) <= MAX_WORDS):
            return 0.0
        if _NUMBER.findall(english) != _NUMBER.findall(lookup_key(hindi)):
            return 0.0

        def part(i: int, e: int, j: int, h: int) -> float:
            initials = e == i + 1 and words[i].initials
            return self.odds("".join(sources[i:e]), "".join(targets[j:h]), initials)

        @cache
        def weakest(i: int, j: int) -> float:
            """The odds of the worst part, in the best pairing of the words from here on."""
            if i == len(sources) or j == len(targets):
                return math.inf if (i, j) == (len(sources), len(targets)) else -math.inf
            # Where the words pair off, a long part that fits must not carry one that does not.
            longest = 1 if len(sources) == len(targets) else MAX_WORDS
            ends = {(end, j + 1) for end in range(i + 1, min(i + longest, len(sources)) + 1)}
            ends |= {(i + 1, end) for end in range(j + 1, min(j + longest, len(targets)) + 1)}
            return max(min(part(i, e, j, h), weakest(e, h)) for e, h in ends)

        several = min(len(sources), len(targets)) > 1
        return probability(weakest(0, 0) + several * IN_COMPANY)

    def spellings(self, english: str, count: int = 5) -> list[str]:
        """The best first. Digits, spaces and punctuation stay as they are."""
        parts = _LATIN_WORD.split(english)
        if not 0 < len(parts) // 2 <= MAX_WORDS:
            return []
        best = [(1.0, parts[0])]
        for word, gap in zip(parts[1::2], parts[2::2], strict=True):
            longer = (
                (weight * share, start + spelling + gap)
                for weight, start in best
                for spelling, share in self._word_spellings(word, count)
            )
            best = heapq.nlargest(count, longer)
        return [spelling for _, spelling in best]

    def is_confirmed(self, english: str, hindi: str) -> bool:
        return not self.memory.confirmed.isdisjoint(_stem_pairs(english, hindi))

    def _odds(self, english: str, hindi: str, initials: bool = False) -> float:
        """That the Hindi letters spell the English ones, with or without their endings."""
        if (english, hindi) in self.memory.rejected:
            return -math.inf
        source, target = english_word(english), hindi_word(hindi)
        if self.memory.confirmed and self.is_confirmed(english, hindi):
            return _CONFIRMED_ODDS
        if target.acronym in (english, english.removesuffix("s") or english):
            return _ACRONYM_ODDS
        if initials:  # Only the names of its letters will do: SBI is not सभी.
            return -math.inf
        if source.common and target.common:
            return _BOTH_COMMON_ODDS
        # Two well-known words are not misspelt: Ramesh is no slip for राजेश.
        both_known = english in vocabulary().english and hindi in vocabulary().hindi
        reading = Reading.STRICT if both_known else Reading.LENIENT
        best = model().odds(english, hindi, reading)
        if hindi == hindi_letters(vocabulary().usual.get(english, "")):
            best = max(best, _USUAL_ODDS)
        for pair in _stem_pairs(english, hindi)[1:]:
            if best < _ACRONYM_ODDS:
                best = max(best, model().odds(*pair, reading) - _ENDING_COST)
        return best

    def _spell_word(self, word: str, count: int) -> list[tuple[str, float]]:
        """Spellings with weights, of which the model's best has 1."""
        letters = english_letters(word)
        beam = max(_NARROWEST_BEAM, _BEAM_PER_SPELLING * count)
        known = vocabulary().hindi
        # Variants with one lookup key pool their probability, under the likeliest of them.
        masses: dict[str, float] = {}
        forms: dict[str, str] = {}
        found = model().spellings(letters, beam)
        for form in sorted(found, key=found.__getitem__, reverse=True):
            key = hindi_letters(form)
            forms.setdefault(key, form)
            masses[key] = masses.get(key, 0) + found[form] * _KNOWN_WORD_WEIGHT ** (key in known)
        best = max(masses, key=masses.__getitem__, default="")
        weights = {key: mass / masses[best] for key, mass in masses.items()}
        if _ACRONYM.fullmatch(word):
            # NASA is said as a word, and so is DELHI.
            is_said = len(letters) > 3 and "." not in word and best in known
            spelt = spell_out(english_letters(word.removesuffix("s")))
            forms[spelt], weights[spelt] = spelt, 0.9 if is_said else 2.0
        for table, weight in ((vocabulary().usual, 1.5), (self.memory.spellings, 4.0)):
            if form := table.get(letters, ""):
                forms[hindi_letters(form)], weights[hindi_letters(form)] = form, weight
        return [
            (forms[key], weight)
            for key, weight in weights.items()
            if (letters, key) not in self.memory.rejected
        ]


def _stem_pairs(english: str, hindi: str) -> list[tuple[str, str]]:
    return list(product(english_stems(english), hindi_stems(hindi)))


@cache
def bundled_transliterator() -> Transliterator:
    """With nothing learnt from a project."""
    return Transliterator()
