"""Telling what the Hindi side of a file is written in, and decoding it where that is WX."""

import math
import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import islice

from models.errors import SangamError
from models.text import wx
from models.text.spelling import Spelling, is_hindi_word, likelihoods
from models.text.tokens import has_letter

_Decode = Callable[[str, str], str]
"""Takes a Hindi line and its English."""

_SAMPLE_LINES = 300
_SAMPLE_LINE_LENGTH = 1000
_SAMPLE_WORDS = 1000
# With less Devanagari than this, the other lines decide what the side is written in.
_DEVANAGARI_SHARE = 0.2
# A copied line of more words than this is a sentence left in English, not a name or a label.
_FEW_WORDS = 4

# All odds are natural logarithms. Where a few words fit several spellings, as rAma does, the one
# that Sangam's users have wins, and those that are seldom used for Hindi lose.
_PRIORS = {Spelling.WX: 2.0, Spelling.HARVARD_KYOTO: -2.0, Spelling.SLP1: -4.0}
# What one line needs to be decoded: in a side that is WX, in a mixed one, in a Devanagari one.
_AMONG_WX = -15.0
_AMONG_BOTH = -3.0
_AMONG_DEVANAGARI = 6.0
# What a word needs to be read as WX when it is not shaped like WX.
_AGAINST_ENGLISH = -5.0
# What a side needs to be called Hindi when it may as well be the English one.
_RATHER_THAN_ENGLISH = 4.0

_DEVANAGARI_LETTER = re.compile("[ऄ-हक़-ॡ]")
_INNER_CAPITAL = re.compile(".[A-Z]")
_REGULAR_WX = re.compile("(?=.*[a-z])[^LQ]*[aAiIuUqeEoOMzHY]")
_SYLLABLES_IN_CAPITALS = re.compile("(?:[KGCJTDNWXPBSR]?[AIUEO][MH]?)+")
_VOWEL = re.compile("[aAiIuUqeEoO]")
_SIGNS = "MHzZY"
"""No WX word begins with one, but Modi and Hindi do."""
_CLINGING_MARK = re.compile(r"[^\W\d][.,?!;] ")
_LONE_MARK = re.compile(r" [.,?!;](?= )")
_LOST_WORD = re.compile(r"[?\ufffd]{2}")
_ARTICLE_OR_PRONOUN = re.compile(r"(?:^|[.?!:\"“‘(])\W{0,3}A(?= \w)|\bI(?=['’]| [a-z]|\?)")

_CONVERT = "convert it to Unicode Devanagari and import it again"
_ROMAN_SCHEME = f"the Hindi is in a Roman scheme such as IAST or ITRANS, not in WX; {_CONVERT}."
_REFUSALS = {
    Spelling.ENGLISH: "the Hindi side looks like English; "
    "check which file or column holds the Hindi, and give it second.",
    Spelling.CASUAL: "the Hindi is casually romanised, which is not WX and does not say "
    f"which letters are meant; {_CONVERT}.",
    Spelling.IAST: _ROMAN_SCHEME,
    Spelling.ITRANS: _ROMAN_SCHEME,
    Spelling.HARVARD_KYOTO: _ROMAN_SCHEME,
    Spelling.SLP1: _ROMAN_SCHEME,
    Spelling.KRUTI_DEV: f"the Hindi is typed in a legacy font such as Kruti Dev; {_CONVERT}.",
    Spelling.UNKNOWN: "the Hindi is neither Devanagari nor WX, and may be in a legacy font "
    f"or a garbled encoding; {_CONVERT}.",
}


def decode_hindi(
    hindi: Sequence[str], english: Sequence[str], *, assume_wx: bool = False
) -> list[str]:
    """A file's Hindi lines in Devanagari. Raises SangamError if they are neither that nor WX."""
    lines = list(hindi)
    _refuse_lost_letters(lines)
    others = [
        (index, line, english[index] if index < len(english) else "")
        for index, line in enumerate(lines)
        if not _DEVANAGARI_LETTER.search(line) and has_letter(line)
    ]
    if not others:
        return lines
    needed = -math.inf
    if not assume_wx:
        sample = [(line[:_SAMPLE_LINE_LENGTH], source) for _, line, source in _spread(others)]
        needed = _odds_needed(sample, mostly_devanagari=_is_mostly_devanagari(lines))
    decode: _Decode = partial(_decode_line, needed=needed)
    if needed <= _AMONG_WX:
        decode = _PlainLines(lines, english, decode).decode
    for index, line, source in others:
        lines[index] = decode(line, source)
    return lines


def looks_hindi(lines: Sequence[str]) -> bool:
    """Whether the lines are in Devanagari or WX, some Latin words and lines aside."""
    if _is_mostly_devanagari(lines):
        return True
    words = _sample_words(lines)
    if not words or _likeliest(words) is not Spelling.WX:
        return False
    return _against_english(*words) > _RATHER_THAN_ENGLISH


def looks_english(lines: Sequence[str]) -> bool:
    words = _sample_words(lines)
    return bool(words) and _likeliest(words) is Spelling.ENGLISH


def has_devanagari(text: str) -> bool:
    return bool(_DEVANAGARI_LETTER.search(text))


def looks_tokenized(lines: Sequence[str]) -> bool:
    """Whether the punctuation stands apart from the words, but for an abbreviation's."""
    text = " ".join(_spread(lines)) + " "
    return len(_CLINGING_MARK.findall(text)) * 10 <= len(_LONE_MARK.findall(text))


def _spread[Line](lines: Sequence[Line]) -> Sequence[Line]:
    """A sample from all over the file: the same each time, and in step with no pattern of lines."""
    return random.Random(0).sample(lines, min(len(lines), _SAMPLE_LINES))


def _sample_words(lines: Sequence[str]) -> list[str]:
    words = (w for line in _spread(lines) for w in wx.unmarked_words(line[:_SAMPLE_LINE_LENGTH]))
    return list(islice(words, _SAMPLE_WORDS))


def _is_mostly_devanagari(lines: Sequence[str]) -> bool:
    chunks = [chunk for line in _spread(lines) for chunk in line[:_SAMPLE_LINE_LENGTH].split()]
    words = list(filter(has_letter, chunks))
    return len(list(filter(_DEVANAGARI_LETTER.search, words))) > _DEVANAGARI_SHARE * len(words)


def _odds_needed(sample: Sequence[tuple[str, str]], *, mostly_devanagari: bool) -> float:
    """The odds that a line needs to be taken for WX, judging by the lines with no Devanagari."""
    words = [word for line, source in sample for word in _own_words(line, source)]
    spelling = _likeliest(words) if words else None
    if mostly_devanagari:
        return _AMONG_BOTH if spelling is Spelling.WX else _AMONG_DEVANAGARI
    lines = [line for line, _ in sample]
    _refuse_other_script("".join(lines))
    if spelling is Spelling.WX or (spelling is Spelling.UNKNOWN and _is_wx_with_loans(words)):
        return _AMONG_WX
    if spelling:
        raise SangamError(_REFUSALS[spelling])
    if len(wx.unmarked_words(" ".join(lines))) > _FEW_WORDS * len(lines):
        raise SangamError(_REFUSALS[Spelling.ENGLISH])
    return _AMONG_BOTH


def _is_wx_with_loans(words: Sequence[str]) -> bool:
    """One word such as café outweighs a few of WX. A legacy font has such letters throughout."""
    plain = list(filter(str.isascii, words))
    return (
        3 * len(plain) >= len(words)
        and any(len(word) > 2 and is_hindi_word(word) for word in plain)
        and _likeliest(plain) is Spelling.WX
    )


def _refuse_lost_letters(lines: Sequence[str]) -> None:
    text = " ".join(line[:_SAMPLE_LINE_LENGTH] for line in _spread(lines))
    chunks = text.split()
    lost = [chunk for chunk in chunks if _LOST_WORD.search(chunk) and not has_letter(chunk)]
    if 2 * len(lost) > len(chunks) and not has_devanagari(text):
        raise SangamError(
            "the Hindi has turned into question marks, as it does when saved in an encoding "
            "without Devanagari; save the original again as XLSX or as CSV UTF-8."
        )


def _refuse_other_script(text: str) -> None:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, text)).items():
        scripts[unicodedata.name(letter, "LATIN").split()[0]] += count
    for script, _ in scripts.most_common(1):
        if script not in ("LATIN", "DEVANAGARI"):
            name = script if script == "CJK" else script.title()
            raise SangamError(
                f"the Hindi side is in {name} script, not in Devanagari or WX; "
                "check which file or column holds the Hindi."
            )


def _likeliest(words: Sequence[str]) -> Spelling:
    scores = likelihoods(words)
    return max(scores, key=lambda spelling: scores[spelling] + _PRIORS.get(spelling, 0.0))


class _PlainLines:
    """Most lines of a WX side need no weighing: each distinct chunk is judged just once."""

    def __init__(self, hindi: Sequence[str], english: Sequence[str], weighing: _Decode) -> None:
        self._weighing = weighing
        in_english = set(wx.unmarked_words(" ".join(_chunks(english)).lower()))
        self._decoded: dict[str, str] = {}
        self._telling: set[str] = set()
        """Common words spelt as only WX spells them, such as hE. Two settle a line."""
        self._foreign: set[str] = set()
        self._suspects: dict[str, list[str]] = {}
        """A chunk's words that its own English line may turn out to have."""
        for chunk in _chunks(hindi):
            self._decoded[chunk] = wx.decode(chunk)
            for word in wx.unmarked_words(chunk):
                if _is_foreign(word):
                    self._foreign.add(chunk)
                elif is_hindi_word(word) and _INNER_CAPITAL.search(word):
                    self._telling.add(chunk)
                if word.lower() in in_english and _may_be_english(word):
                    self._suspects.setdefault(chunk, []).append(word.lower())
        self._doubtful = self._foreign.union(self._suspects)

    def decode(self, line: str, source: str) -> str:
        chunks = line.split(" ")
        if len(self._telling.intersection(chunks)) < 2:
            return self._weighing(line, source)
        for chunk in self._doubtful.intersection(chunks):
            if chunk in self._foreign or any(
                _has_word(source, word) for word in self._suspects[chunk]
            ):
                return _decode_line(line, source, -math.inf)
        return " ".join(map(self._decoded.__getitem__, chunks))


def _has_word(text: str, word: str) -> bool:
    folded = text.lower()
    at = folded.find(word)
    while at >= 0 and "a" <= folded[at + len(word) : at + len(word) + 1] <= "z":
        at = folded.find(word, at + 1)
    return at >= 0


def _chunks(lines: Sequence[str]) -> set[str]:
    chunks: set[str] = set()
    for line in lines:
        chunks.update(line.split(" "))
    return chunks


def _decode_line(line: str, source: str, needed: float) -> str:
    words = wx.unmarked_words(line)
    latin = _copied(words, source)
    own = [word for word in words if word not in latin] if latin else words
    if not own:
        return wx.decode(line, latin) if needed <= _AMONG_WX else line
    foreign = set(filter(_is_foreign, own))
    # Among WX lines a few foreign words are no reason to doubt the rest of the line.
    if foreign and needed <= _AMONG_WX and any(map(_is_plainly_wx, own)):
        own = [word for word in own if word not in foreign]
    # The odds of the words add up to no more than those of the line, and are far quicker to get.
    if needed > -math.inf and sum(map(_word_odds, own)) < needed and _odds(own) < needed:
        return line
    return wx.decode(line, latin | foreign)


def _odds(words: Sequence[str]) -> float:
    """For WX, against the likeliest other spelling."""
    scores = likelihoods(words)
    return scores.pop(Spelling.WX) - max(scores.values())


@lru_cache(maxsize=1 << 17)
def _word_odds(word: str) -> float:
    return _odds([word])


def _own_words(line: str, source: str) -> list[str]:
    words = wx.unmarked_words(line)
    copied = _copied(words, source)
    return [word for word in words if word not in copied]


def _copied(words: Sequence[str], source: str) -> set[str]:
    """The words of a Hindi line that are there because its English has them."""
    folded = source.lower()
    suspects = [word for word in words if word.lower() in folded and _may_be_english(word)]
    if not suspects:
        return set()
    english = set(wx.unmarked_words(_ARTICLE_OR_PRONOUN.sub(" ", source)))
    english_folded = {word.lower() for word in english}
    copied = {
        word
        for word in suspects
        if word in english or (word.lower() in english_folded and _is_recased_english(word))
    }
    # In a line left untranslated, even "use" and "are" are English.
    return set(words) if copied and set(words) <= set(wx.unmarked_words(source)) else copied


@lru_cache(maxsize=1 << 17)
def _may_be_english(word: str) -> bool:
    """False for se, use and para: Hindi needs them so often that a match is mere chance."""
    if word.isupper():
        return True
    if _INNER_CAPITAL.search(word) and _REGULAR_WX.fullmatch(word):
        return not _is_plainly_wx(word)
    return not is_hindi_word(word)


def _is_recased_english(word: str) -> bool:
    """Tells HOME, for the English "home", from rAma, for the English "Rama"."""
    return not is_hindi_word(word) and _against_english(word) < 0


@lru_cache(maxsize=1 << 17)
def _is_foreign(word: str) -> bool:
    """Whether a word is no WX even though the English line lacks it."""
    if not _VOWEL.search(word) or (word.isupper() and not _SYLLABLES_IN_CAPITALS.fullmatch(word)):
        return True
    if word[0] in _SIGNS or not word.isascii():
        return True
    return not _REGULAR_WX.fullmatch(word) and _against_english(word) < _AGAINST_ENGLISH


def _is_plainly_wx(word: str) -> bool:
    return is_hindi_word(word) or _word_odds(word) > 0


def _against_english(*words: str) -> float:
    scores = likelihoods(words)
    return scores[Spelling.WX] - scores[Spelling.ENGLISH]
