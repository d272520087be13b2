"""The words of a token, with all that matching needs to know of them."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from models.transliteration.bundled import vocabulary
from models.transliteration.letters import (
    english_letters,
    english_stems,
    hindi_letters,
    hindi_stems,
    spelt_out,
)
from models.transliteration.sieve import Signatures

_REMEMBERED = 1 << 17
# The full stops of U.S. stay within the word, whereas बी.बी.सी. is three words in any tokenizer.
_ENGLISH_BREAK = re.compile(r"[\s\-‐–—/_]+|(?<=\.)(?=\w\w)")
_HINDI_BREAK = re.compile(r"[\s\-‐–—/_.॰]+")
_CAPITALS = re.compile(r"[A-Z]{2,5}")
_OPENING_SYLLABLE = re.compile(r"(?:(?:S[CKMNPQT]|KN|KS|[B-DF-HJ-NP-TV-XZ])H{0,2}[LRVW]?)?[AEIOUY]")


class Word(Struct, frozen=True, gc=False):
    letters: str
    signature: int
    common: bool
    """Whether it is a function word or another that is hardly ever transliterated."""
    capitalised: bool = False
    acronym: str = ""
    """For Hindi, the Latin letters that it names."""
    initials: bool = False
    """Whether it is in capitals that cannot be said as a word: SBI, unlike SIM."""


@lru_cache(_REMEMBERED)
def english_words(text: str) -> tuple[Word, ...]:
    parts = ((english_letters(part), part) for part in _ENGLISH_BREAK.split(text))
    return tuple(
        english_word(letters, not part.islower(), _are_initials(part))
        for letters, part in parts
        if letters
    )


def _are_initials(text: str) -> bool:
    return bool(_CAPITALS.fullmatch(text) and not _OPENING_SYLLABLE.match(text))


@lru_cache(_REMEMBERED)
def hindi_words(text: str) -> tuple[Word, ...]:
    return tuple(map(hindi_word, filter(None, map(hindi_letters, _HINDI_BREAK.split(text)))))


@lru_cache(_REMEMBERED)
def english_word(letters: str, capitalised: bool = False, initials: bool = False) -> Word:
    signature = -1
    for stem in english_stems(letters):
        signature &= _signatures().english(stem)
    common = len(letters) == 1 or letters in vocabulary().common_english
    return Word(letters, signature, common, capitalised, initials=initials)


@lru_cache(_REMEMBERED)
def hindi_word(letters: str) -> Word:
    common = letters in vocabulary().common_hindi
    acronym = spelt_out(letters) or spelt_out(hindi_stems(letters)[-1])
    return Word(letters, _signatures().hindi(letters), common, acronym=acronym)


@cache
def _signatures() -> Signatures:
    return Signatures(vocabulary().sieve)
