"""The anchor layer: the starting anchors, and the links that rules draw from them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import ClassVar

from msgspec import Struct, msgpack
from msgspec.structs import replace

from models.corpus.pair import Link, Pair
from models.formats.clips_facts import Fact
from models.resources.anchors import Anchors
from models.resources.antecedents import Antecedents
from models.resources.protocol import (
    NO_ANALYSIS,
    Evidence,
    Input,
    Knowledge,
    Output,
    Proposal,
    ResourceInfo,
)
from models.text.files import read_text
from rules.anchor_facts import LINKED, NOTHING, AnchorFacts
from rules.engine import Engine, Run, Task, Turn
from rules.files import Construct, RuleFile
from rules.problems import Problem
from rules.syntax import Kind, tokens

FILE_NAME = "anchor_layer.clp"
MAX_TOKENS = 250
"""On either side. Rules compare every word with every other, so longer pairs go without them."""

_STARTING = "Starting anchor"
_STARTING_SCORE = 0.97
_USUAL_SALIENCE = 50


class Step(Struct, frozen=True, array_like=True, gc=False):
    """A link that a rule made, by position."""

    english: int
    hindi: int
    rule: str
    reason: str
    score: float


class Trace(Struct, frozen=True, array_like=True):
    """What happened on one pair, in order."""

    steps: list[Step] = []
    problems: list[Problem] = []


def trace_of(output: Output) -> Trace:
    return msgpack.decode(output.details, type=Trace) if output.details else Trace()


def is_too_long(pair: Pair) -> bool:
    return max(len(pair.english.forms), len(pair.hindi.forms)) > MAX_TOKENS


@cache
def shipped_rules() -> str:
    return read_text(Path(__file__).with_name(FILE_NAME))


class AnchorLayer:
    info: ClassVar[ResourceInfo] = ResourceInfo(
        name="anchor-layer",
        title="Anchor layer",
        description="The starting anchors, and what the anchor rules conclude from them.",
        csv_label="N1_Layer",
        version=3,
        inputs=frozenset({Input.ANALYSIS, Input.VOTERS, Input.DECISIONS, Input.ANCHOR_RULES}),
        reads=(Anchors.info.name, Antecedents.info.name),
        vote=0,
    )

    def __init__(self, voters: Sequence[ResourceInfo]) -> None:
        self._voters = voters
        self.engine = Engine()

    def rules(self, knowledge: Knowledge) -> RuleFile:
        text = shipped_rules() if knowledge.anchor_rules is None else knowledge.anchor_rules
        return self.engine.load([(FILE_NAME, text)])[0]

    def propose(self, batch: Sequence[Evidence], knowledge: Knowledge) -> list[Output]:
        outputs = [Output()] * len(batch)
        pairs = {
            at: AnchorFacts(evidence, self._voters)
            for at, evidence in enumerate(batch)
            if evidence.analysis is not NO_ANALYSIS and not evidence.pair.annotation.bad_pair
        }
        if not pairs:
            return outputs
        file = self.rules(knowledge)
        tasks = [_task(file, facts) for facts in pairs.values()]
        for (at, facts), task, run in zip(
            pairs.items(), tasks, self.engine.run(tasks), strict=True
        ):
            outputs[at] = _output(facts.starting, self._trace(facts, task, run))
        return outputs

    def _trace(self, facts: AnchorFacts, task: Task, run: Run) -> Trace:
        steps = list(_steps(facts, run))
        if closed := list(_closed(facts, steps)):
            # Once more, so that nothing rests on a link that the linguist has ruled out.
            (run,) = self.engine.run([replace(task, facts=[*closed, *task.facts])])
            steps = [it for it in _steps(facts, run) if facts.is_open(it.english, it.hindi)]
        return Trace(steps, run.problems)


def _closed(facts: AnchorFacts, steps: Sequence[Step]) -> Iterator[Fact]:
    """For each step that goes against a decision, a fact that makes its free word taken."""
    linked = {at for link in facts.starting for at in link.english}
    for step in steps:
        if facts.is_open(step.english, step.hindi):
            linked.add(step.english)
        elif step.english in linked:
            yield LINKED, NOTHING, facts.hindi[step.hindi] or NOTHING
        else:
            yield LINKED, facts.english[step.english] or NOTHING, NOTHING


def _task(file: RuleFile, facts: AnchorFacts) -> Task:
    if is_too_long(facts.pair):
        return Task([], [])
    return Task(facts.named(file.reads), [Turn(file)], rules_first=True)


def _steps(facts: AnchorFacts, run: Run) -> Iterator[Step]:
    english: dict[object, int] = {id_: at for at, id_ in enumerate(facts.english)}
    hindi: dict[object, int] = {id_: at for at, id_ in enumerate(facts.hindi)}
    for fired in run.fired:
        for fact in fired.asserted:
            if fact[0] == LINKED and len(fact) == 3 and fact[1] in english and fact[2] in hindi:
                yield Step(english[fact[1]], hindi[fact[2]], *_says(fired.rule))


@lru_cache(maxsize=1024)
def _says(rule: Construct) -> tuple[str, str, float]:
    """Its name, its comment in quotes as the reason, and its salience as a percentage."""
    _, _, _, comment, *_ = (it for it in tokens(rule.code) if it.kind is not Kind.COMMENT)
    reason = " ".join(comment.text[1:-1].split()) if comment.kind is Kind.STRING else ""
    return rule.name, reason, min(max(rule.salience or _USUAL_SALIENCE, 1), 100) / 100


def _output(starting: Sequence[Link], trace: Trace) -> Output:
    """Links that share a word are one group, as sure as the least sure of them."""
    parts = [Proposal(it.english, it.hindi, _STARTING_SCORE, origin=_STARTING) for it in starting]
    for step in trace.steps:
        origin = f"{step.rule}: {step.reason}" if step.reason else step.rule
        parts.append(Proposal((step.english,), (step.hindi,), step.score, origin=origin))
    # A Hindi position is complemented, to keep it apart from the English one.
    groups: dict[int, Proposal] = {}
    for part in parts:
        met = [groups[token] for token in _tokens(part) if token in groups]
        group = _joined([*met, part]) if met else part
        groups.update(dict.fromkeys(_tokens(group), group))
    return Output(
        tuple(sorted(set(groups.values()), key=lambda group: group.english)),
        "\n".join(map(str, trace.problems)),
        details=msgpack.encode(trace) if trace.steps or trace.problems else b"",
    )


def _tokens(group: Proposal) -> list[int]:
    return [*group.english, *[~at for at in group.hindi]]


def _joined(parts: Sequence[Proposal]) -> Proposal:
    origins = {origin: None for part in parts for origin in part.origin.split("\n")}
    return Proposal(
        tuple(sorted({at for part in parts for at in part.english})),
        tuple(sorted({at for part in parts for at in part.hindi})),
        min(part.score for part in parts),
        origin="\n".join(origins),
    )
