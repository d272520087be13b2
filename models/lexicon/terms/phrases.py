"""The stretches of an English sentence that have the shape of a term."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

import regex
from msgspec import Struct

from models.analysis.words import NOUNS, Word
from models.text.keys import lookup_key

_OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
_LONGEST = 5
_WORDLIKE = regex.compile(r"(?!\d+(?:st|nd|rd|th|s)$)(?=.*\p{L})(?=..)[\p{L}\d]+(?:-[\p{L}\d]+)*")
_CODE = regex.compile(r"\p{L}[\p{L}-]*\d(?!.*-\p{Ll})")
_ACRONYM_PLURAL = regex.compile(r"(?<=\p{Lu})s$")
# These count, point or judge, or are half a Latin phrase, however the tagger labels them.
_NEVER_IN_TERMS = frozenset(
    "other such many much several few same own various different certain first second third last "
    "next previous following recent current new old good bad great important possible likely "
    "similar additional further only whole entire particular specific main major more most less "
    "least people person persons individual individuals thing things et al etc ie eg vs "
    "vitro vivo situ".split()
)


class Case(Enum):
    """What the capitals of a phrase's last word say about it. An acronym is no name."""

    NAME = auto()
    ORDINARY = auto()
    UNKNOWN = auto()
    """It has a capital, but at the start of a sentence or in a heading."""


class Phrase(Struct, frozen=True, gc=False):
    english: str
    """In citation form."""
    written: str
    """The lookup key of the words as they stand."""
    pos: str
    case: Case
    modifies: bool
    """Whether a noun follows, as it does "wet hand" in "wet hand towel"."""

    @property
    def is_inflected(self) -> bool:
        return lookup_key(self.english) != self.written


def with_codes_as_nouns(forms: Sequence[str], words: Sequence[Word]) -> tuple[Word, ...]:
    """The tagger takes COVID-19 and H1N1 for numbers, or even for punctuation."""
    return tuple(
        Word(form, "NOUN") if _CODE.match(form) else word
        for form, word in zip(forms, words, strict=True)
    )


def phrases(forms: Sequence[str], words: Sequence[Word]) -> Iterator[tuple[range, Phrase]]:
    is_heading = not any(
        form.islower() and word.pos in _OPEN_CLASSES
        for form, word in zip(forms, words, strict=True)
    )
    for span in _spans(forms, words):
        last, pos = forms[span[-1]], words[span[-1]].pos
        case = Case.ORDINARY
        if last.istitle():
            case = Case.NAME if span[-1] and not is_heading else Case.UNKNOWN
        yield (
            span,
            Phrase(
                _citation(forms, words, span),
                lookup_key(" ".join(forms[span.start : span.stop])),
                "NOUN" if pos in NOUNS else pos,
                case,
                span.stop < len(words) and words[span.stop].pos in NOUNS,
            ),
        )


def _spans(forms: Sequence[str], words: Sequence[Word]) -> Iterator[range]:
    """Single nouns, adjectives and verbs; a noun with its modifiers; two nouns with *of*."""
    usable = [_may_be_in_term(form) for form in forms]
    for end, word in enumerate(words):
        if not usable[end]:
            continue
        if word.pos in NOUNS or _is_plain_adjective(word) or _is_active_verb(word):
            yield range(end, end + 1)
        if word.pos not in NOUNS:
            continue
        for start in range(end - 1, max(end - _LONGEST, -1), -1):
            if not (usable[start] and _modifies(words[start], start)):
                break
            yield range(start, end + 1)
        head = end - 2
        after_of = word.head == head and forms[end - 1] == "of"
        if after_of and usable[head] and words[head].pos in NOUNS:
            yield range(head, end + 1)


@lru_cache(maxsize=1 << 16)
def _may_be_in_term(form: str) -> bool:
    key = lookup_key(form)
    return key not in _NEVER_IN_TERMS and bool(_WORDLIKE.fullmatch(key))


def _citation(forms: Sequence[str], words: Sequence[Word], span: range) -> str:
    """As written, but for the head's ending and a capital that only begins the sentence."""
    cited = list(forms[span.start : span.stop])
    head = 0 if "of" in cited else len(cited) - 1
    form, lemma = cited[head], words[span[head]].lemma
    if not form[1:].islower():
        cited[head] = _ACRONYM_PLURAL.sub("", form)
    # The tagger takes many a Latin or Greek singular for a plural: coronavirus, fibrosis.
    elif not form.endswith(("us", "sis", "itis")):
        cited[head] = lemma[0].upper() + lemma[1:] if form[0].isupper() else lemma.lower()
    if span.start == 0 and words[0].pos != "PROPN" and cited[0][1:].islower():
        cited[0] = cited[0].lower()
    return " ".join(cited)


def _modifies(word: Word, position: int) -> bool:
    if word.pos in NOUNS:
        return True
    participle = word.pos == "VERB" and word.relation in ("amod", "compound")
    return (participle or _is_plain_adjective(word)) and (word.head is None or word.head > position)


def _is_plain_adjective(word: Word) -> bool:
    return word.pos == "ADJ" and not any(d in word.features for d in ("Degree=Cmp", "Degree=Sup"))


def _is_active_verb(word: Word) -> bool:
    """A passive's Hindi is often another verb: संक्रमित होना, where "infect" is संक्रमित करना."""
    return word.pos == "VERB" and "Tense=Past|VerbForm=Part" not in word.features
