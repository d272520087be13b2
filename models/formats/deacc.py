"""The files of DEACC, the ACCURAT toolkit's extractor of lexicons from comparable corpora."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from models.errors import LineError, SangamError, explaining
from models.lexicon.comparable.corpus import Token
from models.lexicon.comparable.settings import Settings
from models.lexicon.comparable.translations import Translations
from models.text.files import read_lines
from models.text.tokens import has_letter

MAX_WINDOW = 200

_SAMPLED_TOKENS = 200
_TAGGED = re.compile(r"[^|]+\|[^|]+\|[^|]")
# In a phrase table, a comma after a space is a word of the phrase.
_LIST_MARK = re.compile(r"(?<=\S)[,;]")
_CORPUS_ENDING = "_corpus.txt"
_LEAST_SCORE = 1e-6
"""A smaller one would be written as 0, which in DEACC means no candidate."""
_COMMENTS = ("//", "*", "#")


@dataclass(frozen=True)
class Folder:
    source: list[Path]
    target: list[Path]
    base: Path | None
    settings: Path | None


def read_folder(folder: Path) -> Folder:
    if not folder.is_dir():
        cause = "this is one file" if folder.exists() else "there is no such folder"
        raise SangamError(f"{folder}: {cause}; give a DEACC folder, or two texts.")
    entries = listing(folder)
    # Case, underscores and Notepad's added ending differ from one copy of the toolkit to the next.
    named = {e.name.lower().replace("_", " ").removesuffix(".txt"): e for e in reversed(entries)}
    sides = []
    for side in "source", "target":
        if (place := named.get(f"{side} corpus")) and place.is_dir():
            files = listing(place)
        else:
            files = [file for file in entries if file.name.lower().startswith(side[0])]
        sides.append([file for file in files if file.name.lower().endswith(_CORPUS_ENDING)])
        if not sides[-1]:
            raise SangamError(f'{folder}: there is no *{_CORPUS_ENDING} in "{side} corpus".')
    bases = [e for name, e in named.items() if re.match("base[ -]?lex", name) and e.is_file()]
    if len(bases) > 1:
        names = " and ".join(sorted(base.name for base in bases))
        raise SangamError(f"{folder}: there are several base lexicons, {names}; keep one.")
    return Folder(sides[0], sides[1], bases[0] if bases else None, named.get("cooc.cfg"))


def listing(folder: Path) -> list[Path]:
    with explaining(folder, "cannot be read"):
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))


def is_tagged(lines: Iterable[str]) -> bool:
    tokens = list(islice((token for line in lines for token in line.split()), _SAMPLED_TOKENS))
    return 2 * sum(bool(_TAGGED.match(token)) for token in tokens) > len(tokens)


def tagged_sentences(path: Path, lines: Iterable[str]) -> Iterator[list[Token]]:
    """From lines of `form|lemma|POS` tokens, with or without a fourth field."""

    @cache
    def token(text: str) -> Token:
        if text.startswith("|"):
            return Token("|", "|", "")  # The danda, typed as a pipe.
        fields = text.split("|")
        if len(fields) not in (3, 4) or not fields[2]:
            raise ValueError(text)
        # Some of the toolkit's taggers write the lemma as lemma^POS.
        return Token(fields[0], fields[1].partition("^")[0] or fields[0], fields[2])

    for number, line in enumerate(lines, 1):
        try:
            yield [token(text) for text in line.split()]
        except ValueError as error:
            raise LineError(
                path, number, f"“{error.args[0][:60]}” is not of the form form|lemma|POS."
            ) from None


def read_base_lexicon(path: Path) -> list[tuple[str, str]]:
    """Lines of `source|target`, or a spreadsheet's columns. More translations may follow."""
    entries = []
    for number, line in enumerate(read_lines(path), 1):
        columns = re.split(r"\|+|\t", line.strip())
        word, *others = columns if len(columns) > 1 else _LIST_MARK.split(columns[0])
        others = [each for column in others for each in _LIST_MARK.split(column)]
        word, *others = (field.strip().strip('"') for field in (word, *others))
        # A phrase table has scores after the two words.
        meanings = [*others[:1], *filter(has_letter, others[1:])]
        if (word or any(others)) and not word.startswith(_COMMENTS):
            if not (word and meanings and meanings[0]):
                raise LineError(path, number, "this is not of the form source|target.")
            entries += [(word, meaning) for meaning in meanings]
    if not entries:
        raise SangamError(f"{path}: the base lexicon has no entries.")
    return entries


def _yes_or_no(value: str) -> bool:
    if value not in ("yes", "no"):
        raise ValueError("yes or no")
    return value == "yes"


def _whole_number(least: int, most: int = 999_999_999) -> Callable[[str], int]:
    def read(value: str) -> int:
        if not (re.fullmatch(r"\d{1,9}", value) and least <= int(value) <= most):
            raise ValueError(f"a whole number from {least} to {most:,}")
        return int(value)

    return read


def _number(value: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?", value) or math.isinf(float(value)):
        raise ValueError("a number such as 3 or 3.84")
    return float(value)


def _words(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _labels(value: str) -> tuple[str, ...]:
    if not _words(value):
        raise ValueError("a list of tags, such as nc np a r vm")
    return tuple(dict.fromkeys(_words(value)))


_KEYS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "multithreading": ("multithreading", _yes_or_no),
    "loading": ("loading", _whole_number(0)),
    "frequency": ("frequency", _whole_number(0)),
    "window": ("window", _whole_number(1, MAX_WINDOW)),
    "ll": ("least_likelihood", _number),
    "sourceamverblist": ("source_auxiliaries", lambda value: frozenset(_words(value))),
    "targetamverblist": ("target_auxiliaries", lambda value: frozenset(_words(value))),
    "crossPOS": ("cross_pos", _yes_or_no),
    "sPOSlist": ("source_labels", _labels),
    "tPOSlist": ("target_labels", _labels),
    "LD": ("cognates", _yes_or_no),
}


def read_settings(path: Path) -> Settings:
    """From cooc.cfg. Of two lines with one key the later counts, as in DEACC."""
    settings, keys = Settings(), {key.lower(): key for key in _KEYS}
    for number, line in enumerate(map(str.strip, read_lines(path)), 1):
        if not line or line.startswith(_COMMENTS):
            continue
        typed, colon, value = line.partition("//")[0].lower().partition(":")
        if not colon or not (key := keys.get(typed.strip())):
            raise LineError(path, number, f"expected key:value, with one of {', '.join(_KEYS)}.")
        field, read = _KEYS[key]
        try:
            settings = replace(settings, **{field: read(value.strip())})
        except ValueError as error:
            raise LineError(path, number, f"{key} must be {error}.") from None
    return settings


def output_lines(found: Sequence[Translations]) -> Iterator[str]:
    """In lower case, as DEACC writes. A word with no candidate has no line."""
    for each in found:
        if each.candidates:
            candidates = "#".join(
                f"{word}^{tag} {max(score, _LEAST_SCORE):.6f}"
                for word, tag, score in each.candidates
            )
            yield f"{each.word}^{each.tag}|{candidates}\n".lower()
