"""Why each rule did or did not decide a word of one sentence."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from models.formats.clips_facts import CONTROL_FACT, Fact
from rules.anatomy import Anatomy
from rules.engine import Engine, Run, Task, Turn
from rules.files import Construct, RuleFile, dissect
from rules.meanings import Meaning, Origin, Postposition
from rules.problems import Problem
from rules.reach import Reach
from rules.senses import RuleBase, WordFile, conclusions, origin_of
from rules.syntax import Source

_REACHED = "sangam-reached"


class Outcome(StrEnum):
    FIRED = "fired"
    LOST = "lost"
    """Its conditions held, but another rule took the word, or had its name and replaced it."""
    UNMATCHED = "did not match"
    FAILED = "failed"


class FailedCondition(Struct, frozen=True):
    text: str
    line: int
    start: int
    end: int


class Verdict(Struct, frozen=True):
    rule: Origin
    outcome: Outcome
    meanings: tuple[Meaning, ...] = ()
    postpositions: tuple[Postposition, ...] = ()
    lost_to: dict[int, Origin] = {}
    """By word id. A rule that fired for one word may have lost another."""
    condition: FailedCondition | None = None
    """The first that cannot hold together with those before it."""
    problem: Problem | None = None


def explain(
    engine: Engine, rules: RuleBase, facts: Sequence[Fact], only: str | None = None
) -> list[Verdict]:
    """A verdict on each rule of each file that the sentence loads, in the order of loading.

    With `only`, just on the provisional and system files of that name, which is much quicker.
    """
    ((files, task),) = rules.prepare(engine, [facts])
    (run,) = engine.run([replace(task, watch_retractions=True)], rules.word_lists)
    known = [*facts, *(fact for fired in run.fired for fact in fired.asserted)]
    trials = {
        number: _Trial(turn.file)
        for number, turn in enumerate(task.turns)
        if only in (None, files[number].name)
    }
    probes = [Task(known, [Turn(trial.probes)]) for trial in trials.values()]
    probed = engine.run(probes, rules.word_lists)

    takers = {
        fact[-1]: origin_of(fired, files[fired.turn])
        for fired in run.fired
        for fact in fired.retracted
        if fact[0] == CONTROL_FACT
    }
    return [
        verdict
        for (turn, trial), reached in zip(trials.items(), probed, strict=True)
        for verdict in trial.verdicts(files[turn], turn, run, reached, takers)
    ]


class _Trial:
    """Tests the first condition of each rule of a file, then the first two, and so on."""

    def __init__(self, file: RuleFile) -> None:
        self._file = file
        self._source = Source(file.name, file.text)
        self._rules = [it for it in dissect(self._source) if it.is_rule and it.name]
        self._running = {it.start: it for it in file.constructs}
        probes = [it for it in file.constructs if not it.is_rule]
        for rule in self._rules:
            construct = self._running.get(rule.construct.start)
            if construct and not construct.stopped:
                probes += self._probes(rule, construct)
        self.probes = RuleFile(file.name, file.text, probes, [], queried=file.queried)

    def _probes(self, rule: Anatomy, construct: Construct) -> Iterator[Construct]:
        conditions, word = "", "0"
        for count, condition in enumerate(rule.conditions, 1):
            form = condition.form
            conditions += self._source.text[(condition.binding or form).start : form.end] + " "
            if word == "0" and form.head == CONTROL_FACT and len(form.items) == 2:
                word = form.items[1].text if form.items[1].text not in ("?", "$?") else word
            name = f"probe-{construct.start}-{count}"
            fact = f"({_REACHED} {construct.start} {count} {word})"
            code = f"(defrule {name} {conditions} (not {fact}) => (assert {fact}))"
            yield replace(construct, name=name, code=code, reach=Reach(construct.reach.reads))

    def verdicts(
        self, file: WordFile, turn: int, run: Run, probed: Run, takers: dict[str | int, Origin]
    ) -> Iterator[Verdict]:
        reached: dict[Fact, list[str | int]] = {}
        for fact in (fact for fired in probed.fired for fact in fired.asserted):
            reached.setdefault(fact[1:3], []).append(fact[-1])
        for rule in self._rules:
            start = rule.construct.start
            origin = Origin(file.name, rule.name, self._line(rule), file.provisional)
            construct = self._running.get(start)
            if construct is None or construct in run.failed:
                problem = run.failed[construct] if construct else self._refusal(rule)
                yield Verdict(origin, Outcome.FAILED, problem=problem)
                continue
            words = reached.get((start, len(rule.conditions)), [])
            lost_to = {
                word: takers[word]
                for word in words
                if isinstance(word, int) and takers.get(word, origin) != origin
            }
            firings = [it for it in run.fired if it.rule is construct and it.turn == turn]
            if firings:
                said = [it for fired in firings for it in conclusions(fired, file)]
                meanings = tuple(it for it in said if isinstance(it, Meaning))
                postpositions = tuple(it for it in said if isinstance(it, Postposition))
                yield Verdict(origin, Outcome.FIRED, meanings, postpositions, lost_to)
            elif words or not rule.conditions:
                yield Verdict(origin, Outcome.LOST, lost_to=lost_to)
            else:
                yield Verdict(origin, Outcome.UNMATCHED, condition=self._failed(rule, reached))

    def _line(self, rule: Anatomy) -> int:
        return self._source.line(rule.heading.start)

    def _refusal(self, rule: Anatomy) -> Problem:
        form = rule.construct
        within = (it for it in self._file.problems if form.start <= it.start < form.end)
        replaced = f"A later rule is also named {rule.name}, and replaces this one."
        return next(within, self._source.problem(rule.heading, replaced))

    def _failed(self, rule: Anatomy, reached: dict[Fact, list[str | int]]) -> FailedCondition:
        form = next(
            condition.form
            for count, condition in enumerate(rule.conditions, 1)
            if (rule.construct.start, count) not in reached
        )
        line = self._source.line(form.start)
        return FailedCondition(self._source.quote(form), line, form.start, form.end)
