"""Files of words to spell and of pairs to check. Each line gives one result."""

import re
from pathlib import Path

from msgspec import Struct

from models.errors import naming
from models.formats.tables import read_tables
from models.text import wx
from models.text.files import read_lines
from models.text.recognition import decode_hindi, looks_english, looks_hindi
from models.transliteration.letters import MAX_LETTERS, english_letters, hindi_letters
from models.transliteration.transliterator import MAX_WORDS, Transliterator
from models.transliteration.words import english_words

THRESHOLD = 0.5

# Anusaaraka's lookup files have `Delhi <> xillI`.
_SEPARATOR = re.compile(r"\t|<>")


class Spelt(Struct, frozen=True):
    english: str
    spellings: tuple[str, ...] = ()
    problem: str = ""


class Checked(Struct, frozen=True):
    english: str
    hindi: str
    """As the file has it, which may be in WX."""
    score: float = 0.0
    problem: str = ""

    @property
    def is_spelling(self) -> bool:
        return self.score >= THRESHOLD


def spell_file(path: Path, transliterator: Transliterator) -> list[Spelt]:
    """Spells the first column."""
    results = []
    for number, line in enumerate(read_lines(path), 1):
        english = _SEPARATOR.split(line)[0].strip()
        if english and (cause := _english_problem(english)):
            results.append(Spelt(english, problem=f"{path}, line {number}: {cause}."))
        else:
            results.append(Spelt(english, tuple(transliterator.spellings(english))))
    return results


def check_file(path: Path, transliterator: Transliterator) -> list[Checked]:
    """Checks the English column against the Hindi one, in whichever order they come."""
    rows = _pairs(path)
    with naming(path):
        decoded = decode_hindi([hindi for _, hindi in rows], [english for english, _ in rows])
    results = []
    for number, ((english, given), line) in enumerate(zip(rows, decoded, strict=True), 1):
        # One word is too little for recognition to be sure of, but this column can only be Hindi.
        hindi = line if hindi_letters(line) else wx.decode(line)
        if (english or given) and (cause := _hindi_problem(hindi) or _english_problem(english)):
            results.append(Checked(english, given, problem=f"{path}, line {number}: {cause}."))
        else:
            results.append(Checked(english, given, transliterator.score(english, hindi)))
    return results


def _pairs(path: Path) -> list[tuple[str, str]]:
    """An empty row keeps its place, unless it is at the end."""
    rows = {}
    for table in read_tables(path)[:1]:
        for number, cells in table.rows:
            english, hindi, *_ = [*_SEPARATOR.split("\t".join(cells)), ""]
            rows[number] = " ".join(english.split()), " ".join(hindi.split())
    pairs = [rows.get(number, ("", "")) for number in range(1, max(rows, default=0) + 1)]
    first, second = ([pair[side] for pair in pairs] for side in (0, 1))
    if looks_hindi(first) and looks_english(second):
        return list(zip(second, first, strict=True))
    return pairs


def _english_problem(english: str) -> str:
    if not english_letters(english):
        return "the first column has no English word"
    words = english_words(english)
    if len(words) > MAX_WORDS or any(len(word.letters) > MAX_LETTERS for word in words):
        return f"the limit is {MAX_WORDS} words of {MAX_LETTERS} letters"
    return ""


def _hindi_problem(hindi: str) -> str:
    if not hindi:
        return "a tab and a Hindi word should follow the English"
    return "" if hindi_letters(hindi) else "the second column has no word in Devanagari or WX"
