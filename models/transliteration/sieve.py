"""A test, one AND of two integers, that spares the model nearly all unrelated pairs.

A word's signature has bits for the sounds that it has, and for those of the other script that it
cannot account for. The bits that two signatures share are the words' conflicts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from msgspec import Struct

from models.transliteration.letters import DEVANAGARI, hindi_letters

_MIN_SHARE = 0.01
_BIT = {letter: 1 << at for at, letter in enumerate(ascii_lowercase + DEVANAGARI)}


def _bits(letters: str) -> int:
    return sum(_BIT[letter] for letter in letters)


# The consonants that are seldom silent and seldom a mere glide.
ENGLISH_SOUNDS = _bits("bcdfjklmnpqrstvxz")
HINDI_SOUNDS = _bits("कखगघचछजझटठडढणतथदधनपफबभमरलशषस")
WRONG_OPENING = 1 << len(_BIT)
"""Conflicts come to this or more when the two words cannot begin alike."""


class Sieve(Struct, frozen=True):
    sources: dict[str, str]
    """For each Devanagari character, the letters that give it."""
    openings: dict[str, str]
    """For a word's first letter or two, the characters with which its spelling may begin."""


def learn_sieve(cuts: Iterable[Sequence[str]]) -> Sieve:
    """From words cut into graphones."""
    sources: dict[str, Counter[str]] = {}
    openings: dict[str, Counter[str]] = {}
    for cut in filter(None, cuts):
        for graphone in cut:
            for character in hindi_letters(graphone):
                sources.setdefault(character, Counter())[graphone[0]] += 1
        for letters in (cut[0][0], cut[0][0] + cut[1][0]):
            openings.setdefault(letters, Counter())[hindi_letters("".join(cut))[0]] += 1
    return Sieve(_usual(sources), _usual(openings))


def _usual(table: dict[str, Counter[str]]) -> dict[str, str]:
    return {
        key: "".join(sorted(each for each, n in counts.items() if n >= _MIN_SHARE * counts.total()))
        for key, counts in sorted(table.items())
    }


class Signatures:
    def __init__(self, sieve: Sieve) -> None:
        self._given: dict[str, int] = {}
        for character, letters in sieve.sources.items():
            self._given[character] = _bits(letters)
            for letter in letters:
                self._given[letter] = self._given.get(letter, 0) | _BIT[character]
        self._openings = {letters: _bits(first) for letters, first in sieve.openings.items()}

    def english(self, letters: str) -> int:
        openings = self._openings.get(letters[0], 0) | self._openings.get(letters[:2], 0)
        barred = (WRONG_OPENING - 1) & ~openings
        return self._sounds(letters, ENGLISH_SOUNDS, HINDI_SOUNDS) | barred * WRONG_OPENING

    def hindi(self, letters: str) -> int:
        opening = _BIT[letters[0]]
        return self._sounds(letters, HINDI_SOUNDS, ENGLISH_SOUNDS) | opening * WRONG_OPENING

    def _sounds(self, letters: str, own: int, other: int) -> int:
        had = given = 0
        for letter in letters:
            had |= _BIT[letter]
            given |= self._given.get(letter, 0)
        return (had & own) | (other & ~given)
