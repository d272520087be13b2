"""Seeking a pair's English words in dictionaries, and their meanings in its reference."""

from bisect import bisect
from collections.abc import Sequence

from models.lexicon.bundled import Sense, headword
from models.lexicon.entries import Entry
from models.lexicon.lookup import Candidates, Lookup
from models.lexicon.matching import Reference
from models.lexicon.rivals import Claim, weigh
from models.resources.protocol import Evidence, Proposal

OWN = "lexicon"
"""The origin of the project's own entries, whose phrases are never taken word for word."""

_FIT_WEIGHTS = (1.0, 0.99, 0.93)
# In a long paragraph a word keeps only the places nearest to its own, so the work stays linear.
_MOST_PLACES = 12

_Place = tuple[tuple[int, ...], float, str]
"""Positions in the reference, a score and the meaning found there."""


class Search:
    """One pair's look-ups. A word belongs to one entry: the linguist's first, then the longest."""

    def __init__(self, evidence: Evidence) -> None:
        self._forms = evidence.pair.english.forms
        self._words = evidence.analysis.english
        self._reference = Reference(evidence.pair.hindi.forms, evidence.analysis.hindi)
        self._cues = self._reference.cues()
        self._found: dict[tuple[int, ...], list[Claim]] = {}
        self._places: dict[Candidates, list[_Place]] = {}
        self._stretch = len(evidence.pair.hindi.forms) / max(len(self._forms), 1)
        self._taken: set[int] = set()

    def proposals(self, lookups: Sequence[tuple[str, Lookup]]) -> tuple[Proposal, ...]:
        defaults: list[Proposal] = []
        for origin, lookup in lookups:
            single: list[tuple[tuple[int, ...], Candidates]] = [
                ((at,), wanted)
                for at, (form, word) in enumerate(zip(self._forms, self._words, strict=True))
                if (wanted := lookup.word(form, word.lemma, word.pos))
            ]
            claims = {english: self._claims(english, wanted, origin) for english, wanted in single}
            for english, wanted in lookup.phrases(self._forms, self._words):
                whole = self._claims(english, wanted, origin)
                if origin == OWN or (whole and not _word_for_word(english, whole[0], claims)):
                    self._take(english, whole)
                if origin == OWN:
                    defaults.append(Proposal(english, (), 0.0, wanted.default, origin))
            for english, wanted in single:
                self._take(english, claims[english])
                if not claims[english] and wanted.default:
                    defaults.append(Proposal(english, (), 0.0, wanted.default, origin))

        proposals = [
            Proposal(english, claim.hindi, round(claim.score, 3), claim.meaning, claim.origin)
            for english, claims in weigh(self._found, self._words).items()
            for claim in claims
        ]
        for default in defaults:
            if self._taken.isdisjoint(default.english):
                self._taken.update(default.english)
                proposals.append(default)
        proposals.sort(key=lambda proposal: proposal.english)
        return tuple(proposals)

    def _take(self, english: tuple[int, ...], claims: list[Claim]) -> None:
        if claims and self._taken.isdisjoint(english):
            self._found[english] = claims
            self._taken.update(english)

    def _claims(self, english: tuple[int, ...], wanted: Candidates, origin: str) -> list[Claim]:
        if self._cues.isdisjoint(wanted.by_cue):
            return []
        places = self._places.get(wanted)
        if places is None:
            places = self._places[wanted] = self._seek(wanted)
        if len(places) > _MOST_PLACES:
            middle = bisect(places, english[0] * self._stretch, key=lambda place: place[0][0])
            first = max(middle - _MOST_PLACES // 2, 0)
            places = places[first : first + _MOST_PLACES]
        return [Claim(*place, origin) for place in places]

    def _seek(self, wanted: Candidates) -> list[_Place]:
        """The places that hold a meaning, from the left; of those that overlap, the longest."""
        found = [
            (
                -len(match.positions),
                -candidate.score * _FIT_WEIGHTS[match.fit],
                candidate.rank,
                match.positions,
                candidate.meaning,
            )
            for cue in self._cues.intersection(wanted.by_cue)
            for candidate in wanted.by_cue[cue]
            for match in self._reference.matches(candidate.sought)
        ]
        places = []
        covered: set[int] = set()
        for _, score, _, positions, meaning in sorted(found):
            if covered.isdisjoint(positions):
                covered.update(positions)
                places.append((positions, -score, meaning))
        return sorted(places)


def _word_for_word(
    english: tuple[int, ...], whole: Claim, claims: dict[tuple[int, ...], list[Claim]]
) -> bool:
    """Whether the phrase's words, each on its own, already account for its meaning."""
    parts = [
        {at for claim in claims.get((word,), ()) for at in claim.hindi if at in whole.hindi}
        for word in english
    ]
    return all(parts) and sum(map(len, parts)) == len(set().union(*parts)) == len(whole.hindi)


def own_lookup(lexicon: Sequence[Entry]) -> Lookup:
    table: dict[str, list[Sense]] = {}
    for entry in lexicon:
        table.setdefault(headword(entry.english), []).append(Sense(entry.hindi, entry.pos, 1.0))
    table.pop("", None)
    return Lookup(table)
