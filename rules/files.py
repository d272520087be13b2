"""A rule file made ready to run: what is allowed in it, and which facts each rule can use."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec import Struct

from rules.allowed import ALLOWED_CONSTRUCTS, CALL_BY_NAME, FACT_QUERIES, FUNCTIONS
from rules.anatomy import Anatomy, Constant, choices, fields
from rules.prelude import PADA_INFO
from rules.problems import Problem, Severity
from rules.syntax import Kind, Node, Source

Key = str | tuple[str, Constant]
"""Facts by their name, or by their name and last field: `("id-root", "bank")`."""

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
    line: int
    start: int
    end: int
    heading: tuple[int, int]
    code: str
    """Its text without the printed trace, which nothing reads."""
    reads: frozenset[Key]
    """All the facts that it could look at."""
    needs: frozenset[Key]
    needs_one_of: tuple[frozenset[Key], ...]
    """Without these facts it cannot match."""
    stopped: Problem | None = None
    """Set once it has had to be stopped, so that it never runs again."""

    def problem(self, text: str) -> Problem:
        return Problem(self.file, self.line, *self.heading, Severity.ERROR, text)


class RuleFile(Struct, eq=False):
    name: str
    text: str
    constructs: list[Construct]
    """Those that may run."""
    problems: list[Problem]
    """Why the others may not."""
    reads: frozenset[str] = frozenset()
    asserts: frozenset[str] = frozenset()
    """Names of facts."""


def dissect(source: Source) -> list[Anatomy]:
    templates = {PADA_INFO} | _defined(source, "deftemplate")
    return [Anatomy(construct, templates) for construct in source.constructs]


def read_rule_file(name: str, text: str) -> RuleFile:
    """Leaves out whatever is broken or calls a function that is not allowed."""
    source = Source(name, text)
    functions = FUNCTIONS | _defined(source, "deffunction")
    constructs: list[Construct] = []
    problems = list(source.problems)
    asserts: set[str] = set()
    for anatomy in dissect(source):
        if refusals := [source.problem(*refusal) for refusal in _refusals(anatomy, functions)]:
            problems += refusals
        else:
            constructs.append(_construct(source, anatomy))
            asserts.update(fact.head for fact in anatomy.asserted)
    keys = frozenset[Key]().union(*(construct.reads for construct in constructs))
    reads = frozenset(key if isinstance(key, str) else key[0] for key in keys)
    return RuleFile(name, text, constructs, problems, reads, frozenset(asserts))


def _defined(source: Source, kind: str) -> set[str]:
    return {name.text for it in source.constructs if it.head == kind for name in it.items[1:2]}


def _refusals(anatomy: Anatomy, functions: frozenset[str]) -> Iterator[tuple[Node, str]]:
    kind = anatomy.construct.head
    if kind not in ALLOWED_CONSTRUCTS:
        yield anatomy.construct.items[0], f"A rule file may not hold a {kind}."
        return
    who = f"The rule {anatomy.name}" if anatomy.is_rule else f"This {kind}"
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
    keys = {pattern.start: _keys(pattern) for pattern in anatomy.patterns}
    reads = frozenset[Key]().union(*keys.values())
    for call in anatomy.calls:
        if call.head in FACT_QUERIES:
            reads |= {node.text for node in call.walk() if node.kind is Kind.SYMBOL}
    needed = [keys[it.form.start] for it in anatomy.conditions if it.form.start in keys]

    kept, start = [], form.start
    for trace in filter(_is_trace, anatomy.actions):
        kept.append(source.text[start : trace.start])
        start = trace.end
    return Construct(
        source.name,
        anatomy.name,
        anatomy.is_rule,
        source.line(anatomy.heading.start),
        form.start,
        form.end,
        (anatomy.heading.start, anatomy.heading.end),
        " ".join([*kept, source.text[start : form.end]]),
        reads,
        frozenset(key for either in needed if len(either) == 1 for key in either),
        tuple(either for either in needed if len(either) > 1),
    )


def _keys(pattern: Node) -> frozenset[Key]:
    values = choices(fields(pattern)[-1]) if len(pattern.items) > 1 else []
    keys: list[Key] = [(pattern.head, value) for value in values]
    return frozenset(keys or [pattern.head])


def _is_trace(action: Node) -> bool:
    """`(if ?*debug_flag* then (printout ...))`, with nothing computed in it."""
    return (
        action.head == "if"
        and len(action.items) == 4
        and action.items[1].text == "?*debug_flag*"
        and action.items[3].head == "printout"
        and not any(item.items for item in action.items[3].items)
    )
