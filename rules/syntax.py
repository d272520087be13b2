"""CLIPS text as tokens and bracketed forms, each with its place."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from msgspec import Struct

from rules.problems import Problem, Severity

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 100

CONSTRUCTS = frozenset(
    {"defrule", "deffunction", "defglobal", "deftemplate", "deffacts", "defmodule", "defclass"}
    | {"definstances", "defmessage-handler", "defgeneric", "defmethod"}
)


class Kind(Enum):
    OPEN = auto()
    CLOSE = auto()
    COMMENT = auto()
    STRING = auto()
    OPEN_STRING = auto()
    """A string that runs to the end of the text."""
    CONNECTIVE = auto()
    VARIABLE = auto()
    """Also wildcards and globals: `?`, `$?rest`, `?*debug_flag*`."""
    NUMBER = auto()
    SYMBOL = auto()
    ILLEGAL = auto()
    FORM = auto()
    """Brackets with all that they hold. Never a token."""


_UNPRINTABLE = r"\x00-\x1f\x7f\ud800-\udfff"
_LETTER = rf'[^ "()&|~<;{_UNPRINTABLE}]'
_IN_STRING = r'(?:[^"\\]++|\\.)*+'
# One group for each kind, in the order of their definition.
_TOKEN = re.compile(
    rf'(\()|(\))|(;[^\r\n]*)|("{_IN_STRING}")|(".*)|([&|~])|(\$?\?{_LETTER}*)'
    rf"|([+-]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]++)?(?!{_LETTER}))"
    rf"|((?:<|{_LETTER}){_LETTER}*)|([^ \t\r\n\f])",
    re.DOTALL,
)
_KINDS = dict(enumerate(Kind, 1))
_LINE_END = re.compile(r"\r\n?|\n")
_CONSTRUCT_LINE = re.compile(rf"(?<![^\r\n])[ \t]*\((?:{'|'.join(CONSTRUCTS)})(?!{_LETTER})")
_UNENCODABLE = re.compile(r"[\x00\ud800-\udfff]")
_ACTIONS = frozenset(["assert", "retract", "printout", "if"])


class Node(Struct, gc=False):
    """A token, or a form with its items. A form's text is empty."""

    kind: Kind
    text: str
    start: int
    end: int
    items: tuple[Node, ...] = ()
    head: str = ""
    """The symbol that a form begins with, if any."""

    def walk(self) -> Iterator[Node]:
        """This node and all within it, in the order of the text."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += node.items[::-1]


def tokens(text: str) -> Iterator[Node]:
    """Every token, comments included. Only white space lies between them."""
    for match in _TOKEN.finditer(text):
        yield Node(_KINDS[match.lastindex or 0], match[0], *match.span())


def count_line_ends(text: str, start: int, end: int) -> int:
    return len(_LINE_END.findall(text, start, end))


def matching_bracket(text: str, offset: int) -> int | None:
    """The offset of the partner of the bracket at `offset`, if that is one and has one."""
    opened: list[int] = []
    for token in tokens(text):
        if token.kind is Kind.OPEN:
            opened.append(token.start)
        elif token.kind is Kind.CLOSE and opened:
            start = opened.pop()
            if offset in (start, token.start):
                return start + token.start - offset
    return None


def open_forms(text: str, offset: int) -> list[list[Node]]:
    """The cursor's context: for each bracket open there, outermost first, the tokens so far.

    A list begins with its bracket; a form within it that is closed again shows as its `(`.
    """
    stack: list[list[Node]] = []
    for token in tokens(text[:offset]):
        if token.kind is Kind.OPEN:
            stack.append([token])
        elif token.kind is Kind.CLOSE and stack:
            bracket = stack.pop()[0]
            if stack:
                stack[-1].append(bracket)
        elif stack:
            if token.text in CONSTRUCTS and len(stack[-1]) == 1:
                del stack[:-1]
            stack[-1].append(token)
    return stack


class Source:
    """A file's text, read into its constructs. A broken construct does not hide the next."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.constructs: list[Node] = []
        self.problems: list[Problem] = []
        if len(text) > MAX_CHARACTERS:
            limit = f"The file is longer than the limit of {MAX_CHARACTERS:,} characters."
            self.problems.append(Problem(name, 1, 0, 1, Severity.ERROR, limit))
            return
        self._read(0, len(text))
        if self.problems:
            self.constructs, self.problems = [], []
            starts = [match.start() for match in _CONSTRUCT_LINE.finditer(text)]
            for start, end in pairwise([0, *starts, len(text)]):
                self._read(start, end)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_END.finditer(self.text))]

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def quote(self, node: Node) -> str:
        return self.text[node.start : node.end]

    def problem(self, node: Node, text: str, severity: Severity = Severity.ERROR) -> Problem:
        return Problem(self.name, self.line(node.start), node.start, node.end, severity, text)

    def _refuse(self, start: int, end: int, text: str) -> None:
        self.problems.append(self.problem(Node(Kind.ILLEGAL, "", start, end), text))

    def _read(self, start: int, end: int) -> None:
        """Takes the constructs of a stretch of text, up to its first problem."""
        top: list[Node] = []
        items = top
        stack: list[tuple[int, list[Node]]] = []
        form, symbol = Kind.FORM, Kind.SYMBOL
        for match in _TOKEN.finditer(self.text, start, end):
            group = match.lastindex or 0
            if group == 1:
                stack.append((match.start(), items))
                items = []
                if len(stack) > MAX_DEPTH:
                    self._refuse(*match.span(), f"Brackets nest deeper than {MAX_DEPTH}.")
                    break
            elif group == 2 and stack:
                opened, outer = stack.pop()
                head = items[0].text if items and items[0].kind is symbol else ""
                outer.append(Node(form, "", opened, match.end(), tuple(items), head))
                items = outer
            elif group == 5:
                self._refuse_string(stack[0][0] if stack else match.start(), end)
                break
            elif group == 10 or (group == 4 and _UNENCODABLE.search(match[0])):
                self._refuse(*match.span(), "There is an invisible control character here.")
                break
            elif group != 3:
                items.append(Node(_KINDS[group], match[0], *match.span()))
        else:
            if stack:
                self._refuse_unclosed(stack, items)
        self._take(top)

    def _take(self, top: list[Node]) -> None:
        previous = None
        for index, node in enumerate(top):
            if node.head in CONSTRUCTS:
                self.constructs.append(previous := node)
                continue
            if previous and node.kind is not Kind.CLOSE and top[-1].kind is Kind.CLOSE:
                self.constructs.pop()
                text = f"This bracket ends {_title(previous.items)} too early: is it one too many?"
                self._refuse(previous.end - 1, previous.end, text)
                return
            if index == 0 or previous:
                self._refuse_stray(node)
            previous = None

    def _refuse_stray(self, node: Node) -> None:
        if node.kind is Kind.CLOSE:
            text = "This closing bracket has no opening bracket."
        elif node.kind is Kind.FORM:
            begins = f", not with ({node.head}" if node.head else ""
            text = f"A rule begins with (defrule{begins}."
        else:
            text = "This text is outside any rule; a comment begins with a semicolon."
        shown = node.items[0] if node.head else node
        self._refuse(node.start, shown.end, text)

    def _refuse_string(self, start: int, end: int) -> None:
        # A missing quote turns all later strings inside out: the first over two lines is at fault.
        opened = next(
            match.start()
            for match in _TOKEN.finditer(self.text, start, end)
            if match.lastindex == 5 or (match.lastindex == 4 and _LINE_END.search(match[0]))
        )
        line_end = _LINE_END.search(self.text, opened, end)
        text = 'This string has no closing quotation mark (").'
        self._refuse(opened, line_end.start() if line_end else end, text)

    def _refuse_unclosed(self, stack: list[tuple[int, list[Node]]], items: list[Node]) -> None:
        """Later brackets close the wrong forms, so the one at fault shows by what it swallowed."""
        for start, outer in reversed(stack):
            head = items[0].text if items else ""
            end = items[-1].end if items else start + 1
            items = [*outer, Node(Kind.FORM, "", start, end, tuple(items), head)]
        construct = items[-1]
        suspects = (node for node in construct.walk() if node is not construct)
        culprit = next((node for node in suspects if self._swallows(node)), None)
        node = culprit or construct
        what = _title(node.items)
        end = node.items[0].end if node.head else node.start + 1
        self._refuse(node.start, end, f"The closing bracket of {what} is missing.")

    def _swallows(self, node: Node) -> bool:
        if any(item.text == "=>" for item in node.items):
            return True
        if node.head not in _ACTIONS - {"if"}:
            return False
        return any(item.head in _ACTIONS for item in node.items) or bool(
            _LINE_END.search(self.text, node.items[-1].end, node.end)
        )


def _title(items: tuple[Node, ...]) -> str:
    if len(items) > 1 and items[0].text == "defrule" and items[1].kind is Kind.SYMBOL:
        return f"the rule {items[1].text}"
    return f"({items[0].text}" if items and items[0].text else "this form"
