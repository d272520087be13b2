"""What the aligner reads from a word's letters: its stem and its sound."""

import re
from functools import lru_cache
from zlib import crc32

_CONSONANTS = {
    "k": "कखगघkqcg",
    "j": "चछजझjz",
    "t": "टठतथडढदधtd",
    "n": "णनंङञमnm",
    "p": "पफpf",
    "b": "बभb",
    "r": "रृऋr",
    "l": "लळl",
    "s": "शषसs",
}
_SKELETON = str.maketrans(
    {
        **dict.fromkeys(map(chr, range(0x900, 0x964))),
        **dict.fromkeys("aeiouyhwv'-"),
        **{letter: sound for sound, letters in _CONSONANTS.items() for letter in letters},
        "x": "ks",
    }
)
_SOFT_S = re.compile("c(?=[eiy])|t(?=i[oa])")
_SOFT_J = re.compile("t?ch|d?g(?=[eiy])|t(?=ure)")
_DOUBLED = re.compile(r"(.)(?=\1)")
_ENDING = re.compile("(?<=...)(?:ing|e[sd]?|(?<![siu])s|ly)$")
_SOUND_LENGTH = 4
# How many links a match is worth, by the number of consonants: few often match by chance.
_SOUND_WEIGHTS = [0.0, 0.0, 0.2, 1.0, 2.0]


@lru_cache(maxsize=1 << 16)
def stem(key: str, length: int) -> str:
    """Inflection is at the end in both languages. Numbers do not inflect."""
    if key[:1].isdigit():
        return key
    return (_ENDING.sub("", key) if key.isascii() else key)[:length]


@lru_cache(maxsize=1 << 16)
def sound(key: str) -> tuple[int, float]:
    """A code shared by a word and its spelling in the other script, and the weight of a match."""
    if not key[:1].isalpha():
        return crc32(key.encode()), _SOUND_WEIGHTS[-1]
    if key.isascii():
        key = _SOFT_S.sub("s", _SOFT_J.sub("j", key)).replace("gh", "")
    skeleton = _DOUBLED.sub("", key.translate(_SKELETON))[:_SOUND_LENGTH]
    return crc32(skeleton.encode()), _SOUND_WEIGHTS[len(skeleton)]
