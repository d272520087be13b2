"""What CLIPS says of a construct, put in plain words and at its place."""

import re

from rules.files import Construct, RuleFile, subject
from rules.messages import MAX_FIRINGS, MAX_MEMORY_BYTES, Cause, Fault
from rules.problems import Problem, Severity
from rules.syntax import Kind, Node, count_line_ends, tokens

_STOPPED = {
    Cause.LOOP: f"was stopped after firing in a loop (the limit is {MAX_FIRINGS:,} firings).",
    Cause.TIMEOUT: "took too long; is there an endless loop, or a function that calls itself?",
    Cause.MEMORY: f"was stopped because it needed over {MAX_MEMORY_BYTES >> 20} MB of memory.",
    Cause.CRASH: "crashed the rule engine; is it huge, or is there a function that calls itself?",
}
_ECHO = "\nERROR:\n"
_CODE = re.compile(r"\[[A-Z]+\d+\] ")
_UNDEFINED_VARIABLE = re.compile(
    r"(?:Undefined variable|Variable) (\$?\?\S+) .*(?:referenced|before being defined|unbound)"
)
_PLAIN_WORDS = [
    (re.compile(pattern), words)
    for pattern, words in [
        (r"Syntax Error: .* for (\S+) function\.", r"this is not how \1 is written."),
        (r"Syntax Error: .*", "CLIPS cannot make sense of what is written here."),
        (r"Missing function declaration for '(.*)'\.", r"the function \1 is not available here."),
        (r"^SangamError\(.(.*).\)$", r"\1"),
        (r"\bCE #", "condition "),
        (r"Expected a constant, variable, or expression", "a value is missing here"),
        (r"Attempt to divide by zero.*", "it divides by zero."),
        (r"^Function '(\S+)' expected argument #(\d+) to be of type", r"value \2 of \1 must be"),
        (r"^Function '(\S+)' expected (.*) argument(s?)", r"\1 takes \2 value\3"),
    ]
]


def describe(fault: Fault, construct: Construct, file: RuleFile) -> Problem:
    who = subject(construct.name, construct.is_rule)
    if fault.cause.is_runaway:
        return construct.problem(f"{who} {_STOPPED[fault.cause]}")
    message, _, echo = fault.message.partition(_ECHO)
    if fault.cause is Cause.ERROR:
        return construct.problem(f"{who} failed: {_plain(message)}")

    written = [
        Node(token.kind, token.text, token.start + construct.start, token.end + construct.start)
        for token in tokens(file.text[construct.start : construct.end])
        if token.kind is not Kind.COMMENT
    ]
    place, reason = _locate(written, message, echo)
    if construct.is_rule and all(token.text != "=>" for token in written):
        place, reason = None, "it needs => between its conditions and its actions."
    text = f"{who} cannot be used: {reason}"
    if place is None:
        return construct.problem(text)
    line = construct.line + count_line_ends(file.text, construct.heading[0], place.start)
    return Problem(file.name, line, place.start, place.end, Severity.ERROR, text)


def _locate(written: list[Node], message: str, echo: str) -> tuple[Node | None, str]:
    """CLIPS gives no line, but echoes the construct as far as it read it."""
    if undefined := _UNDEFINED_VARIABLE.search(" ".join(message.split())):
        name = undefined[1].lstrip("$")
        place = next((token for token in written if token.text.lstrip("$") == name), None)
        return place, f"the variable {name} is used before any condition gives it a value."
    read = sum(1 for _ in tokens(echo))
    if 0 < read < len(written):
        return _whole(written, read - 1), _plain(message)
    quoted = re.findall(r"'(\S+)'|(\?[^\s.,]+)", message)
    names = {name for pair in quoted for name in pair}
    return next((token for token in written if token.text in names), None), _plain(message)


def _whole(written: list[Node], last: int) -> Node:
    """The token, or for a closing bracket all that it closes."""
    depth = 0
    for token in written[last::-1]:
        depth += (token.kind is Kind.CLOSE) - (token.kind is Kind.OPEN)
        if depth <= 0:
            break
    return Node(Kind.FORM, "", token.start, written[last].end)


def _plain(message: str) -> str:
    """The first of the messages, which names the cause; the rest say that CLIPS gave up."""
    first = next((part for part in _CODE.split(message) if part.strip()), "CLIPS gives no reason.")
    text = " ".join(first.partition("Traceback")[0].split())[:300]
    for pattern, words in _PLAIN_WORDS:
        text = pattern.sub(words, text)
    return text
