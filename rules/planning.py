"""The least that CLIPS must be given for the same result as from whole files and all facts.

Loading rules is most of the cost of a run, and most rules of a file either cannot match a given
sentence, or could only match a word that a rule before them is sure to take.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from models.formats.clips_facts import Fact
from rules.files import Construct, RuleFile
from rules.messages import Job, Load
from rules.problems import Problem
from rules.reach import Key, Reach, WordTest

_BELOW_ALL = -10_001
_POSITION = attrgetter("start")


class Turn(Struct, frozen=True):
    """A file's place in the order of loading."""

    file: RuleFile
    salience: int = 10_001
    """Earlier files' rules of at least this salience fire before it is loaded; by default none."""


class Task(Struct, frozen=True):
    facts: Sequence[Fact]
    turns: Sequence[Turn]
    watch_retractions: bool = False
    rules_first: bool = False
    """Loads one file before the facts, so that its rules can stay loaded for the next task.

    Rules of equal salience may then fire in another order than Anusaaraka's.
    """


class Plan(Struct):
    job: Job
    constructs: list[tuple[int, Construct]]
    """Those of the job, in its order, each with the number of its turn."""
    stopped: dict[Construct, Problem]
    """Those that would be in it, had they not been stopped before."""


def make_plan(task: Task, failed: Container[Construct]) -> Plan:
    sieve = _Sieve(task, failed)
    constructs = []
    wanted: set[Key] = set()
    names: set[str] = set()
    loads = []
    for number, (turn, chosen) in enumerate(zip(task.turns, sieve.choose(task.turns), strict=True)):
        load = Load(turn.salience, list(names & turn.file.rule_names), [])
        for construct in chosen:
            load.constructs.append((construct.rule_name, construct.code))
            constructs.append((number, construct))
            wanted |= construct.reach.reads
            names.add(construct.name)
        loads.append(load)
    facts = [it for it in task.facts if it[0] in wanted or (it[0], it[-1]) in wanted]
    queried = [name for turn in task.turns for name in turn.file.queried]
    # Globals and functions would carry one task's state into the next.
    rules_first = task.rules_first and all(it.is_rule for _, it in constructs)
    job = Job(
        facts, loads, queried, watch_retractions=task.watch_retractions, rules_first=rules_first
    )
    return Plan(job, constructs, sieve.stopped)


class _Sieve:
    """Goes through a task's files in turn, keeping track of the words sure to be taken."""

    def __init__(self, task: Task, failed: Container[Construct]) -> None:
        self.stopped: dict[Construct, Problem] = {}
        self._failed = failed
        self._passing = _Passing(task.facts)
        self._present: set[object] = {(fact[0], fact[-1]) for fact in task.facts}
        self._present.update(self._passing.facts)
        self._taken: set[str | int] = set()
        files = [turn.file for turn in task.turns]
        asserted = frozenset[str]().union(*[file.asserts for file in files])
        self._fed = [file for file in files if not asserted.isdisjoint(file.reads)]
        """Files that test facts which rules make: nothing can be said of them beforehand."""
        self._facts_are_fixed = not self._fed and not any(file.alters_facts for file in files)

    def choose(self, turns: Sequence[Turn]) -> list[list[Construct]]:
        """What to load of each file."""
        floors = [*(turn.salience for turn in turns[1:]), _BELOW_ALL]
        chosen = [
            sorted(self._sift(turn.file, floor), key=_POSITION)
            for turn, floor in zip(turns, floors, strict=False)
        ]
        if not any(self._has_a_choice(it.reach) for constructs in chosen for it in constructs):
            return chosen
        return [
            [it for it in turn.file.constructs if not it.stopped and it not in self._failed]
            for turn in turns
        ]

    def _has_a_choice(self, reach: Reach) -> bool:
        """Of two matches for one word, which one CLIPS takes depends on all the other rules."""
        if not reach.acts_on_others:
            return False
        passing = [self._passing[test] for test in reach.tests]
        repeated = (self._passing.repeated.get(test, ()) for test in reach.tests)
        return any(not passing[0].isdisjoint(words) for words in repeated)

    def _sift(self, file: RuleFile, floor: int) -> Iterator[Construct]:
        """`floor` is the least salience that fires before the next file can replace a rule."""
        present, passing, taken = self._present, self._passing, self._taken
        is_fed = file in self._fed
        for construct in file.by_priority:
            reach = construct.reach
            words = None
            if self._facts_are_fixed and reach.tests:
                words = passing[reach.tests[0]] - taken
                if not words or not reach.needs <= present:
                    continue
                for test in reach.tests[1:]:
                    words &= passing[test]
                if not words:
                    continue
            if not is_fed and not reach.may_match(present):
                continue
            if construct.stopped:
                self.stopped[construct] = construct.stopped
            elif construct not in self._failed:
                salience = construct.salience
                if words and reach.takes_word and salience is not None and salience >= floor:
                    taken |= words
                yield construct


class _Passing(dict[WordTest, set[str | int]]):
    """The ids of the words that pass each test, found when first asked for."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.facts: dict[str | int, list[Fact]] = defaultdict(list)
        self.repeated: dict[WordTest, set[str | int]] = {}
        """The words that pass a test by more than one fact."""
        for fact in facts:
            self.facts[fact[0]].append(fact)

    def __missing__(self, test: WordTest) -> set[str | int]:
        values, length = test.values, test.length
        found = [
            fact[test.position]
            for fact in self.facts.get(test.fact, ())
            if (not values or fact[-1] in values) and len(fact) == length
        ]
        if test.offset:
            found = [word - test.offset for word in found if isinstance(word, int)]
        words = self[test] = set(found)
        if len(words) < len(found):
            self.repeated[test] = {word for word, count in Counter(found).items() if count > 1}
        return words
