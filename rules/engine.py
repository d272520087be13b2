"""Runs rule files on facts, whatever they are about, and survives any rule.

Loading is most of the cost of a run. So CLIPS is given only the rules that could match the facts
at hand, and only the facts that those rules could look at.
"""

from collections.abc import Iterable, Mapping, Sequence
from threading import Lock
from typing import Self

from msgspec import Struct

from rules.facts import Fact
from rules.faults import describe
from rules.files import Construct, Key, RuleFile, read_rule_file
from rules.messages import TIMEOUT_SECONDS, Job, Load, Result
from rules.problems import Problem
from rules.worker import Worker

_JOBS_PER_BATCH = 64
_VERSIONS_KEPT = 4
"""Of one file name: the system's, the saved one and those being typed."""


class Turn(Struct, frozen=True):
    """A file's place in the order of loading."""

    file: RuleFile
    salience: int = 10_001
    """Earlier files' rules of at least this salience fire before it is loaded; by default none."""


class Task(Struct, frozen=True):
    facts: Sequence[Fact]
    turns: Sequence[Turn]
    watch_retractions: bool = False


class Fired(Struct, frozen=True):
    turn: int
    """The position of the rule's file in the task's turns."""
    rule: Construct
    asserted: list[Fact]
    retracted: list[Fact]
    """Of the task's own facts, if it asked to watch them."""


class Run(Struct):
    fired: list[Fired]
    failed: dict[Construct, Problem]
    """These have left no trace in `fired`."""
    problems: list[Problem]
    """All the errors: of the files as loaded, then of the rules that failed."""


class Engine:
    """Owns a child process, which starts on first use. Threads may share it; they take turns."""

    def __init__(self, timeout: float = TIMEOUT_SECONDS) -> None:
        self._worker = Worker(timeout)
        self._lock = Lock()
        self._files: dict[str, dict[str, RuleFile]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def process_id(self) -> int | None:
        return self._worker.process_id

    def close(self) -> None:
        """Ends the child process. Further use starts another."""
        with self._lock:
            self._worker.close()

    def load(self, files: Iterable[tuple[str, str]]) -> list[RuleFile]:
        """For each name and text, the rules that CLIPS accepts and why it takes no others."""
        with self._lock:
            known = [(name, text, self._files.get(name, {}).get(text)) for name, text in files]
            loaded = [file or read_rule_file(name, text) for name, text, file in known]
            self._verify([file for file, it in zip(loaded, known, strict=True) if not it[2]])
            for file in loaded:
                versions = self._files.setdefault(file.name, {})
                versions.pop(file.text, None)
                versions[file.text] = file
                if len(versions) > _VERSIONS_KEPT:
                    del versions[next(iter(versions))]
            return loaded

    def run(self, tasks: Sequence[Task], word_lists: Mapping[str, str] | None = None) -> list[Run]:
        """Each task on its own. Where a rule fails, the task is run again without that rule."""
        runs = [Run([], {}, [it for t in task.turns for it in t.file.problems]) for task in tasks]
        waiting = list(zip(tasks, runs, strict=True))[::-1]
        with self._lock:
            while waiting:
                batch = [waiting.pop() for _ in range(min(_JOBS_PER_BATCH, len(waiting)))]
                plans = [plan for task, run in batch if (plan := _Plan(task, run)).constructs]
                jobs = [plan.job for plan in plans]
                results = self._worker.run(jobs, dict(word_lists or {})) if jobs else []
                again = [it for it, got in zip(plans, results, strict=False) if not it.accept(got)]
                waiting += [(plan.task, plan.run) for plan in again + plans[len(results) :]]
        for run in runs:
            run.problems += run.failed.values()
        return runs

    def _verify(self, files: list[RuleFile]) -> None:
        waiting = files[::-1]
        while waiting := [file for file in waiting if file.constructs]:
            batch, waiting = waiting[-_JOBS_PER_BATCH:], waiting[:-_JOBS_PER_BATCH]
            results = self._worker.run([_trial(file) for file in batch], {})
            waiting += batch[len(results) :]
            for file, result in zip(batch, results, strict=False):
                refused = {file.constructs[fault.construct]: fault for fault in result.faults}
                file.problems += [describe(fault, it, file) for it, fault in refused.items()]
                file.constructs = [it for it in file.constructs if it not in refused]
                if result.ends_batch:
                    waiting.append(file)
        for file in files:
            last = {it.name: it for it in file.constructs if it.is_rule}
            file.constructs = [
                it for it in file.constructs if not it.is_rule or last[it.name] is it
            ]
            file.problems.sort()


def _trial(file: RuleFile) -> Job:
    constructs = [(_rule_name(it), file.text[it.start : it.end]) for it in file.constructs]
    return Job([], [Load(0, [], constructs)], fire=False)


def _rule_name(construct: Construct) -> str:
    return construct.name if construct.is_rule else ""


class _Plan:
    """The least job that gives the same result as loading all of a task's files."""

    def __init__(self, task: Task, run: Run) -> None:
        self.task = task
        self.run = run
        self.constructs: list[tuple[int, Construct]] = []

        present: set[object] = {(fact[0], fact[-1]) for fact in task.facts}
        present.update([fact[0] for fact in task.facts])
        asserted = frozenset[str]().union(*[turn.file.asserts for turn in task.turns])
        wanted: set[Key] = set()
        names: set[str] = set()
        loads = []
        for number, turn in enumerate(task.turns):
            constructs = turn.file.constructs
            replaced = [it.name for it in constructs if it.name in names and it.is_rule]
            if asserted.isdisjoint(turn.file.reads):
                constructs = [
                    it
                    for it in constructs
                    if it.needs <= present and not any(map(present.isdisjoint, it.needs_one_of))
                ]
            load = Load(turn.salience, replaced, [])
            for construct in constructs:
                if construct.stopped:
                    run.failed[construct] = construct.stopped
                elif construct not in run.failed:
                    self.constructs.append((number, construct))
                    load.constructs.append((_rule_name(construct), construct.code))
                    wanted |= construct.reads
                    names.add(construct.name)
            loads.append(load)
        facts = [it for it in task.facts if it[0] in wanted or (it[0], it[-1]) in wanted]
        self.job = Job(facts, loads, watch_retractions=task.watch_retractions)

    def accept(self, result: Result) -> bool:
        """Fills in the run. False if it has to be repeated without a rule that failed."""
        for fault in result.faults:
            turn, construct = self.constructs[fault.construct]
            problem = describe(fault, construct, self.task.turns[turn].file)
            self.run.failed[construct] = problem
            if fault.cause.is_runaway:
                construct.stopped = problem
        self.run.fired = [
            Fired(*self.constructs[firing.construct], firing.asserted, firing.retracted)
            for firing in result.firings
        ]
        return not result.faults
