"""The laboratory's questions about the corpus: where a rule fires, and whether pins hold."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from app.numbering import Numbering, numbering
from app.rule_advice import judge_of
from app.rule_trials import analysed
from app.workspace import Workspace
from models.corpus.decisions import FactsChoice, LexiconChange, PairDecision
from models.corpus.pair import Sentence
from models.formats.clips_facts import Fact
from models.lexicon.agreement import Judge, Synonyms
from models.resources.protocol import Evidence, Knowledge
from models.store.sqlite import SentenceIds
from models.text.keys import lookup_key
from models.text.tokens import word_ids
from rules.antecedents import are_tested
from rules.choice import Chooser, Chosen
from rules.drafting import without_rule
from rules.evidence import facts_of
from rules.folders import SUFFIX
from rules.meanings import Meaning, Postposition
from rules.pins import Pin, pins_in_force
from rules.resource import RuleMeanings
from rules.senses import Senses

_SENTENCES_AT_ONCE = 250
_SENTENCES_KEPT = 5_000
_WORDS_BEFORE, _WORDS_AFTER = 3, 8


class Effect(IntEnum):
    """What a rule does to a word's agreement with the reference, the most pressing first."""

    BREAKS = 0
    FIXES = 1
    STILL_DIFFERS = 2
    STILL_AGREES = 3
    UNJUDGED = 4


class Place(Struct, frozen=True, gc=False):
    sentence_id: int
    number: int
    """The sentence's, from 1."""
    position: int
    token: int
    context: str


class Firing(Struct, frozen=True, gc=False):
    place: Place
    effect: Effect
    before: str
    after: str
    """The meanings chosen without the rule and with it."""


class Trial(Struct, frozen=True):
    firings: list[Firing]
    tried: int
    total: int
    """Of the sentences that have the file's word."""


class PinResult(Struct, frozen=True):
    place: Place
    wanted: str
    chosen: str
    origin: str
    holds: bool


class _Case(Struct, eq=False):
    evidence: Evidence
    number: int
    facts: list[Fact]
    judged: dict[tuple[int, str], bool | None] = {}

    def place(self, position: int) -> Place:
        pair = self.evidence.pair
        context = _context(pair.english, position)
        return Place(pair.id, self.number, position, pair.english.ids[position], context)


class _Bench:
    """Keeps the sentences last tried, which stay the same while a rule is typed."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.resource = workspace.pipeline.resource(RuleMeanings)
        self.chooser = Chooser(self.resource)
        self.judge = Judge()
        self._numbers: Numbering | None = None
        self._decisions = b""
        self._having: dict[str, SentenceIds] = {}
        self._cases: dict[int, _Case] = {}
        self._without = Knowledge()
        self._baseline: dict[_Case, Chosen] = {}

    def having(self, word: str, *, afresh: bool) -> SentenceIds:
        """Searched once for a trial, and not for each of its many parts."""
        if afresh or word not in self._having:
            found = self._workspace.cache.search.having_any([word])
            self._having = {word: numbering(self._workspace.project).in_order(found)}
        return self._having[word]

    def cases(self, ids: SentenceIds, knowledge: Knowledge) -> list[_Case]:
        project = self._workspace.project
        if (now := numbering(project)) is not self._numbers:
            self._numbers, self._cases = now, {}
        decisions = project.version(Synonyms, LexiconChange, FactsChoice, *get_args(PairDecision))
        # The cases have fresh antecedents only if a rule tested them when they were read.
        decisions += bytes(are_tested(knowledge))
        if decisions != self._decisions or len(self._cases) > _SENTENCES_KEPT:
            self._decisions, self._cases, self._baseline = decisions, {}, {}
            self.judge = judge_of(project)
        numbers = {id_: number for id_ in ids.tolist() if (number := now.of(id_))}
        for each in analysed(self._workspace, [it for it in numbers if it not in self._cases]):
            id_ = each.pair.id
            self._cases[id_] = _Case(each, numbers[id_], facts_of(each, knowledge))
        return [self._cases[id_] for id_ in numbers if id_ in self._cases]

    def run(self, cases: Sequence[_Case], knowledge: Knowledge) -> list[Senses]:
        rules = self.resource.rules(knowledge)
        return rules.choose(self.resource.engine, [case.facts for case in cases])

    def baseline(self, cases: Sequence[_Case], knowledge: Knowledge) -> list[Chosen]:
        """What is chosen without the rule, which editing that rule does not change."""
        if knowledge != self._without:
            self._without, self._baseline = knowledge, {}
        new = [case for case in cases if case not in self._baseline]
        for case, senses in zip(new, self.run(new, knowledge), strict=True):
            self._baseline[case] = self.chooser.given(case.evidence, senses, knowledge)
        return [self._baseline[case] for case in cases]

    def agrees(self, case: _Case, position: int, meaning: str) -> bool | None:
        if meaning and (position, meaning) not in case.judged:
            case.judged[position, meaning] = self.judge.agrees(case.evidence, position, [meaning])
        return case.judged.get((position, meaning))


_bench = lru_cache(maxsize=1)(_Bench)


def try_on_corpus(workspace: Workspace, name: str, rule: str | None, start: int) -> Trial:
    """One rule of a provisional file, or all, on the next few sentences: typing may cut in."""
    bench, knowledge = _bench(workspace), workspace.knowledge()
    ids = bench.having(name.removesuffix(SUFFIX), afresh=not start)
    part = ids[start : start + _SENTENCES_AT_ONCE]
    cases = bench.cases(part, knowledge)
    fired = [
        (case, senses, positions)
        for case, senses in zip(cases, bench.run(cases, knowledge), strict=True)
        if (positions := sorted(set(_fired_on(case, senses, name, rule))))
    ]
    rest = without_rule(knowledge.rule_files.get(name, ""), rule) if rule else ""
    without = replace(knowledge, rule_files={**knowledge.rule_files, name: rest})
    otherwise = bench.baseline([case for case, *_ in fired], without)
    firings = []
    for (case, senses, positions), other in zip(fired, otherwise, strict=True):
        chosen = bench.chooser.given(case.evidence, senses, knowledge)
        for at in positions:
            before, after = _choice(other, at)[0], _choice(chosen, at)[0]
            agreed = bench.agrees(case, at, before), bench.agrees(case, at, after)
            firings.append(Firing(case.place(at), _effect(*agreed), before, after))
    return Trial(firings, start + len(part), len(ids))


def check_pins(workspace: Workspace) -> list[PinResult]:
    """Those that fail come first. A pin goes with its word if an edit removes that."""
    bench, knowledge, project = _bench(workspace), workspace.knowledge(), workspace.project
    pins = pins_in_force(project.sentence_decisions(Pin))
    cases = bench.cases(numbering(project).in_order([id_ for id_, _ in pins]), knowledge)
    results = []
    for case, senses in zip(cases, bench.run(cases, knowledge), strict=True):
        pair = case.evidence.pair
        for at, token in enumerate(pair.english.ids):
            if (wanted := pins.get((pair.id, token))) is not None:
                chosen, origin = _choice(bench.chooser.given(case.evidence, senses, knowledge), at)
                holds = lookup_key(chosen) in map(lookup_key, bench.judge.synonyms(wanted))
                results.append(PinResult(case.place(at), wanted, chosen, origin, holds))
    return sorted(results, key=lambda result: result.holds)


def _choice(chosen: Chosen, position: int) -> tuple[str, str]:
    """A word's meaning and its origin."""
    choice = chosen.of(position)
    return (choice.hindi, choice.origin) if choice else ("", "")


def _fired_on(case: _Case, senses: Senses, name: str, rule: str | None) -> Iterator[int]:
    said: list[Meaning | Postposition] = [*senses.meanings, *senses.postpositions]
    ids = word_ids(case.evidence.pair.english.forms)
    for each in said:
        origin = each.origin
        if origin.provisional and origin.file == name and rule in (None, origin.rule):
            id_ = each.ids[0] if isinstance(each, Meaning) else each.id
            if id_ in ids:
                yield ids.index(id_)


def _effect(before: bool | None, after: bool | None) -> Effect:
    if after is None:
        return Effect.UNJUDGED
    if after:
        return Effect.STILL_AGREES if before else Effect.FIXES
    return Effect.BREAKS if before else Effect.STILL_DIFFERS


def _context(sentence: Sentence, position: int) -> str:
    spans, first = sentence.spans, max(position - _WORDS_BEFORE, 0)
    last = min(position + _WORDS_AFTER, len(spans) - 1)
    text = sentence.text[spans[first][0] : spans[last][1]]
    return "…" * (first > 0) + text + "…" * (last < len(spans) - 1)
