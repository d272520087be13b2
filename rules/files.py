"""A rule file made ready to run: what is allowed in it, and its rules one by one."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import islice

from msgspec import Struct

from rules.allowed import ALLOWED_CONSTRUCTS, CALL_BY_NAME, FUNCTIONS
from rules.anatomy import Anatomy
from rules.prelude import PADA_INFO
from rules.problems import MAX_PROBLEMS, Problem, Severity
from rules.reach import Reach, alters_facts, find_reach
from rules.syntax import Kind, Node, Source

_RENAMED_SINCE_CLIPS_6_30 = {
    "length": "length$",
    "member": "member$",
    "nth": "nth$",
    "mv-append": "create$",
    "str-explode": "explode$",
}


class Construct(Struct, eq=False):
    """A rule, or a definition that rules use."""

    file: str
    name: str
    is_rule: bool
    salience: int | None
    line: int
    start: int
    end: int
    heading: tuple[int, int]
    code: str
    """Its text without the printed trace, which nothing reads."""
    reach: Reach
    stopped: Problem | None = None
    """Set once it has had to be stopped, so that it never runs again."""

    @property
    def rule_name(self) -> str:
        return self.name if self.is_rule else ""

    def problem(self, text: str) -> Problem:
        return Problem(self.file, self.line, *self.heading, Severity.ERROR, text)


@dataclass(eq=False)
class RuleFile:
    name: str
    text: str
    constructs: list[Construct]
    """Those that may run."""
    problems: list[Problem]
    """Why the others may not."""
    asserts: frozenset[str] = frozenset()
    queried: frozenset[str] = frozenset()
    """The names of the facts that it makes, and of those that it searches."""
    alters_facts: bool = False

    @cached_property
    def reads(self) -> frozenset[str]:
        keys = (key for construct in self.constructs for key in construct.reach.reads)
        return frozenset(key if isinstance(key, str) else key[0] for key in keys)

    @cached_property
    def rule_names(self) -> frozenset[str]:
        return frozenset(it.name for it in self.constructs if it.is_rule)

    @cached_property
    def by_priority(self) -> list[Construct]:
        """In the order of firing: of one salience, the later first. Unknown saliences lead."""
        return sorted(
            self.constructs, key=lambda it: (it.salience is None, it.salience or 0, it.start)
        )[::-1]


def dissect(source: Source) -> list[Anatomy]:
    templates = {PADA_INFO} | _defined(source, "deftemplate")
    return [Anatomy(construct, templates) for construct in source.constructs]


def read_rule_file(name: str, text: str) -> RuleFile:
    """Leaves out whatever is broken or calls a function that is not allowed."""
    source = Source(name, text)
    functions = FUNCTIONS | _defined(source, "deffunction")
    allowed: list[Anatomy] = []
    problems = list(source.problems)
    for anatomy in dissect(source):
        room = max(1, MAX_PROBLEMS - len(problems))
        if refusals := list(islice(_refusals(anatomy, functions), room)):
            problems += [source.problem(*refusal) for refusal in refusals]
        else:
            allowed.append(anatomy)
    return RuleFile(
        name,
        text,
        [_construct(source, anatomy) for anatomy in allowed],
        problems,
        asserts=frozenset(fact.head for anatomy in allowed for fact in anatomy.asserted),
        queried=frozenset(name for anatomy in allowed for name in anatomy.queried),
        alters_facts=any(map(alters_facts, allowed)),
    )


def subject(name: str, is_rule: bool) -> str:
    """How a message about a construct begins."""
    return f"The rule {name}" if is_rule and name else "This definition"


def _defined(source: Source, kind: str) -> set[str]:
    return {name.text for it in source.constructs if it.head == kind for name in it.items[1:2]}


def _refusals(anatomy: Anatomy, functions: frozenset[str]) -> Iterator[tuple[Node, str]]:
    kind = anatomy.construct.head
    if kind not in ALLOWED_CONSTRUCTS:
        yield anatomy.construct.items[0], f"A rule file may not hold a {kind}."
        return
    who = subject(anatomy.name, anatomy.is_rule)
    for call in anatomy.calls:
        named = call.items[0]
        arguments = iter(call.items[1:])
        while named.kind is Kind.SYMBOL and named.text in CALL_BY_NAME:
            named = next(arguments, call)
        if named.kind not in (Kind.SYMBOL, Kind.STRING):
            yield named, f"{who} must give {call.head} the name of a function, written out."
        elif (function := named.text.strip('"')) not in functions:
            yield named, f"{who} calls {function}, {_why_not(function)}"


def _why_not(function: str) -> str:
    if function in _RENAMED_SINCE_CLIPS_6_30:
        return f"which CLIPS no longer has; write {_RENAMED_SINCE_CLIPS_6_30[function]}."
    near = get_close_matches(function[:50], FUNCTIONS, 1, 0.8)
    hint = f" Did you mean {near[0]}?" if near else ""
    return f"which is not among the functions allowed in rules.{hint}"


def _construct(source: Source, anatomy: Anatomy) -> Construct:
    form = anatomy.construct
    kept, start = [], form.start
    for trace in filter(_is_trace, anatomy.actions):
        kept.append(source.text[start : trace.start])
        start = trace.end
    return Construct(
        source.name,
        anatomy.name,
        anatomy.is_rule,
        anatomy.salience,
        source.line(anatomy.heading.start),
        form.start,
        form.end,
        (anatomy.heading.start, anatomy.heading.end),
        " ".join([*kept, source.text[start : form.end]]),
        find_reach(anatomy),
    )


def _is_trace(action: Node) -> bool:
    """`(if ?*debug_flag* then (printout ...))`, with nothing computed in it."""
    return (
        action.head == "if"
        and len(action.items) == 4
        and action.items[1].text == "?*debug_flag*"
        and action.items[3].head == "printout"
        and not any(item.items for item in action.items[3].items)
    )
