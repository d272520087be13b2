"""The meanings that word sense rules give, as a column."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import PurePath
from typing import ClassVar

from msgspec import msgpack

from models.lexicon.matching import Reference
from models.resources.antecedents import Antecedents
from models.resources.protocol import Evidence, Input, Knowledge, Output, Proposal, ResourceInfo
from models.text.tokens import word_ids
from rules.engine import Engine
from rules.evidence import facts_of
from rules.folders import SUFFIX, system_rules
from rules.senses import RuleBase, Senses


class RuleMeanings:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="rules",
        title="Rules",
        description="Meanings chosen by your provisional rules, then by the system rules.",
        csv_label="WSD_modulo",
        inputs=frozenset({Input.ANALYSIS, Input.RULES}),
        reads=(Antecedents.info.name,),
    )

    def __init__(self, engine: Engine | None = None) -> None:
        self.engine = engine or Engine()
        self._system = lru_cache(maxsize=1)(system_rules)

    def rules(self, knowledge: Knowledge) -> RuleBase:
        """A system folder is read once, and again only after another has been chosen."""
        return RuleBase(knowledge.rule_files, self._system(knowledge.system_rules))

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        facts = [facts_of(evidence, knowledge) for evidence in batch]
        return list(
            map(_output, batch, self.rules(knowledge).choose(self.engine, facts), strict=True)
        )


def _output(evidence: Evidence, senses: Senses) -> Output:
    said = Senses(senses.meanings, senses.postpositions)
    return Output(
        tuple(_proposals(evidence, senses)),
        "\n".join(map(str, senses.problems)),
        details=b"" if said == Senses() else msgpack.encode(said),
        failed=_words_of_faulty_files(evidence, senses),
    )


def _words_of_faulty_files(evidence: Evidence, senses: Senses) -> tuple[int, ...]:
    faulty = {PurePath(problem.file).name.removesuffix(SUFFIX) for problem in senses.problems}
    words = zip(evidence.pair.english.forms, evidence.analysis.english, strict=False)
    return tuple(at for at, (form, word) in enumerate(words) if faulty & {form.lower(), word.lemma})


def _proposals(evidence: Evidence, senses: Senses) -> Iterator[Proposal]:
    if not senses.meanings:
        return
    pair = evidence.pair
    positions = {id_: position for position, id_ in enumerate(word_ids(pair.english.forms))}
    reference = Reference(pair.hindi.forms, evidence.analysis.hindi)
    for meaning in senses.meanings:
        english = tuple(sorted({positions[id_] for id_ in meaning.ids if id_ in positions}))
        if not english:
            continue
        for hindi in meaning.alternatives:
            for found in reference.find(hindi) or [()]:
                yield Proposal(english, found, meaning=hindi, origin=str(meaning.origin))
