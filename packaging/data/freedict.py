"""Reads the words of Debian's dict-freedict-eng-hin, and none of its example sentences."""

import gzip
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from models.lexicon.bundled import headword
from models.lexicon.entries import Entry

DICTIONARY = Path("/usr/share/dictd/freedict-eng-hin.dict.dz")

_HEAD = re.compile(r"(\S.*?) /.*/ <(.*)>")
_SENSE = re.compile(r"\d+\. +(.*)")
_GLOSS = re.compile(r"[{(][^})]*[})\]]?")
_OTHER_VERB = re.compile(r"(.*?)\S+ना ?\[(\S+ना)\]")
_BRACKETS = re.compile(r"\[[^\]]*\]?")
# Letters, each with at most one vowel sign: anything else is a slip of the old conversion from WX.
_WORD = r"(?:[अ-औ][ँं]?|[क-ह]़?(?:्|[ा-ौ]?[ँंः]?))+"
_WELL_FORMED = re.compile(f"{_WORD}(?:[ -]{_WORD})*")
_REPAIRS = [
    (re.compile(wrong), right)
    for wrong, right in [
        ("[\u200c\u200d]", ""),
        ("[~_‘’` ]+", " "),
        (" ?- ?", "-"),
        ("(?<=[िीेैोौ])ँ", "ं"),
        ("([ा-ौँं]+)़", "़\\1"),
        ("्(?=[ा-ौ])", ""),
        ("([ँं])([ा-ौ])", "\\2\\1"),
        ("(?<=[क-ह]):", "ः"),
    ]
]
_TAGS = {
    **dict.fromkeys(["V", "VT", "VI", "VTI", "VP", "PhrV", "PhrVT", "PhrVI", "MV"], "VERB"),
    **dict.fromkeys(["Pron", "Rel Pron", "Refl Pron", "Interro"], "PRON"),
    **{"N": "NOUN", "PropN": "PROPN", "Adj": "ADJ", "Adv": "ADV", "Prep": "ADP", "Det": "DET"},
    **{"Conj": "SCONJ", "Interj": "INTJ", "AuxV": "AUX", "Part": "PART"},
}
_AFFIXES = ("Pref", "Suffix", "Comb form")


def entries() -> Iterator[Entry]:
    """Every meaning in the dictionary's order."""
    return chain.from_iterable(numbered_senses())


def numbered_senses() -> Iterator[list[Entry]]:
    english = pos = ""
    for line in gzip.decompress(DICTIONARY.read_bytes()).decode().split("\n"):
        if head := _HEAD.fullmatch(line):
            english = "" if head[2] in _AFFIXES else headword(head[1])
            pos = _TAGS.get(head[2].split("/")[0], "")
        elif english and (sense := _SENSE.fullmatch(line)):
            yield [Entry(english, hindi, pos) for hindi in cleaned(sense[1])]


def cleaned(sense: str) -> Iterator[str]:
    """The meanings of a sense, without glosses. `खाली~करना[होना]` stands for two."""
    text = _GLOSS.sub(" ", unicodedata.normalize("NFC", sense))
    for wrong, right in _REPAIRS:
        text = wrong.sub(right, text)
    text = _OTHER_VERB.sub(lambda m: f"{m[0]},{m[1].rpartition(',')[2]}{m[2]},", text)
    for meaning in re.split("[,;/]", _BRACKETS.sub(" ", text)):
        meaning = " ".join(meaning.strip(" .-!?।").split())
        if _WELL_FORMED.fullmatch(meaning):
            yield meaning
