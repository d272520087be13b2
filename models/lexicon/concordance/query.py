"""What is searched for, and where a sentence has it."""

import math
import time
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum
from itertools import accumulate, chain, pairwise

import regex
from msgspec import Struct

from models.analysis.words import Word
from models.corpus.pair import Language, Positions, Sentence
from models.errors import SangamError
from models.lexicon.concordance.paradigms import forms_of, lemmas_meant
from models.text.keys import lookup_key
from models.text.scripts import Script, show, typed
from models.text.tokens import is_punctuation

MAX_CHARACTERS = 300

# The library writes out a counted repeat when it compiles, so nested ones could fill the memory.
_MOST_REPEATS = 10_000
_REPEAT = regex.compile(r"\{\s*(\d[\d\s]*)")
_PATIENCE_SECONDS = 0.5
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
_DEVANAGARI = regex.compile(r"\p{Devanagari}|\\p\{Deva")


class Mode(Enum):
    LEMMA = "Lemma"
    FORM = "Form"
    REGEX = "Regular expression"


class Query(Struct, frozen=True):
    text: str
    mode: Mode = Mode.LEMMA
    language: Language | None = None
    """None for whichever fits."""
    script: Script = Script.DEVANAGARI
    """That in which Hindi is typed."""
    counterpart: str = ""
    """A word or phrase to look out for on the other side. Hindi is in Devanagari."""

    def languages(self) -> list[Language]:
        """Those that it could be in."""
        if self.language:
            return [self.language]
        if _DEVANAGARI.search(self.text):
            return [Language.HINDI]
        either = self.script is not Script.DEVANAGARI and self.mode is not Mode.REGEX
        return list(Language) if either else [Language.ENGLISH]

    def retyped(self, script: Script) -> str:
        """Its Hindi in another script. An expression stays as it is."""
        return self.text if self.mode is Mode.REGEX else show(typed(self.text, self.script), script)

    def pattern(self, language: Language) -> Phrase | Expression:
        if len(self.text) > MAX_CHARACTERS:
            raise SangamError(f"A search may have up to {MAX_CHARACTERS} characters.")
        script = self.script if language is Language.HINDI else Script.DEVANAGARI
        if self.mode is Mode.REGEX:
            return Expression(self.text, script)
        text = typed(_CONTROL.sub(" ", self.text), script)
        return Phrase(text, language, by_lemma=self.mode is Mode.LEMMA)


class Slot(Struct, frozen=True):
    """One word of a phrase, in lookup keys."""

    key: str
    lemmas: frozenset[str]
    forms: frozenset[str]
    """All that it could look like."""

    @classmethod
    def of(cls, word: str, language: Language, by_lemma: bool) -> Slot:
        key = lookup_key(word)
        lemmas = lemmas_meant(key, language) if by_lemma and not is_punctuation(key) else set()
        forms = {key, *lemmas}.union(*(forms_of(lemma, language) for lemma in lemmas))
        return cls(key, frozenset(lemmas), frozenset(forms))

    def fits(self, key: str, word: Word | None) -> bool:
        if word is None:
            return key in self.forms
        return key == self.key or lookup_key(word.lemma) in self.lemmas


class Phrase:
    """One word or several in a row."""

    def __init__(self, text: str, language: Language, *, by_lemma: bool) -> None:
        self.by_lemma = by_lemma
        # A document may have been imported with its own tokens, split on white space alone.
        splits = dict.fromkeys(map(tuple, (language.tokenizer().words(text), text.split())))
        self.spellings = [
            [Slot.of(word, language, by_lemma) for word in words] for words in splits if words
        ]

    def places(self, sentence: Sentence, words: Sequence[Word] | None) -> list[Positions]:
        """With no `words`, any form that the lemma could have will do."""
        keys = list(map(lookup_key, sentence.forms))
        analysed = words if words and self.by_lemma else [None] * len(keys)
        return sorted(
            {
                tuple(range(start, start + len(slots)))
                for slots in self.spellings
                for start in range(len(keys) - len(slots) + 1)
                if slots[0].fits(keys[start], analysed[start])
                and all(slot.fits(keys[at], analysed[at]) for at, slot in enumerate(slots, start))
            }
        )

    def cites(self, citation: str) -> bool:
        """Whether it is this citation of a link, whose words need not be adjacent."""
        keys = list(map(lookup_key, citation.split()))
        return any(
            len(slots) == len(keys)
            and all(key in slot.lemmas for slot, key in zip(slots, keys, strict=True))
            for slots in self.spellings
        )


class Expression:
    """A regular expression, which sees a sentence as it is shown."""

    def __init__(self, text: str, script: Script) -> None:
        self._script = Script.DEVANAGARI if _DEVANAGARI.search(text) else script
        counts = (int("".join(count.split())) for count in _REPEAT.findall(text))
        if math.prod(filter(None, counts)) > _MOST_REPEATS:
            raise SangamError("The expression repeats too often: use smaller numbers in { }.")
        # In WX and ITRANS a capital is another letter.
        flags = 0 if self._script in (Script.WX, Script.ITRANS) else regex.IGNORECASE
        try:
            self._pattern = regex.compile(unicodedata.normalize("NFC", text), flags)
        except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
            raise SangamError(f"This is not a regular expression: {error}.") from None

    def places(self, sentences: Sequence[Sentence]) -> list[list[Positions]]:
        """For each of a few sentences, the tokens that each match touches."""
        deadline = time.process_time() + _PATIENCE_SECONDS
        try:
            return [self._places(sentence, deadline) for sentence in sentences]
        except TimeoutError, MemoryError:
            raise SangamError(
                "The expression takes too long. Avoid a repeat inside a repeat, as in (a+)+."
            ) from None

    def _places(self, sentence: Sentence, deadline: float) -> list[Positions]:
        def patience() -> float:
            return max(deadline - time.process_time(), _PATIENCE_SECONDS / 100)

        text = self._as_shown(sentence.text)
        if not self._pattern.search(text, timeout=patience()):
            return []
        edges = list(chain.from_iterable(sentence.spans))
        if text != sentence.text:
            cuts = pairwise([0, *edges, len(sentence.text)])
            pieces = [self._as_shown(sentence.text[start:end]) for start, end in cuts]
            text, edges = "".join(pieces), list(accumulate(map(len, pieces[:-1])))
        starts, ends = edges[::2], edges[1::2]
        touched = (
            tuple(range(bisect_right(ends, match.start()), bisect_left(starts, match.end())))
            for match in self._pattern.finditer(text, timeout=patience())
            if match[0]
        )
        return sorted(set(filter(None, touched)))

    def _as_shown(self, text: str) -> str:
        return unicodedata.normalize("NFC", show(text, self._script))
