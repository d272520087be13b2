"""English and Hindi tokenizers.

No token holds white space and no pattern looks across it, so tokenizing a line gives the same
as tokenizing each of its space-separated chunks.
"""

import re
from collections.abc import Sequence

import regex

Span = tuple[int, int]

# Joiners, soft hyphens and direction marks belong to the word they touch and are no word alone.
_INVISIBLE = r"\u00ad\u200c-\u200f\u2060\ufeff"
_GAP = r"\s\x00-\x1f\u200b"
_LETTER = rf"[\p{{L}}\p{{M}}\p{{N}}{_INVISIBLE}]"
_WORD = rf"[\p{{L}}\p{{M}}\p{{N}}]{_LETTER}*+"
ADDRESS = (
    r"(?:https?://|www\.)[!-~]{0,500}[A-Za-z0-9/]"
    r"|[A-Za-z0-9][A-Za-z0-9._+-]{0,63}+@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)++"
)
# The words that end in a visarga, for which typists often put a colon.
COLON_FOR_VISARGA = (
    r"(?:पुन|अत|प्राय|स्वत|नम|क्रमश|अक्षरश|छ|दु|नि|प्रात|[\u0900-\u0963]{3,20}"
    r"त(?<=[यषनणलखवत]त)(?<![ाौ][यल]त)):"
)
_NUMBER = rf"\d++(?:[.,:/]\d++)++{_LETTER}*+"
_MARK = rf"\.{{2,}}|-{{2,}}|[^{_GAP}{_INVISIBLE}]"
_CLITIC = rf"(?i:n['’]t|['’](?:s|re|ve|ll|d|m))(?!{_LETTER})"
_ENGLISH_PART = rf"(?:(?!{_CLITIC}){_LETTER})++"


class Tokenizer:
    def __init__(self, *alternatives: str) -> None:
        self._pattern = regex.compile("|".join(alternatives))

    def spans(self, text: str) -> list[Span]:
        return [match.span() for match in self._pattern.finditer(text)]

    def words(self, text: str) -> list[str]:
        return self._pattern.findall(text)


ENGLISH = Tokenizer(
    r"[A-Za-z]++(?= )",  # Nearly every token: settled before the slower cases are tried.
    ADDRESS,
    _NUMBER,
    r"(?:[A-Za-z]\.){2,}",
    r"(?:Mrs?|Ms|Dr|Prof|Smt|St|Jr|Sr|Rs|Ltd|Inc|Fig|vs)\.(?!\.)",
    rf"(?<={_LETTER}){_CLITIC}",
    rf"(?=[\p{{L}}\p{{M}}\p{{N}}]){_ENGLISH_PART}(?:(?!{_CLITIC})[-'’&]{_ENGLISH_PART})*+",
    _MARK,
)
HINDI = Tokenizer(
    r"[\u0900-\u0963]++(?= )",
    ADDRESS,
    _NUMBER,
    r"(?:डॉ|डा|प्रो|पं|रु|कु|स्व)\.(?!\.)",
    rf"{COLON_FOR_VISARGA}(?:(?<=दु:|नि:|पुन:){_WORD})?",
    rf"{_WORD}(?:॰{_LETTER}*+)*+",
    _MARK,
)
WHITE_SPACE = Tokenizer(r"[^\s\x1c-\x1f]+")  # Exactly what str.split() keeps.

_ANY_LETTER = re.compile(r"[^\W\d_]")
_WORD_CHARACTER = regex.compile(r"[\p{L}\p{N}]")
_HOSTS_OF_IS = frozenset(
    ["it", "he", "she", "that", "there", "here", "what", "who", "where", "how", "let"]
)


def has_letter(text: str) -> bool:
    return bool(_ANY_LETTER.search(text))


def is_punctuation(form: str) -> bool:
    return not (form.isalnum() or _WORD_CHARACTER.search(form))


def word_ids(forms: Sequence[str]) -> list[int | None]:
    """Anusaaraka's number for each token: from 1, and none for punctuation.

    A possessive 's has none either, since Anusaaraka counts "Turing's" as one word.
    """
    ids: list[int | None] = []
    count = 0
    previous = ""
    for form in forms:
        lower = form.lower()
        if is_punctuation(form) or (lower in ("'s", "’s") and previous not in _HOSTS_OF_IS):
            ids.append(None)
        else:
            count += 1
            ids.append(count)
        previous = lower
    return ids
