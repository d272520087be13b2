"""What the linguist asks to have clustered, and how."""

from enum import StrEnum
from pathlib import Path

import regex
from msgspec import Struct

from models.errors import SangamError, naming
from models.text.files import read_text
from models.text.keys import term_key

MOST_LISTED = 200
_LONGEST_TERM = 100

_SEPARATORS = regex.compile(r"[\r\n\t,;/|।\u2028\u2029]")
_NUMBERING = regex.compile(r"^\s*(?:\d+[.)]|[-•*])\s+")
_EDGES = " .\"'‘’“”\ufeff\u200b"


class Features(StrEnum):
    BOTH = "both"
    MONOLINGUAL = "monolingual"
    BILINGUAL = "bilingual"
    SENTENCE = "sentence"
    """Bilingual too, but by the other sentence's words, and so with no need of good links."""


class Method(StrEnum):
    SOFT = "soft"
    K_MEANS = "k-means"


class Request(Struct, frozen=True):
    word: str = ""
    """The English word. A list may do without."""
    listed: tuple[str, ...] = ()
    """Words to cluster in place of its translations."""
    features: Features = Features.BOTH
    method: Method = Method.SOFT
    senses: int | None = None
    """With none, the number is chosen."""

    @property
    def subject(self) -> str:
        """What an arrangement of the result belongs to."""
        return term_key(self.word) or "\n".join(sorted(map(term_key, self.listed)))


def word_list(text: str) -> tuple[str, ...]:
    """A word or phrase to a line, or between commas. With neither, spaces part the words."""
    pieces = [it for it in _SEPARATORS.split(text) if it.strip()]
    terms: dict[str, str] = {}
    for piece in pieces[0].split() if len(pieces) == 1 else pieces:
        if term := " ".join(_NUMBERING.sub("", piece).replace("_", " ").split()).strip(_EDGES):
            if len(term) > _LONGEST_TERM:
                raise SangamError(
                    f"“{term[:30]}…” is over {_LONGEST_TERM} characters: it is no word."
                )
            terms.setdefault(term_key(term), term)
    if not 2 <= len(terms) <= MOST_LISTED:
        raise SangamError(f"A list needs 2 to {MOST_LISTED} words, and this has {len(terms):,}.")
    return tuple(terms.values())


def read_word_list(path: Path) -> tuple[str, ...]:
    text = read_text(path)
    with naming(path):
        return word_list(text)
