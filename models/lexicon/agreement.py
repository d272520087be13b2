"""Whether a chosen meaning agrees with the Hindi reference."""

from collections.abc import Iterable

from models.analysis.hindi.analyser import HindiAnalyser
from models.corpus.decisions import Decision, Verdict
from models.corpus.pair import Pair
from models.lexicon.entries import LexiconEntry
from models.lexicon.matching import Reference
from models.lexicon.senses.arranging import Senses, kept_senses
from models.resources.protocol import Evidence
from models.text.keys import lookup_key, term_key
from models.text.tokens import HINDI


class Synonyms(Decision, frozen=True, tag="synonyms"):
    """Two Hindi meanings that count as the same."""

    first: str
    second: str
    present: bool = True

    def verdict(self) -> Verdict:
        key = frozenset((lookup_key(self.first), lookup_key(self.second)))
        answer = "Synonyms" if self.present else "Not synonyms"
        return Verdict(f"{self.first} and {self.second}", answer, key=key)


def synonyms_in_force(marked: Iterable[Synonyms]) -> list[Synonyms]:
    latest = {each.verdict().key: each for each in marked}
    return [each for each in latest.values() if each.present]


class Judge:
    def __init__(
        self, marked: Iterable[Synonyms] = (), lexicon: Iterable[LexiconEntry] = ()
    ) -> None:
        """Takes a project's decisions of that kind, oldest first, and its lexicon."""
        self._senses = kept_senses(lexicon)
        self._synonyms: dict[str, list[str]] = {}
        for each in synonyms_in_force(marked):
            self._synonyms.setdefault(lookup_key(each.first), []).append(each.second)
            self._synonyms.setdefault(lookup_key(each.second), []).append(each.first)

    def senses(self, lemma: str) -> Senses:
        return self._senses.get(term_key(lemma), ()) if self._senses else ()

    def synonyms(self, meaning: str, lemma: str = "") -> list[str]:
        """The meaning itself comes first. The translations in one sense of a lemma are synonyms."""
        alike = (word for sense in self.senses(lemma) if sense.has(meaning) for word in sense.words)
        return list(dict.fromkeys([meaning, *self._synonyms.get(lookup_key(meaning), ()), *alike]))

    def agrees(self, evidence: Evidence, english: int, meanings: Iterable[str]) -> bool | None:
        """Whether one of the meanings is the reference's for the English word at this position.

        None where the reference cannot say: a bad pair, no Hindi, a word with no counterpart.
        """
        pair = evidence.pair
        if pair.annotation.bad_pair or not pair.hindi.forms:
            return None
        words = evidence.analysis.english
        lemma = words[english].lemma if words else ""
        sought = [each for meaning in meanings for each in self.synonyms(meaning, lemma)]
        for link, intended in pair.annotation.corrections:
            if english in link.english:
                forms = HINDI.words(intended)
                corrected = Reference(forms, HindiAnalyser().analyse([forms])[0])
                return any(map(corrected.find, sought))
        allowed = _open_to(pair, english)
        if not allowed:
            return None
        reference = Reference(pair.hindi.forms, evidence.analysis.hindi)
        return any(
            not allowed.isdisjoint(found) for each in sought for found in reference.find(each)
        )


def _open_to(pair: Pair, english: int) -> set[int]:
    """The Hindi positions that the decisions leave possible for an English word."""
    annotation = pair.annotation
    taken = {hindi for source, hindi in annotation.rejected if source == english}
    for link in (*annotation.links, *(link for link, _ in annotation.corrections)):
        if english in link.english:
            return set(link.hindi)
        taken.update(link.hindi)
    return set(range(len(pair.hindi.forms))) - taken
