"""WX, the ASCII notation for Hindi that Anusaaraka's corpora, dictionaries and rules use."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import chain

import regex

from models.text.tokens import ADDRESS, COLON_FOR_VISARGA

_VIRAMA = "्"
_NUKTA = "़"
_CONSONANTS = {
    **dict(zip("kKgGfcCjJFtTdDN", "कखगघङचछजझञटठडढण", strict=True)),
    **dict(zip("wWxXnpPbBmyrlvSRsh", "तथदधनपफबभमयरलवशषसह", strict=True)),
    "lY": "ळ",
    "nY": "ऩ",
    "rY": "ऱ",
    "lYY": "ऴ",
}
# Each vowel as a letter of its own, then as the sign that follows a consonant.
_VOWELS = {
    "a": ("अ", ""),
    "A": ("आ", "ा"),
    "i": ("इ", "ि"),
    "I": ("ई", "ी"),
    "u": ("उ", "ु"),
    "U": ("ऊ", "ू"),
    "q": ("ऋ", "ृ"),
    "Q": ("ॠ", "ॄ"),
    "L": ("ऌ", "ॢ"),
    "e": ("ए", "े"),
    "E": ("ऐ", "ै"),
    "o": ("ओ", "ो"),
    "O": ("औ", "ौ"),
    "eV": ("ऎ", "ॆ"),
    "oV": ("ऒ", "ॊ"),
    "EY": ("ऍ", "ॅ"),
    "oY": ("ऑ", "ॉ"),
}
_SIGNS = {"M": "ं", "z": "ँ", "H": "ः"}

# What other converters and typists write, with the regular spelling of each.
_IRREGULAR = [
    (re.compile(pattern), regular)
    for pattern, regular in [
        (r"OY|(?<=.)aoY|^AoY", "oY"),  # dOYktara, maoYdala, AoYPa
        (r"(?<=[kKgjdDP])EY(?=[aAiIuUeo])", "Z"),  # pakadEYa
        (r"(?:(?<=.)a)?eY", "EY"),  # maeYka
        (r"([aAiIuUeEoO][Mz]?)Z", r"Z\1"),  # ladaZkA
        (r"Z(?=[Mz])", "Za"),  # PZMkSana
        (r"yY", "yZ"),
    ]
]
_CONSONANT = "|".join(sorted(_CONSONANTS, key=len, reverse=True))
_VOWEL = "|".join(sorted(_VOWELS, key=len, reverse=True))
_SYLLABLE = re.compile(f"({_CONSONANT})(Z?)({_VOWEL})?|({_VOWEL})|([MzH])")
_SYLLABLE_OR_OTHER = re.compile(f"(?:{_CONSONANT})Z?(?:{_VOWEL})?|{_VOWEL}|.")
_ALL_DEVANAGARI = re.compile("[ँ-ॣ]+")

_DOMAIN = r"(?:[A-Za-z0-9-]{1,63}+\.){1,5}(?:com|org|net|edu|gov|in)\b(?:/[!-~]*)?"
WEB_ADDRESS = f"{ADDRESS}|{_DOMAIN}"
_LATIN_WORD = r"\p{Latin}[\p{Latin}\u0300-\u036f]*+"
MARKED_WORD = rf"{_LATIN_WORD}(?:[0-9]++{_LATIN_WORD})*+(?:['’]s\b)?"
_ROMAN_PIECE = regex.compile(rf"{WEB_ADDRESS}|@(?P<marked>{MARKED_WORD})|(?P<word>{_LATIN_WORD})")
_COLON_FOR_VISARGA = regex.compile(rf"(?<!\p{{L}}|\p{{M}}){COLON_FOR_VISARGA}")

_LATIN_PIECE = regex.compile(rf"{WEB_ADDRESS}|(?P<word>{MARKED_WORD})(?=(?P<suffix>[ँ-ॣ])?)")
_VOWEL_SIGNS = "".join(sign for _, sign in _VOWELS.values())
_INHERENT_VOWEL = re.compile(f"[क-ह]{_NUKTA}?(?![{_VOWEL_SIGNS}{_NUKTA}{_VIRAMA}])")
_JOINERS = re.compile("(?<=[ँ-ॣ])[\u200c\u200d]+")
_TO_WX = str.maketrans(
    {
        **{letter: wx for wx, letter in (_CONSONANTS | _SIGNS).items()},
        **{form: wx for wx, forms in _VOWELS.items() for form in forms if form},
        **dict(zip("०१२३४५६७८९।॰ऽ", "0123456789..'", strict=True)),
        **{_NUKTA: "Z", _VIRAMA: "", "॥": "..", "ॐ": "oM", "ॲ": "EY"},
    }
)


def decode(text: str, latin: Container[str] = ()) -> str:
    """WX in Devanagari.

    `@word`, the words in `latin` and those that WX cannot spell stay in Latin letters.
    """
    chunks = text.split(" ")
    if not latin:
        return " ".join(map(_decode_chunk, chunks))
    return " ".join(
        _decode(chunk, latin)
        if any(map(latin.__contains__, _unmarked_words(chunk)))
        else _decode_chunk(chunk)
        for chunk in chunks
    )


def encode(text: str) -> str:
    """Devanagari in WX, with `@` before Latin words, ASCII digits and a full stop for the danda."""
    return " ".join(map(_encode_chunk, text.split(" ")))


def encode_symbol(phrase: str) -> str:
    """As rules and dictionaries write a meaning: with underscores between its words."""
    return encode(phrase).replace(" ", "_")


def decode_symbol(symbol: str) -> str:
    return " ".join(decode(symbol.replace("_", " ")).split())


def unmarked_words(text: str) -> list[str]:
    """The words that `decode` would read as WX: all in Latin letters but addresses and `@word`."""
    return list(chain.from_iterable(map(_unmarked_words, text.split(" "))))


@lru_cache(maxsize=1 << 17)
def _unmarked_words(chunk: str) -> tuple[str, ...]:
    if chunk.isascii() and chunk.isalpha():
        return (chunk,)
    return tuple(word for _, word in _ROMAN_PIECE.findall(chunk) if word)


@lru_cache(maxsize=1 << 17)
def _decode_chunk(chunk: str) -> str:
    return _decode_word(chunk) if chunk.isascii() and chunk.isalpha() else _decode(chunk, ())


def _decode(text: str, latin: Container[str]) -> str:
    def decode_piece(piece: regex.Match[str]) -> str:
        word = piece["word"]
        if word and word not in latin:
            return _decode_word(word)
        return piece["marked"] or piece[0]

    decoded = _ROMAN_PIECE.sub(decode_piece, text)
    if ":" in decoded and decoded != text:
        return _COLON_FOR_VISARGA.sub(lambda word: word[0][:-1] + _SIGNS["H"], decoded)
    return decoded


@lru_cache(maxsize=1 << 17)
def _decode_word(word: str) -> str:
    spelling = word
    if "Y" in word or "Z" in word:
        for irregular, regular in _IRREGULAR:
            spelling = irregular.sub(regular, spelling)
    decoded = "".join(map(_decode_piece, _SYLLABLE_OR_OTHER.findall(spelling)))
    return decoded if _ALL_DEVANAGARI.fullmatch(decoded) else word


@lru_cache(maxsize=1 << 12)
def _decode_piece(piece: str) -> str:
    return _SYLLABLE.sub(_decode_syllable, piece)


def _decode_syllable(syllable: re.Match[str]) -> str:
    consonant, nukta, vowel, lone_vowel, sign = syllable.groups()
    if consonant:
        ending = _VOWELS[vowel][1] if vowel else _VIRAMA
        return _CONSONANTS[consonant] + (nukta and _NUKTA) + ending
    return _VOWELS[lone_vowel][0] if lone_vowel else _SIGNS[sign]


@lru_cache(maxsize=1 << 17)
def _encode_chunk(chunk: str) -> str:
    marked = _LATIN_PIECE.sub(_mark_latin, unicodedata.normalize("NFC", _JOINERS.sub("", chunk)))
    return _INHERENT_VOWEL.sub(r"\g<0>a", marked).translate(_TO_WX)


def _mark_latin(piece: regex.Match[str]) -> str:
    if not piece["word"]:
        return piece[0]
    # Without the joining underscore, a Hindi suffix would be read back as part of the Latin word.
    return f"@{piece[0]}_" if piece["suffix"] else f"@{piece[0]}"
