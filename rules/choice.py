"""Each English word's meaning with its origin: what the rules say, among the dictionaries."""

from collections.abc import Sequence

from msgspec import Struct

from models.gloss.cases import Marker
from models.gloss.choice import Choice, Dictionaries
from models.resources.protocol import Evidence, Knowledge
from models.text.tokens import word_ids
from rules.evidence import facts_of
from rules.meanings import Meaning, MeaningKind
from rules.problems import Problem
from rules.resource import RuleMeanings
from rules.senses import RuleBase, Senses

_FINAL = (MeaningKind.WORD, MeaningKind.GROUP_WORD)


class Chosen(Struct, frozen=True):
    """For one sentence."""

    choices: list[Choice]
    """In the order of the words. Every token with a word id is in exactly one."""
    markers: list[Marker]
    problems: list[Problem]
    """Errors in the rule files that the sentence loaded."""

    def of(self, position: int) -> Choice | None:
        return next((choice for choice in self.choices if position in choice.english), None)


class Chooser:
    """Keep one, so that the rules and dictionaries stay loaded. Making it is free."""

    def __init__(self, rules: RuleMeanings | None = None) -> None:
        """`rules` lends its engine and its system rules."""
        self._rules = rules or RuleMeanings()
        self._sources: object = None
        self._dictionaries = Dictionaries()

    def choose(
        self, batch: Sequence[Evidence], knowledge: Knowledge, rules: RuleBase | None = None
    ) -> list[Chosen]:
        """Runs the rules, which are the project's unless others are given."""
        facts = [facts_of(evidence, knowledge) for evidence in batch]
        said = (rules or self._rules.rules(knowledge)).choose(self._rules.engine, facts)
        return [self.given(*each, knowledge) for each in zip(batch, said, strict=True)]

    def given(
        self,
        evidence: Evidence,
        senses: Senses,
        knowledge: Knowledge,
        edited: Sequence[Choice] = (),
    ) -> Chosen:
        """The choice where the rules have already run. An empty `Senses` gives the defaults."""
        sources = knowledge.lexicon, knowledge.dictionaries, knowledge.glossary
        if sources != self._sources:
            self._sources, self._dictionaries = sources, Dictionaries(*sources)
        forms = evidence.pair.english.forms
        positions = {id_: position for position, id_ in enumerate(word_ids(forms))}
        ruled = [
            Choice(
                tuple(sorted({positions[id_] for id_ in meaning.ids if id_ in positions})),
                positions[meaning.ids[0]],
                meaning.hindi,
                str(meaning.origin),
                meaning.kind in _FINAL,
            )
            for meaning in sorted(senses.meanings, key=_rank)
            if meaning.ids[0] in positions
        ]
        markers = [
            Marker(it.fact, positions[it.id], it.hindi)
            for it in senses.postpositions
            if it.id in positions
        ]
        choices = self._dictionaries.choose(forms, evidence.analysis.english, ruled, edited)
        return Chosen(choices, markers, senses.problems)


def _rank(meaning: Meaning) -> tuple[bool, bool, bool]:
    """Provisional before system rules; then groups, word meanings and root meanings."""
    return not meaning.origin.provisional, not meaning.kind.is_group, meaning.kind not in _FINAL
