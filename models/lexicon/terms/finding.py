"""Counting a corpus's candidate terms, and ranking those that are peculiar to it."""

import math
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from models.alignment.standing import usable_links
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.lexicon.terms.general import per_million
from models.lexicon.terms.phrases import NOUNS, english_citation, term_spans
from models.lexicon.terms.renderings import LinkedPair, Rendering
from models.lexicon.terms.translations import Translation, translations
from models.resources.protocol import Proposal
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_LEAST_COUNT = 2
_LEAST_SPECIFICITY = 10
_SMOOTHING = 3.0
"""Added to both frequencies per million, so that mere rarity does not make a term."""
_NAME_SHARE = 0.9
_LEAST_OF_SHARE = 0.5
"""Of its first noun's uses, for a phrase with *of*: "shortness of breath", not "risk of death"."""


class Term(Struct, frozen=True, gc=False):
    english: str
    pos: str
    count: int
    specificity: float
    """How many times as frequent as in general English it is."""
    translation: Translation
    rivals: tuple[Translation, ...]


class _Use(NamedTuple):
    written: str
    """In lower case."""
    english: str
    pos: str
    rendering: Rendering | None


type _Key = tuple[str, bool]
"""The words, and whether they are a verb."""


class TermFinder:
    """Takes pairs one at a time and keeps only counts."""

    def __init__(self) -> None:
        self._uses: Counter[_Use] = Counter()
        self._words = 0
        self._capitalised: Counter[str] = Counter()
        self._lower: Counter[str] = Counter()

    def add(self, pair: Pair, analysis: Analysis, suggestions: Iterable[Proposal]) -> None:
        if pair.annotation.bad_pair or not pair.hindi.forms:
            return
        forms, words = pair.english.forms, analysis.english
        self._words += sum(not is_punctuation(form) for form in forms)
        linked = LinkedPair(pair, analysis, usable_links(pair, suggestions))
        for span in term_spans(forms, words):
            english = sys.intern(english_citation(forms, words, span))
            written = sys.intern(lookup_key(" ".join(forms[span.start : span.stop])))
            pos = words[span[-1]].pos
            if len(span) == 1:
                if english[0].isupper() and english[1:].islower():
                    self._capitalised[english.lower()] += 1
                elif english.islower() and span.start:
                    self._lower[english] += 1
            pos = "NOUN" if pos in NOUNS else pos
            self._uses[_Use(written, english, pos, linked.rendering(span))] += 1

    def terms(self) -> list[Term]:
        """The most peculiar to the corpus first."""
        counts: Counter[_Key] = Counter()
        for use, count in self._uses.items():
            counts[_key(use)] += count
        uses: defaultdict[_Key, Counter[_Use]] = defaultdict(Counter)
        for use, count in self._uses.items():
            if counts[key := _key(use)] >= _LEAST_COUNT:
                uses[key][use] = count
        nested: Counter[_Key] = Counter()
        for key in uses:
            for part in _parts(key[0].split()):
                nested[part, False] = max(nested[part, False], counts[key])
        ranked = []
        for key, each in uses.items():
            words, free = key[0].split(), counts[key] - nested[key]
            if "of" in words and counts[key] < _LEAST_OF_SHARE * counts[words[0], False]:
                continue
            if free >= _LEAST_COUNT and (term := self._term(each)):
                ranked.append((-_rank(term, free), key, term))
        return [term for *_, term in sorted(ranked)]

    def _term(self, uses: Counter[_Use]) -> Term | None:
        english = _commonest((use.english, count) for use, count in uses.items())
        general = sum(map(per_million, {use.written for use in uses} | {lookup_key(english)}))
        specificity = (1e6 * uses.total() / self._words + _SMOOTHING) / (general + _SMOOTHING)
        if specificity < _LEAST_SPECIFICITY or self._is_name(english.split()[-1].lower()):
            return None
        rendered: Counter[Rendering] = Counter()
        for use, count in uses.items():
            if use.rendering:
                rendered[use.rendering] += count
        if not (found := translations(rendered, uses.total())):
            return None
        pos = _commonest((use.pos, count) for use, count in uses.items())
        return Term(english, pos, uses.total(), specificity, found[0], tuple(found[1:]))

    def _is_name(self, word: str) -> bool:
        return self._capitalised[word] > _NAME_SHARE * (self._capitalised[word] + self._lower[word])


def _key(use: _Use) -> _Key:
    return lookup_key(use.english), use.pos == "VERB"


def _parts(words: Sequence[str]) -> Iterator[str]:
    """The shorter phrases that occur whenever this one does."""
    for start in range(len(words)):
        for stop in range(start + 1, len(words) + 1):
            if stop - start < len(words):
                yield " ".join(words[start:stop])


def _rank(term: Term, free: int) -> float:
    return math.log(term.specificity) * math.log1p(min(free, term.translation.count))


def _commonest(counted: Iterable[tuple[str, int]]) -> str:
    totals: Counter[str] = Counter()
    for text, count in counted:
        totals[text] += count
    return totals.most_common(1)[0][0]
