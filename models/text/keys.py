"""Lookup keys: one for all the spellings of a word. The text itself is never changed."""

import re
import unicodedata
from functools import lru_cache

_LEVELLED = str.maketrans(
    {
        **dict.fromkeys("\u093c\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"),
        **dict(zip("०१२३४५६७८९", "0123456789", strict=True)),
        **dict(zip("ँऩऱऴ", "ंनरळ", strict=True)),
        **dict(zip("‘’“”–—॰", "''\"\"--.", strict=True)),
    }
)
# Spellings of one sound, most of them a look-alike put together from other keys.
_VARIANTS = {"ॅं": "ं", "अा": "आ", "अो": "ओ", "अौ": "औ", "एे": "ऐ", "श्रृ": "शृ", "त्त्व": "त्व"}
_VARIANT = re.compile("|".join(_VARIANTS))
# डॉक्टर is डाक्टर, but in a short word the English vowel tells words apart: हॉल and हाल.
_ENGLISH_VOWEL = str.maketrans("ॉऑ", "ाआ")
_LONG_WORD = re.compile("(?:[^अ-ह]*+[अ-ह]){3}")
# न् and म् are written for the class nasal before any stop but their own kind: पन्डित, अन्क.
_CLASS_NASAL = re.compile("ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[क-घच-झट-ढत-धशस])|म्(?=[प-भ])")
# The glide is optional after a vowel: गये and गए, नयी and नई.
_GLIDE = re.compile("(?<=[अ-हा-ौ])य([ेी])")
_GLIDE_VOWEL = {"े": "ए", "ी": "ई"}
_COLON_FOR_VISARGA = re.compile("(?<=[अ-ौ]):")
_STOPS = frozenset(["।", "|", "॥"])


@lru_cache(maxsize=1 << 18)
def lookup_key(form: str) -> str:
    """The key of a token in either language."""
    if form in _STOPS:
        return "."
    if form.isascii():
        return form.lower()
    key = unicodedata.normalize("NFKC", form).casefold().translate(_LEVELLED)
    key = _VARIANT.sub(lambda match: _VARIANTS[match[0]], key)
    if "्" in key:
        key = _CLASS_NASAL.sub("ं", key)
    if "य" in key:
        key = _GLIDE.sub(lambda match: _GLIDE_VOWEL[match[1]], key)
    if ("ॉ" in key or "ऑ" in key) and _LONG_WORD.match(key):
        key = key.translate(_ENGLISH_VOWEL)
    if ":" in key:
        key = _COLON_FOR_VISARGA.sub("ः", key)
    return key


def term_key(term: str) -> str:
    """The key of a word or a phrase."""
    return " ".join(map(lookup_key, term.split()))


def keys_of(words: str) -> frozenset[str]:
    """Of a list with spaces between its words."""
    return frozenset(map(lookup_key, words.split()))
