"""The glossary resource: the accepted entries that have a domain."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from models.lexicon.bundled import headword
from models.lexicon.entries import LexiconEntry
from models.lexicon.lookup import FUNCTION_TAGS
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from models.resources.searching import OWN, Search, own_lookup


class Terms:
    """A glossary made ready for many pairs."""

    def __init__(self, entries: Sequence[LexiconEntry]) -> None:
        self.entries = entries
        self._lookup = own_lookup(entries)
        self._by_meaning: dict[str, list[LexiconEntry]] = {}
        for entry in entries:
            self._by_meaning.setdefault(entry.hindi, []).append(entry)

    def find(self, evidence: Evidence) -> Iterator[tuple[Proposal, LexiconEntry]]:
        """The terms in a pair. One whose Hindi is not in the reference has its first sense."""
        for proposal in Search(evidence).proposals([(OWN, self._lookup)]):
            forms = [evidence.pair.english.forms[at] for at in proposal.english]
            words = [evidence.analysis.english[at] for at in proposal.english]
            # Glossaries list AND, IT and WHO, which every "and", "it" and "who" is not.
            if proposal.hindi or not all(
                word.pos in FUNCTION_TAGS and not form.isupper()
                for form, word in zip(forms, words, strict=True)
            ):
                for entry in self._by_meaning[proposal.meaning]:
                    if self._lookup.spells(headword(entry.english), forms, words):
                        yield replace(proposal, origin=entry.domain), entry
                        break


class Glossary:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="glossary",
        title="Glossary",
        description="The terms of a domain, longest first, in any inflected form.",
        csv_label="Tech Dict",
        inputs=frozenset({Input.ANALYSIS, Input.LEXICON}),
        vote=0.8,
    )

    def __init__(self) -> None:
        self._terms = Terms(())

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        if not knowledge.glossary:
            return [Output()] * len(batch)
        if knowledge.glossary is not self._terms.entries:
            self._terms = Terms(knowledge.glossary)
        return [Output(tuple(found for found, _ in self._terms.find(each))) for each in batch]
