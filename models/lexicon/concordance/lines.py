"""A concordance's lines: each place of the keyword, with what it is linked to there."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, StrEnum
from itertools import groupby

from msgspec import Struct

from models.alignment.standing import LinkState, StandingLink, standing_links
from models.analysis.words import Word
from models.corpus.pair import Language, Pair, Positions, Sentence
from models.lexicon.citing import citation
from models.lexicon.concordance.judging import Seen
from models.lexicon.concordance.paradigms import likeliest
from models.lexicon.concordance.query import Phrase
from models.resources.results import Results
from models.resources.suggestions import Suggestions
from models.text.keys import lookup_key


class Standing(StrEnum):
    """How a keyword's links stand. With several, it is the first of these that any has."""

    WRONG_REFERENCE = LinkState.WRONG_REFERENCE.value
    DISPUTED = LinkState.DISPUTED.value
    FLAGGED = LinkState.FLAGGED.value
    SUGGESTED = LinkState.SUGGESTED.value
    ACCEPTED = LinkState.ACCEPTED.value
    CONFIRMED = LinkState.CONFIRMED.value
    NO_COUNTERPART = "no counterpart"
    REJECTED = "rejected"
    UNLINKED = "no link"
    UNALIGNED = "not aligned yet"
    BAD_PAIR = "bad pair"


class Stress(Enum):
    """Why some words of a line stand out."""

    KEYWORD = "keyword"
    LINKED = "linked"
    REJECTED = "rejected"
    COUNTERPART = "counterpart"


class Context(Struct, frozen=True, gc=False):
    text: str
    marks: tuple[tuple[int, int, Stress], ...]
    """Each a start and an end in the text, in order."""

    def pieces(self) -> Iterator[tuple[str, Stress | None]]:
        """Plain and marked text by turns, beginning and ending with plain."""
        done = 0
        for start, end, stress in self.marks:
            yield self.text[done:start], None
            yield self.text[start:end], stress
            done = end
        yield self.text[done:], None


class Line(Struct, frozen=True, gc=False):
    number: int
    """The sentence's, in the corpus."""
    keyword: Positions
    start: int
    end: int
    own: Context
    other: Context
    translation: str
    """The linked words as a dictionary would list them, if there are any to count."""
    heading: str
    """The same for all lines of one bar of the chart."""
    standing: Standing
    confidence: float
    has_counterpart: bool
    analysed: bool
    seen: Seen

    @property
    def place(self) -> tuple[int, Positions]:
        return self.number, self.keyword

    def parts(self) -> tuple[str, str, str]:
        """What comes before the keyword, the keyword, and what follows."""
        text = self.own.text
        return text[: self.start], text[self.start : self.end], text[self.end :]


class Sighting:
    """A pair as it is seen from the language of the search."""

    def __init__(self, pair: Pair, results: Results, language: Language) -> None:
        self._pair, self._results = pair, results
        self._own, self._other = language, language.other
        self._links = standing_links(pair, results.proposals(Suggestions.info.name))

    def places(self, phrase: Phrase) -> list[Positions]:
        found = phrase.places(self._pair.side(self._own), self._words(self._own))
        # The lexicon cites "ministry of health" as "ministry health", and that must be found too.
        if phrase.by_lemma and any(len(slots) > 1 for slots in phrase.spellings):
            taken = {at for place in found for at in place}
            sides = (each.link.side(self._own) for each in self._links)
            found += [
                side
                for side in sides
                if len(side) > 1
                and taken.isdisjoint(side)
                and phrase.cites(self._citation(self._own, side))
            ]
        return sorted(found)

    def line(self, number: int, keyword: Positions, counterpart: Phrase | None) -> Line:
        own, other = self._pair.side(self._own), self._pair.side(self._other)
        touching = [e for e in self._links if not set(keyword).isdisjoint(e.link.side(self._own))]
        links = [each for each in touching if each.link.side(self._other)]
        partners = [at for each in links for at in each.link.side(self._own)]
        linked = sorted({at for each in links for at in each.link.side(self._other)})
        rejected = [] if links else self._rejected(keyword)
        standing = self._standing(touching, links, rejected)
        counts = standing not in (Standing.WRONG_REFERENCE, Standing.BAD_PAIR)
        translation = self._citation(self._other, linked) if counts else ""
        sought = []
        if counterpart:
            places = counterpart.places(other, self._words(self._other))
            sought = linked if counterpart.cites(translation) else [at for p in places for at in p]
        return Line(
            number,
            keyword,
            own.spans[keyword[0]][0],
            own.spans[keyword[-1]][1],
            _context(own, (partners, Stress.LINKED), (keyword, Stress.KEYWORD)),
            _context(
                other,
                (sought, Stress.COUNTERPART),
                (rejected, Stress.REJECTED),
                (linked, Stress.LINKED),
            ),
            translation,
            lookup_key(translation) or f"({standing})",
            standing,
            min((each.confidence for each in touching), default=0.0),
            bool(sought),
            self._results.analysed,
            Seen(self._pair.id, self._results.text, tuple([each.link for each in links])),
        )

    def _words(self, language: Language) -> Sequence[Word] | None:
        analysis = self._results.analysis
        if analysis is None:
            return None
        return language.words(analysis)

    def _citation(self, language: Language, positions: Sequence[int]) -> str:
        sentence, words = self._pair.side(language), self._words(language)
        chosen = [
            words[at] if words else likeliest(sentence.forms[at], language) for at in positions
        ]
        return citation(chosen, range(len(chosen))) or sentence.phrase(tuple(positions))

    def _rejected(self, keyword: Positions) -> list[int]:
        own = 0 if self._own is Language.ENGLISH else 1
        return [cell[1 - own] for cell in self._pair.annotation.rejected if cell[own] in keyword]

    def _standing(
        self, touching: Sequence[StandingLink], links: Sequence[StandingLink], rejected: list[int]
    ) -> Standing:
        if self._pair.annotation.bad_pair:
            return Standing.BAD_PAIR
        states = {each.state.value for each in touching}
        if links or Standing.WRONG_REFERENCE in states:
            return next(each for each in Standing if each in states)
        if touching:
            return Standing.NO_COUNTERPART
        if rejected:
            return Standing.REJECTED
        aligned = Suggestions.info.name in self._results.outputs
        return Standing.UNLINKED if aligned else Standing.UNALIGNED


def _context(sentence: Sentence, *layers: tuple[Iterable[int], Stress]) -> Context:
    """A later layer covers an earlier one. Neighbours with one stress make one mark."""
    stresses = sorted({at: stress for positions, stress in layers for at in positions}.items())
    marks = []
    for (_, stress), run in groupby(enumerate(stresses), lambda e: (e[1][0] - e[0], e[1][1])):
        positions = [at for _, (at, _) in run]
        marks.append((sentence.spans[positions[0]][0], sentence.spans[positions[-1]][1], stress))
    return Context(sentence.text, tuple(marks))
