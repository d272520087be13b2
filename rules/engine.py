"""Runs rule files on facts, whatever they are about, and survives any rule."""

from collections.abc import Iterable, Mapping, Sequence
from threading import Lock
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from models.formats.clips_facts import Fact
from rules.faults import describe
from rules.files import Construct, RuleFile, read_rule_file
from rules.messages import TIMEOUT_SECONDS, Fault, Job, Load
from rules.planning import Task, Turn, make_plan
from rules.problems import Problem
from rules.worker import Worker

__all__ = ["Engine", "Fired", "Run", "Task", "Turn"]

_JOBS_PER_BATCH = 64
_VERSIONS_KEPT = 4
"""Of one file name: the system's, the saved one and those being typed."""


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
        self._runaways = _Runaways()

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
                waiting += self._attempt(batch, dict(word_lists or {}))
        for run in runs:
            run.problems += run.failed.values()
        return runs

    def _attempt(
        self, batch: list[tuple[Task, Run]], word_lists: dict[str, str]
    ) -> list[tuple[Task, Run]]:
        """Fills in the runs, and returns those that must be made again."""
        planned = []
        for task, run in batch:
            plan = make_plan(task, run.failed)
            run.failed |= plan.stopped
            if plan.constructs:
                planned.append((task, run, plan))
        results = self._worker.run([plan.job for *_, plan in planned], word_lists)
        again = [(task, run) for task, run, _ in planned[len(results) :]]
        for (task, run, plan), result in zip(planned, results, strict=False):
            if result.faults and plan.job.rules_first:
                # Only rules that meet the facts one at a time show which of them is at fault.
                again.append((replace(task, rules_first=False), run))
                continue
            run.fired = [
                Fired(*plan.constructs[firing.construct], firing.asserted, firing.retracted)
                for firing in result.firings
            ]
            for fault in result.faults:
                turn, construct = plan.constructs[fault.construct]
                run.failed[construct] = self._runaways.note(fault, construct, task.turns[turn].file)
                again.append((task, run))
        return again

    def _verify(self, files: list[RuleFile]) -> None:
        for file in files:
            self._runaways.mark(file)
        waiting = files[::-1]
        while waiting := [file for file in waiting if _runnable(file)]:
            batch, waiting = waiting[-_JOBS_PER_BATCH:], waiting[:-_JOBS_PER_BATCH]
            results = self._worker.run([_trial(file) for file in batch], {})
            waiting += batch[len(results) :]
            for file, result in zip(batch, results, strict=False):
                tried = _runnable(file)
                refused = {tried[fault.construct]: fault for fault in result.faults}
                file.problems += [self._runaways.note(refused[it], it, file) for it in refused]
                file.constructs = [it for it in file.constructs if it not in refused]
                if result.ends_batch:
                    waiting.append(file)
        for file in files:
            last = {it.name: it for it in file.constructs if it.is_rule}
            file.constructs = [
                it for it in file.constructs if not it.is_rule or last[it.name] is it
            ]
            file.problems.sort()


class _Runaways:
    """Constructs that had to be stopped. Editing the rules around one does not revive it."""

    def __init__(self) -> None:
        self._faults: dict[str, dict[tuple[str, ...], Fault]] = {}

    def note(self, fault: Fault, construct: Construct, file: RuleFile) -> Problem:
        problem = describe(fault, construct, file)
        if fault.cause.is_runaway:
            construct.stopped = problem
            self._faults.setdefault(construct.code, {})[_definitions(file)] = fault
        return problem

    def mark(self, file: RuleFile) -> None:
        for construct in file.constructs:
            faults = self._faults.get(construct.code)
            if faults and (fault := faults.get(_definitions(file))):
                construct.stopped = describe(fault, construct, file)


def _definitions(file: RuleFile) -> tuple[str, ...]:
    return tuple(it.code for it in file.constructs if not it.is_rule)


def _trial(file: RuleFile) -> Job:
    constructs = [(it.rule_name, file.text[it.start : it.end]) for it in _runnable(file)]
    return Job([], [Load(0, [], constructs)], list(file.queried), fire=False)


def _runnable(file: RuleFile) -> list[Construct]:
    return [construct for construct in file.constructs if not construct.stopped]
