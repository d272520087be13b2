"""The scripts in which Hindi can be shown and typed. Sangam itself works in Devanagari."""

import copy
import re
import unicodedata
from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache, partial

import regex

from models.text import wx


class Script(Enum):
    DEVANAGARI = "Devanagari"
    WX = "WX"
    IAST = "IAST"
    ITRANS = "ITRANS"


# The library's schemes are made for Sanskrit. These are the signs that Hindi needs besides,
# as ISO 15919 and ITRANS 5.3 write them.
_HINDI_SIGNS: dict[Script, dict[str, dict[str, object]]] = {
    Script.IAST: {
        "vowels": {"ऑ": "ô", "ऍ": "ê"},
        "vowel_marks": {"ॉ": "ô", "ॅ": "ê"},
        "yogavaahas": {"ँ": "m̐"},
    },
    Script.ITRANS: {
        "vowels": {"ऑ": "A.c", "ऍ": "e.c"},
        "vowel_marks": {"ॉ": "A.c", "ॅ": "e.c"},
        "alternates": {"A.c": ["aa.c"]},
    },
}
# Keeps apart what would be read as one letter: the two vowels of गइ from the one of गै.
_SEPARATOR = {Script.IAST: ":", Script.ITRANS: "_"}
_DIGRAPH = "(?<=[अक-ह़])(?=[इउ])|(?<=[कगचजटडतदपब]्)(?=ह)"
_DOUBLED_VOWEL = "(?<=[अक-ह़])(?=अ)|(?<=[इि])(?=इ)|(?<=[उु])(?=उ)|(?<=[एे])(?=ए)|(?<=[ओो])(?=ओ)"
_AMBIGUOUS_JOIN = {
    Script.IAST: re.compile(_DIGRAPH),
    Script.ITRANS: re.compile(f"{_DIGRAPH}|{_DOUBLED_VOWEL}|(?<=स्)(?=ह)"),
}
_DEVANAGARI_RUN = re.compile("[\u0900-\u097f][\u0900-\u097f\u200c\u200d]*")
_LEVELLED = str.maketrans({"\u200c": "", "\u200d": "", "॰": "."}) | str.maketrans("ॲऎऒॆॊ", "ऍएओेो")
_LATE_NUKTA = re.compile("([ा-ौ])़")
_STRAY_NUKTA = re.compile("(?<![कखगजडढफय])़")
_LEFT_OVER = re.compile("[\u0900-\u097f]")
_ROMAN_WORD = {
    Script.IAST: r"\p{Latin}(?:[\p{Latin}\u0300-\u036f]|(?<=a):(?=[iu])|:(?=h))*+",
    Script.ITRANS: r"(?:[A-Za-z]|\.D|~[Nn]|(?<=[A-Za-z])(?:\^|\.[Ncnma]|_(?=h))"
    r"|(?<=a)_(?=[aiu])|(?<=i)_(?=i)|(?<=u)_(?=u)|(?<=e)_(?=e)|(?<=o)_(?=o))++",
}
_ROMAN_PIECE = {
    script: regex.compile(rf"{wx.WEB_ADDRESS}|@(?P<marked>{wx.MARKED_WORD})|(?P<word>{word}|\|\|?)")
    for script, word in _ROMAN_WORD.items()
}
_ACRONYM = re.compile("[A-Z]{2,}s?")
_ITRANS_IN_CAPITALS = re.compile("(?:[TD]?[AIU]M?)+|OM")  # AI is आई, and TUTI is टूटी.


def show(text: str, script: Script) -> str:
    """Devanagari text in another script. Latin words stay as they are; WX marks them with `@`."""
    if script is Script.DEVANAGARI:
        return text
    if script is Script.WX:
        return wx.encode(text)
    return _DEVANAGARI_RUN.sub(lambda run: _romanise(run[0], script), text)


def typed(text: str, script: Script) -> str:
    """What was typed in `script`, in Devanagari. `@word` keeps a word in Latin letters."""
    if script is Script.DEVANAGARI:
        return text
    if script is Script.WX:
        return wx.decode(text)
    return _ROMAN_PIECE[script].sub(partial(_read_piece, script=script), text)


@lru_cache(maxsize=1 << 16)
def _romanise(run: str, script: Script) -> str:
    letters = unicodedata.normalize("NFD", run.translate(_LEVELLED))
    parts = _AMBIGUOUS_JOIN[script].split(_STRAY_NUKTA.sub("", _LATE_NUKTA.sub(r"़\1", letters)))
    to_roman, _ = _converters(script)
    # What is left has no Roman sign: a Vedic accent, or a letter of another language.
    return _SEPARATOR[script].join(_LEFT_OVER.sub("", to_roman(part)) for part in parts)


def _read_piece(piece: regex.Match[str], script: Script) -> str:
    word = piece["word"]
    if not word or _is_acronym(word, script):
        return piece["marked"] or piece[0]
    spelling = unicodedata.normalize("NFC", word.lower() if script is Script.IAST else word)
    _, from_roman = _converters(script)
    hindi = "".join(map(from_roman, spelling.split(_SEPARATOR[script])))
    return unicodedata.normalize("NFC", hindi) if _DEVANAGARI_RUN.fullmatch(hindi) else word


def _is_acronym(word: str, script: Script) -> bool:
    if script is Script.ITRANS and _ITRANS_IN_CAPITALS.fullmatch(word):
        return False
    return bool(_ACRONYM.fullmatch(word))


@cache
def _converters(script: Script) -> tuple[Callable[[str], str], Callable[[str], str]]:
    """The library's transliteration to and from a Roman scheme, extended for Hindi."""
    from indic_transliteration import sanscript

    devanagari = sanscript.SCHEMES[sanscript.DEVANAGARI]
    roman = copy.deepcopy(sanscript.SCHEMES[script.value.lower()])
    for group, signs in _HINDI_SIGNS[script].items():
        roman[group].update(signs)
    roman["yogavaahas"].pop("ꣳ", None)  # A Vedic sign that would claim the candrabindu's m̐.
    return (
        partial(sanscript.transliterate, scheme_map=sanscript.SchemeMap(devanagari, roman)),
        partial(sanscript.transliterate, scheme_map=sanscript.SchemeMap(roman, devanagari)),
    )
