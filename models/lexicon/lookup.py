"""From English tokens to the meanings worth seeking in the reference."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct

from models.analysis.words import Word
from models.lexicon.bundled import Sense, headword
from models.lexicon.matching import Phrase, phrase

FUNCTION_TAGS = frozenset(["ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ"])

_LEAST_SCORE = 0.5
"""A meaning that is more often in the reference by chance than not is never sought."""
_OTHER_TAG = 0.9
_OTHER_FUNCTION = 0.7
_GUESSED_LEMMA = 0.9
_PART_OF_MEANING = 0.85
_ENDINGS = [
    (re.compile(ending), base)
    for ending, base in [
        (r"(?<=...)(?<!s)s$", ""),
        (r"(?<=..)(ies|ied|ier|iest)$", "y"),
        (r"(?<=..)(es|ed|ing|est)$", "e"),
        (r"(?<=...)(es|ed|ing|est|ly)$", ""),
        (r"(?<=..)(.)\1(ed|ing|er|est)$", r"\1"),
        (r"(?<=...)iz(?=e|ation)", "is"),
    ]
]
# A conjunct verb changes its light verb with the voice, and loses it as a participle or a noun.
_CONJUNCT = re.compile("(.{3,}) (करना|होना|देना|लेना|जाना|बनाना|लगाना|रखना|कराना)")
_LEADING_POSTPOSITION = re.compile("(?:के|की) (?!लिए|ओर)(.+)")


class Candidate(Struct, frozen=True, gc=False):
    sought: Phrase
    meaning: str
    score: float
    rank: int


@dataclass(frozen=True, eq=False, slots=True)
class Candidates:
    """What to seek for one English word or phrase."""

    by_cue: Mapping[str, Sequence[Candidate]]
    default: str


class Lookup:
    """A dictionary that is looked up by analysed tokens, and doubts their analysis."""

    def __init__(self, senses: Mapping[str, Sequence[Sense]]) -> None:
        self._senses = senses
        self._beginnings = {
            key[: space.start()] for key in senses if " " in key for space in re.finditer(" ", key)
        }
        self.word = lru_cache(maxsize=1 << 16)(self._word)
        self._keys = lru_cache(maxsize=1 << 16)(self._possible_keys)
        self._phrase = lru_cache(maxsize=1 << 14)(self._whole_phrase)

    def phrases(
        self, forms: Sequence[str], words: Sequence[Word]
    ) -> list[tuple[tuple[int, ...], Candidates]]:
        """The multi-word entries in a sentence, longest first. They may overlap."""
        if not self._beginnings:
            return []
        keys = [self._keys(form, word.lemma) for form, word in zip(forms, words, strict=True)]
        found = [
            entry
            for start, firsts in enumerate(keys)
            for first in firsts
            if first in self._beginnings
            for entry in self._continuing(first, (start,), keys)
        ]
        for position, word in enumerate(words):
            if (
                word.relation == "compound:prt"
                and word.head is not None
                and word.head < position - 1
            ):
                parted = (f"{verb} {keys[position][0]}" for verb in keys[word.head])
                found += [((word.head, position), key) for key in parted if key in self._senses]
        found.sort(key=lambda entry: -len(entry[0]))
        return [(positions, self._phrase(key)) for positions, key in found]

    def spells(self, key: str, forms: Sequence[str], words: Sequence[Word]) -> bool:
        """Whether these tokens are the headword, in whatever form."""
        parts = key.split(" ")
        return len(parts) == len(forms) and all(
            part in self._keys(form, word.lemma)
            for part, form, word in zip(parts, forms, words, strict=True)
        )

    def _continuing(
        self, begun: str, positions: tuple[int, ...], keys: Sequence[tuple[str, ...]]
    ) -> Iterator[tuple[tuple[int, ...], str]]:
        following = positions[-1] + 1
        if following < len(keys) and keys[following] == ("",):  # A hyphen that is its own token.
            following += 1
        for key in keys[following] if following < len(keys) else ():
            longer = f"{begun} {key}"
            if longer in self._senses:
                yield (*positions, following), longer
            if longer in self._beginnings:
                yield from self._continuing(longer, (*positions, following), keys)

    def _possible_keys(self, form: str, lemma: str) -> tuple[str, ...]:
        key = headword(form)
        return tuple(dict.fromkeys([key, headword(lemma) or key, *_stems(key)]))

    def _word(self, form: str, lemma: str, pos: str) -> Candidates | None:
        key, base = headword(form), headword(lemma)
        # A function word's form says more than its lemma: "him" is not "he", nor "was" "be".
        own = self._senses.get(key, ())
        if pos in FUNCTION_TAGS and any(sense.pos == pos for sense in own):
            return _candidates([(sense, 1.0) for sense in own if sense.pos in (pos, "")], pos)
        keys = dict.fromkeys([base, key] if pos == "VERB" else [key, base], 1.0)
        if base == key or not self._senses.get(base):
            stems = [stem for stem in _stems(key) if stem in self._senses and stem not in keys]
            keys |= dict.fromkeys(stems[:1] if pos not in FUNCTION_TAGS else (), _GUESSED_LEMMA)
        weighed = [(sense, trust) for k, trust in keys.items() for sense in self._senses.get(k, ())]
        return _candidates(weighed, pos) if weighed else None

    def _whole_phrase(self, key: str) -> Candidates:
        return _candidates([(sense, 1.0) for sense in self._senses[key]], "")


def _stems(key: str) -> list[str]:
    return [ending.sub(base, key) for ending, base in _ENDINGS if ending.search(key)]


def _candidates(senses: Iterable[tuple[Sense, float]], pos: str) -> Candidates:
    ordered = sorted(senses, key=lambda entry: -_tag_weight(entry[0].pos, pos))
    by_cue: dict[str, list[Candidate]] = {}
    for rank, (sense, trust) in enumerate(ordered):
        score = sense.reliability * trust * _tag_weight(sense.pos, pos)
        for wording, weight in _wordings(sense):
            if score * weight < _LEAST_SCORE:
                continue
            candidate = Candidate(phrase(wording), sense.hindi, score * weight, rank)
            for cue in candidate.sought.cues():
                by_cue.setdefault(cue, []).append(candidate)
    return Candidates(by_cue, ordered[0][0].hindi if ordered else "")


def _tag_weight(listed: str, tagged: str) -> float:
    if listed == tagged or not listed or not tagged or {listed, tagged} == {"NOUN", "PROPN"}:
        return 1.0
    return _OTHER_FUNCTION if listed in FUNCTION_TAGS or tagged in FUNCTION_TAGS else _OTHER_TAG


def _wordings(sense: Sense) -> Iterator[tuple[str, float]]:
    yield sense.hindi, 1.0
    if conjunct := _CONJUNCT.fullmatch(sense.hindi):
        for light_verb in ("करना", "होना"):
            if light_verb != conjunct[2]:
                yield f"{conjunct[1]} {light_verb}", _PART_OF_MEANING**0.5
        yield conjunct[1], _PART_OF_MEANING
    elif postposition := _LEADING_POSTPOSITION.fullmatch(sense.hindi):
        yield postposition[1], _PART_OF_MEANING  # उसके साथ, मेरे बारे में
