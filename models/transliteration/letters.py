"""Words as the model reads them: their letters, their stems and the names of Latin letters."""

import re
import unicodedata

from models.text.keys import lookup_key

DEVANAGARI = "".join(map(chr, range(0x901, 0x964)))
MAX_LETTERS = 40
"""Longer words are neither spelt nor matched."""

_NOT_ENGLISH = re.compile("[^a-z]+")
_NOT_HINDI = re.compile(f"[^{DEVANAGARI}]+")
_ENGLISH_VOWEL = str.maketrans("ॉऑ", "ाआ")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})

_ENGLISH_ENDINGS = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", "")]
_HINDI_ENDINGS = [
    *[("ियों", "ी"), ("ियां", "ी"), ("ों", ""), ("ों", "ा"), ("ें", "")],
    *[("ओं", ""), ("एं", "")],
]
_SHORTEST_STEM = 2

# The usual spelling comes first.
_LETTER_NAMES = {
    "a": "ए", "b": "बी", "c": "सी", "d": "डी", "e": "ई इ", "f": "एफ ऐफ", "g": "जी", "h": "एच ऐच",
    "i": "आई आइ आय", "j": "जे", "k": "के", "l": "एल ऐल", "m": "एम ऐम", "n": "एन ऐन", "o": "ओ",
    "p": "पी", "q": "क्यू", "r": "आर", "s": "एस ऐस", "t": "टी", "u": "यू यु", "v": "वी व्ही",
    "w": "डब्ल्यू डब्लू डबल्यू डब्लयू", "x": "एक्स", "y": "वाई वाय", "z": "जेड जैड",
}  # fmt: skip
_NAMED = {name: letter for letter, names in _LETTER_NAMES.items() for name in names.split()}
_NAME = re.compile(f"(?:{'|'.join(sorted(_NAMED, key=len, reverse=True))})(?![ा-्ं])")


def english_letters(form: str) -> str:
    """In lower case, without accents or anything else that is not a to z."""
    plain = unicodedata.normalize("NFKD", form.casefold()).translate(_UNDECOMPOSED)
    return _NOT_ENGLISH.sub("", plain)


def hindi_letters(form: str) -> str:
    """The Devanagari of the lookup key, with हॉल as हाल: either may spell "hall"."""
    return _NOT_HINDI.sub("", lookup_key(form)).replace("ॅा", "ा").translate(_ENGLISH_VOWEL)


def english_stems(letters: str) -> list[str]:
    """The word itself, then what it may be an inflection of."""
    return _stems(letters, _ENGLISH_ENDINGS)


def hindi_stems(letters: str) -> list[str]:
    return _stems(letters, _HINDI_ENDINGS)


def _stems(letters: str, endings: list[tuple[str, str]]) -> list[str]:
    return [letters] + [
        letters.removesuffix(ending) + restored
        for ending, restored in endings
        if letters.endswith(ending) and len(letters) - len(ending) >= _SHORTEST_STEM
    ]


def spell_out(letters: str) -> str:
    """बीबीसी for bbc."""
    return "".join(_LETTER_NAMES[letter].split()[0] for letter in letters)


def spelt_out(letters: str) -> str:
    """bbc for बीबीसी, and nothing for a word that is not all names of letters."""
    if not _NAME.match(letters):
        return ""
    names = _NAME.findall(letters)
    return "".join(_NAMED[name] for name in names) if "".join(names) == letters else ""
