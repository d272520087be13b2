"""Counting a corpus's candidate terms, and ranking those that are peculiar to it."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Struct

from models.alignment.standing import usable_links
from models.analysis.words import Analysis
from models.corpus.pair import Pair
from models.lexicon.terms.general import per_million
from models.lexicon.terms.phrases import Case, Phrase, phrases, with_codes_as_nouns
from models.lexicon.terms.renderings import Renderer, Rendering
from models.lexicon.terms.topic import nearness
from models.lexicon.terms.translations import Translation, translations
from models.resources.protocol import Proposal
from models.text.keys import lookup_key
from models.text.tokens import is_punctuation

_LEAST_COUNT = 2
_USES_KEPT = 500_000
_LEAST_SPECIFICITY = 10
_SMOOTHING = 3.0
"""Added to both frequencies per million, so that mere rarity does not make a term."""
_NAME_SHARE = 0.9
_LEAST_OF_SHARE = 0.5
"""Of its first noun's uses, for a phrase with *of*: "shortness of breath", not "risk of death"."""
_TOPIC_WEIGHT = 5
_UNLIKELY_TERM = 0.6
"""The weight of a verb, an adjective or a phrase with a name: most terms are none of these."""


class Term(Struct, frozen=True, gc=False):
    english: str
    pos: str
    count: int
    specificity: float
    """How many times as frequent as in general English it is."""
    translation: Translation
    rivals: tuple[Translation, ...]


type _Use = tuple[Phrase, Rendering | None]
type _Key = tuple[str, bool]
"""The letters of the words, and whether they are a verb."""


class _Candidate:
    """One phrase in all its spellings."""

    def __init__(self, uses: Counter[_Use]) -> None:
        self._uses, self.count = uses, uses.total()
        spellings = self.tally(lambda phrase: phrase.english)
        self.english = min(spellings, key=lambda text: (len(_key(text)[0]), -spellings[text]))
        if self.english.lower() in spellings and not self.english.isupper():
            self.english = self.english.lower()
        self.words = lookup_key(self.english).split()
        cases = self.tally(lambda phrase: phrase.case)
        self.is_name = cases[Case.NAME] > _NAME_SHARE * (cases[Case.NAME] + cases[Case.ORDINARY])

    def tally[Value](self, read: Callable[[Phrase], Value]) -> Counter[Value]:
        counts: Counter[Value] = Counter()
        for (phrase, _), count in self._uses.items():
            counts[read(phrase)] += count
        return counts

    def renderings(self) -> Counter[Rendering]:
        counts: Counter[Rendering] = Counter()
        for (_, rendering), count in self._uses.items():
            if rendering:
                counts[rendering] += count
        return counts

    def general_frequency(self) -> float:
        forms = {*self.tally(lambda phrase: phrase.written), " ".join(self.words)}
        return sum(map(per_million, sorted(forms)))

    def parts(self) -> Iterator[_Key]:
        """The shorter phrases that occur whenever this one does."""
        for length in range(1, len(self.words)):
            for start in range(len(self.words) - length + 1):
                yield _key(" ".join(self.words[start : start + length]))


class TermFinder:
    """Takes pairs one at a time and keeps only counts."""

    def __init__(self) -> None:
        self._uses: Counter[_Use] = Counter()
        self._room, self._english_words = _USES_KEPT, 0
        self._hindi_words: set[str] = set()

    def add(self, pair: Pair, analysis: Analysis, suggestions: Iterable[Proposal]) -> None:
        if pair.annotation.bad_pair or not pair.hindi.forms:
            return
        self._english_words += sum(not is_punctuation(form) for form in pair.english.forms)
        self._hindi_words.update(map(lookup_key, pair.hindi.forms))
        analysis = Analysis(
            with_codes_as_nouns(pair.english.forms, analysis.english), analysis.hindi
        )
        renderer = Renderer(pair, analysis, usable_links(pair, suggestions))
        self._uses.update(
            (phrase, renderer.rendering(span, phrase))
            for span, phrase in phrases(pair.english.forms, analysis.english)
        )
        if len(self._uses) > self._room:
            self._forget_rare()

    def _forget_rare(self) -> None:
        """Most phrases occur once. In so much text, a term occurs dozens of times."""
        counts = self._counts()
        self._uses = Counter(
            {it: n for it, n in self._uses.items() if counts[_key(it[0].english, it[0].pos)] > 1}
        )
        self._room = len(self._uses) + _USES_KEPT

    def terms(self) -> list[Term]:
        """The likeliest terms first."""
        candidates = self._candidates()
        nested, modified = Counter[_Key](), Counter[_Key]()
        for candidate in candidates.values():
            if len(candidate.words) > 2:
                modified[_key(" ".join(candidate.words[1:]))] += candidate.count
            for part in candidate.parts():
                nested[part] = max(nested[part], candidate.count)
        scores: dict[Term, float] = {}
        for key, candidate in candidates.items():
            free = candidate.count - nested[key]
            if free >= _LEAST_COUNT and (term := self._term(candidate, candidates)):
                named = any(each.is_name for each in _among(candidates, candidate.words))
                named |= any(word.isascii() for word in term.translation.hindi.split())
                alone = min(free, max(1, candidate.count - modified[key]))
                scores[term] = _score(term, alone, named=named)
        ranked = sorted(scores, key=lambda term: (-scores[term], term.english))
        for term, near in zip(
            ranked, nearness([lookup_key(t.english) for t in ranked]), strict=True
        ):
            scores[term] *= math.exp(_TOPIC_WEIGHT * near)
        return sorted(ranked, key=lambda term: -scores[term])

    def _counts(self) -> Counter[_Key]:
        counts: Counter[_Key] = Counter()
        for (phrase, _), count in self._uses.items():
            counts[_key(phrase.english, phrase.pos)] += count
        return counts

    def _candidates(self) -> dict[_Key, _Candidate]:
        counts = self._counts()
        grouped: defaultdict[_Key, Counter[_Use]] = defaultdict(Counter)
        for use, count in self._uses.items():
            letters, is_verb = key = _key(use[0].english, use[0].pos)
            # The tagger misses the plural of many a word that it does not know.
            singular = letters[:-1] if use[0].english.endswith(("s", "use")) else "", is_verb
            if singular in counts and not per_million(use[0].written):
                grouped[singular][use] = count
            elif counts[key] >= _LEAST_COUNT:
                grouped[key][use] = count
        return {k: _Candidate(uses) for k, uses in grouped.items() if uses.total() >= _LEAST_COUNT}

    def _term(self, candidate: _Candidate, others: Mapping[_Key, _Candidate]) -> Term | None:
        count = candidate.count
        is_cut_short = len(candidate.words) > 1 and all(candidate.tally(lambda p: p.modifies))
        if candidate.is_name or is_cut_short:
            return None
        heads = _among(others, candidate.words[:1]) if "of" in candidate.words else ()
        if any(count < _LEAST_OF_SHARE * head.count for head in heads):
            return None
        here = 1e6 * count / self._english_words
        specificity = (here + _SMOOTHING) / (candidate.general_frequency() + _SMOOTHING)
        if specificity < _LEAST_SPECIFICITY:
            return None
        if not (found := translations(candidate.renderings(), count, self._hindi_words)):
            return None
        ((pos, _),) = candidate.tally(lambda phrase: phrase.pos).most_common(1)
        return Term(candidate.english, pos, count, specificity, found[0], tuple(found[1:]))


def _key(english: str, pos: str = "NOUN") -> _Key:
    """One for hand washing, hand-washing and handwashing."""
    return lookup_key(english).replace(" ", "").replace("-", ""), pos == "VERB"


def _among(candidates: Mapping[_Key, _Candidate], words: Iterable[str]) -> list[_Candidate]:
    return [candidates[key] for key in map(_key, words) if key in candidates]


def _score(term: Term, free: int, *, named: bool) -> float:
    """Mostly the specificity, then how well the pair is attested, by uses outside longer terms."""
    share = free / term.count
    specificity = math.log1p(term.specificity * share)
    weight = _UNLIKELY_TERM if named or term.pos != "NOUN" else 1.0
    return weight * specificity**2 * math.sqrt(math.log1p(term.translation.count * share))
