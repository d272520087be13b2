"""Every analysis that a Hindi word can have, before its context is known."""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache

import msgspec

from models.analysis.hindi import inflection
from models.analysis.words import Word
from models.bundled import DATA
from models.text.files import read_lines
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

LEXEMES = DATA / "hindi" / "lexemes.json.gz"

_SYMBOLS = frozenset("$%+=<>₹€£°&")
_FEMININE_ENDINGS = ("ी", "ई", "ि", "ता", "िया", "ियां", "एं", "ें", "हट", "वट", "िका")
_GUESSED_VERBS = ("Tense=Fut", "VerbForm=Conv", "VerbForm=Inf", "Aspect=Imp")
_SHORTEST_GUESS = 3


class Lexeme(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    lemma: str
    pos: str
    gender: str = ""
    declines: bool = False
    """Whether a final -ā changes: true of लड़का and अच्छा, not of राजा and बढ़िया."""


class Morphology:
    """Readings from a table of lexemes by lookup key, each key's likeliest first."""

    def __init__(self, lexemes: Mapping[str, tuple[Lexeme, ...]]) -> None:
        self._lexemes = lexemes
        self._closed, self._only_closed = _closed_classes()

    def known(self, key: str) -> list[Word]:
        if is_punctuation(key):
            return [Word(key, "SYM" if key in _SYMBOLS else "PUNCT")]
        if key.lstrip("$₹£€")[0].isdigit():
            return [Word(key, "ADJ" if key.endswith(("वां", "वें", "वीं")) else "NUM")]
        closed = self._closed.get(key, [])
        if key in self._only_closed:
            return closed
        return [*closed, *self._as_listed(key), *self._inflected(key), *self._verbs(key)]

    def guessed(self, key: str) -> list[Word]:
        """A reading for each open class that the word's ending allows."""
        gender = "Fem" if key.endswith(_FEMININE_ENDINGS) else "Masc"
        noun = _noun(key, "NOUN", gender, "Sing")
        for base, case in inflection.singulars(key):
            if len(base) >= _SHORTEST_GUESS:
                noun = _noun(base, "NOUN", gender, "Plur", case)
                break
        verbs = [
            Word(stem, "VERB", _sorted(features))
            for stem, features in inflection.verb_stems(key)
            if len(stem) >= _SHORTEST_GUESS
            and (stem.endswith("ा") or any(mark in features for mark in _GUESSED_VERBS))
            and features
        ]
        return [noun, _noun(key, "PROPN", gender, "Sing"), Word(key, "ADJ"), *verbs[:1]]

    def _as_listed(self, key: str) -> Iterator[Word]:
        for lexeme in self._lexemes.get(key, ()):
            if lexeme.pos in ("NOUN", "PROPN"):
                yield _noun(lexeme.lemma, lexeme.pos, lexeme.gender, "Sing")
            elif lexeme.pos != "VERB":
                yield Word(lexeme.lemma, lexeme.pos, inflection.MASC_SING * lexeme.declines)

    def _inflected(self, key: str) -> Iterator[Word]:
        for base, case in inflection.singulars(key):
            for lexeme in self._lexemes.get(base, ()):
                if lexeme.pos == "NOUN" and (case == "Acc" or lexeme.gender != "Masc"):
                    yield _noun(lexeme.lemma, "NOUN", lexeme.gender, "Plur", case)
        for base, feminine in inflection.masculines(key):
            for lexeme in self._lexemes.get(base, ()):
                if lexeme.declines and lexeme.pos == "ADJ":
                    agreed = inflection.FEM_SING if feminine else inflection.MASC_PLUR
                    yield Word(lexeme.lemma, "ADJ", agreed)
                elif lexeme.declines and not feminine:
                    yield _noun(lexeme.lemma, "NOUN", "Masc", "Plur")

    def _verbs(self, key: str) -> Iterator[Word]:
        for stem, features in inflection.verb_stems(key):
            for lexeme in self._lexemes.get(stem, ()):
                if lexeme.pos == "VERB":
                    yield Word(lexeme.lemma, "VERB", _sorted(features))


@cache
def bundled_morphology() -> Morphology:
    table = gzip.decompress(LEXEMES.read_bytes())
    return Morphology(msgspec.json.decode(table, type=dict[str, tuple[Lexeme, ...]]))


def _closed_classes() -> tuple[dict[str, list[Word]], set[str]]:
    """The function words' readings, and which of them have no other."""
    readings: dict[str, list[Word]] = {}
    also_open = set()
    for line in read_lines(DATA / "hindi" / "closed-classes.txt"):
        if line.startswith("#"):
            continue
        tags, features, *entries = line.split()
        for entry in entries:
            form, _, lemma = entry.removesuffix("+").partition(":")
            key = lookup_key(form)
            readings.setdefault(key, []).extend(
                Word(lemma or form, tag, features.strip("_")) for tag in tags.split(",")
            )
            if entry.endswith("+"):
                also_open.add(key)
    return readings, readings.keys() - also_open


def _noun(lemma: str, pos: str, gender: str, number: str, case: str = "") -> Word:
    values = {"Case": case, "Gender": gender, "Number": number, "Person": "3"}
    return Word(lemma, pos, "|".join(f"{name}={value}" for name, value in values.items() if value))


def _sorted(features: str) -> str:
    return "|".join(sorted(features.split("|")))
