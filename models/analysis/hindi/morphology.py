"""Every analysis that a Hindi word can have, before its context is known."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from models.analysis.hindi import inflection
from models.analysis.words import NOUNS, Word
from models.bundled import DATA
from models.packed import unpack
from models.text.files import read_lines
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

LEXEMES = DATA / "hindi" / "lexemes.json.gz"

_SYMBOLS = frozenset("$%+=<>₹€£°&")
_FEMININE_NOUNS = ("ी", "ई", "ि", "ता", "ना", "िया", "हट", "वट", "िका", "िंग", "ियत", "िश")
_FEMININE_NAMES = ("िता", "ीता", "िका", "वती", "मती", "ीना", "िनी", "ीला", "देवी")
_GUESSED_VERBS = ("Tense=Fut", "VerbForm=Conv", "VerbForm=Inf", "Aspect=Imp")
_SHORTEST_GUESS = 3
_LONGEST_CUT = 10


class Lexeme(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    lemma: str
    pos: str
    gender: str = ""
    declines: bool = False
    """Whether a final -ā changes: true of लड़का and अच्छा, not of राजा and बढ़िया."""
    light_verbs: tuple[str, ...] = ()
    """The verbs with which it makes a conjunct verb."""
    count: int = 0
    """How common it is: decides between lemmas, as between बच्चा and बच्च for बच्चों."""


class Morphology:
    """Readings from a table of lexemes by lookup key, each key's likeliest first."""

    def __init__(self, lexemes: Mapping[str, tuple[Lexeme, ...]]) -> None:
        self._lexemes = lexemes
        self._closed, self._only_closed = _closed_classes()

    def readings(self, form: str) -> tuple[list[Word], int]:
        """The readings that the tables give, then guesses; and the number of the former."""
        key = lookup_key(form)
        if is_punctuation(key):
            return [Word(form, "SYM" if key in _SYMBOLS else "PUNCT")], 1
        if key.lstrip("$₹£€")[0].isdigit():
            return [Word(key, "ADJ" if key.endswith(("वां", "वें", "वीं")) else "NUM")], 1
        known = self.listed(key)
        if key in self._closed:
            return known, len(known)
        tags = {word.pos for word in known} | ({"VERB"} if known else set())
        # A noun used as a name, or a name as a noun, keeps its spelling and gender.
        same = (w for w in known if w.pos in NOUNS and lookup_key(w.lemma) == key)
        others = [replace(word, pos=pos) for word in islice(same, 1) for pos in NOUNS]
        guessed = {word.pos: word for word in (*guesses(form), *others) if word.pos not in tags}
        spelling = self._lexemes[key][0].lemma if key in self._lexemes else form
        return known + [
            replace(word, lemma=spelling) if word.lemma == form else word
            for word in guessed.values()
        ], len(known)

    def forms(self, lemma: str) -> set[str]:
        """The keys of the words that could have this key as their lemma."""

        def has_lemma(words: list[Word]) -> bool:
            return any(lookup_key(word.lemma) == lemma for word in words)

        tried = inflection.inflections(lemma)
        return {
            *(key for key, words in self._closed.items() if has_lemma(words)),
            *(key for key in tried if has_lemma(self.listed(key) or guesses(key))),
        }

    def light_verbs(self, lemma: str) -> set[str]:
        lexemes = self._lexemes.get(lookup_key(lemma), ())
        return {verb for lexeme in lexemes for verb in lexeme.light_verbs}

    def listed(self, key: str) -> list[Word]:
        """The readings that the tables give, likeliest first."""
        closed = self._closed.get(key, [])
        return closed if key in self._only_closed else closed + self.open_readings(key)

    def open_readings(self, key: str) -> list[Word]:
        """Those that are not a function word's."""
        counted = [*self._as_listed(key), *self._inflected(key), *self._verbs(key)]
        return [word for _, word in sorted(counted, key=lambda each: -each[0].count)]

    def _as_listed(self, key: str) -> Iterator[tuple[Lexeme, Word]]:
        for lexeme in self._lexemes.get(key, ()):
            if lexeme.pos in NOUNS:
                yield lexeme, _noun(lexeme.lemma, lexeme.pos, lexeme.gender, "Sing")
            elif lexeme.pos != "VERB":
                yield lexeme, Word(lexeme.lemma, lexeme.pos, inflection.MASC_SING * lexeme.declines)

    def _inflected(self, key: str) -> Iterator[tuple[Lexeme, Word]]:
        for base, case in inflection.singulars(key):
            for lexeme in self._lexemes.get(base, ()):
                if lexeme.pos == "NOUN" and (case == "Acc" or lexeme.gender != "Masc"):
                    yield lexeme, _noun(lexeme.lemma, "NOUN", lexeme.gender, "Plur", case)
                elif lexeme.pos == "ADJ" and case == "Acc":  # ग़रीबों: the poor.
                    yield (
                        replace(lexeme, count=0),
                        _noun(lexeme.lemma, "NOUN", "Masc", "Plur", case),
                    )
        for base, feminine in inflection.masculines(key):
            for lexeme in self._lexemes.get(base, ()):
                if lexeme.declines and lexeme.pos == "ADJ":
                    agreed = inflection.FEM_SING if feminine else inflection.MASC_PLUR
                    yield lexeme, Word(lexeme.lemma, "ADJ", agreed)
                elif lexeme.declines and not feminine:
                    yield lexeme, _noun(lexeme.lemma, "NOUN", "Masc", "Plur")

    def _verbs(self, key: str) -> Iterator[tuple[Lexeme, Word]]:
        for stem, features in inflection.verb_stems(key):
            for lexeme in self._lexemes.get(stem, ()):
                if lexeme.pos == "VERB":
                    yield lexeme, Word(lexeme.lemma, "VERB", _sorted(features))


def guesses(form: str) -> list[Word]:
    """A reading for each open class that the word's ending allows."""
    key = lookup_key(form)
    gender = "Fem" if key.endswith(_FEMININE_NOUNS) else "Masc"
    noun = _noun(form, "NOUN", gender, "Sing")
    for base, case in inflection.singulars(key):
        if len(base) >= _SHORTEST_GUESS:
            gender = "Fem" if case == "Nom" or base.endswith(_FEMININE_NOUNS) else "Masc"
            noun = _noun(_spelt_as_in(form, base), "NOUN", gender, "Plur", case)
            break
    verbs = [
        Word(_spelt_as_in(form, stem), "VERB", _sorted(features))
        for stem, features in inflection.verb_stems(key)
        if len(stem) >= _SHORTEST_GUESS
        and features
        and (stem.endswith("ा") or any(mark in features for mark in _GUESSED_VERBS))
    ]
    name = _noun(form, "PROPN", "Fem" if key.endswith(_FEMININE_NAMES) else "Masc", "Sing")
    return [noun, name, Word(form, "ADJ"), *verbs[-1:]]


def _spelt_as_in(form: str, key: str) -> str:
    """The key with the nuktas and nasals of the form from which it was cut."""
    starts = (form[: -cut or None] for cut in range(min(len(form), _LONGEST_CUT)))
    start = next((start for start in starts if key.startswith(lookup_key(start))), "")
    return start + key[len(lookup_key(start)) :]


@cache
def bundled_morphology() -> Morphology:
    return Morphology(unpack(LEXEMES, dict[str, tuple[Lexeme, ...]]))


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
