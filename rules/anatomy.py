"""The parts of a construct: which of its forms are patterns, new facts and function calls."""

from collections.abc import Container, Sequence

from msgspec import Struct

from models.formats.clips_facts import CONTROL_FACT
from rules.allowed import FACT_QUERIES
from rules.syntax import Kind, Node

_GROUPINGS = frozenset({"and", "or", "not", "exists", "forall", "logical"})
_CALL_PREFIXES = (":", "=")

Constant = str | int


class Condition(Struct):
    form: Node
    binding: Node | None = None
    """The variable in `?mng <- (...)`."""


class Anatomy:
    """One construct taken apart, without judging it. `templates` names the facts with slots."""

    def __init__(self, construct: Node, templates: Container[str]) -> None:
        self.construct = construct
        self.salience: int | None = 0
        """None where it is computed."""
        self.conditions: list[Condition] = []
        self.actions: Sequence[Node] = ()
        self.patterns: list[Node] = []
        self.asserted: list[Node] = []
        self.calls: list[Node] = []
        self._templates = templates

        named = len(construct.items) > 1 and construct.items[1].kind is Kind.SYMBOL
        self.name = construct.items[1].text.rpartition("::")[2] if named else ""
        body = construct.items[1:]
        if construct.head == "defrule":
            self._rule(body)
        elif construct.head == "deffunction":
            self._expressions(_forms(body)[1:])
        elif construct.head == "deffacts":
            self._facts(body)
        elif construct.head == "deftemplate":
            for facet in (facet for slot in body for facet in slot.items):
                self._expressions(facet.items)
        else:
            self._expressions(body)

    @property
    def is_rule(self) -> bool:
        return self.construct.head == "defrule"

    @property
    def queried(self) -> set[str]:
        """The names of the facts without slots that `any-factp` and its kin go through."""
        members = (it for call in self.calls if call.head in FACT_QUERIES for it in call.items[1:2])
        names = (node for it in members for node in it.walk() if node.kind is Kind.SYMBOL)
        return {name.text for name in names if name.text not in self._templates}

    @property
    def controls(self) -> dict[str, str]:
        """For `?mng <- (meaning_to_be_decided ?id)`: `?id` by `?mng`."""
        return {
            it.binding.text: it.form.items[-1].text
            for it in self.conditions
            if it.binding and it.form.head == CONTROL_FACT
        }

    @property
    def taken_words(self) -> list[str]:
        """The words whose `meaning_to_be_decided` it retracts, and not only under an `if`."""
        controls = self.controls
        retracted = (item for it in self.actions if it.head == "retract" for item in it.items)
        return [controls[item.text] for item in retracted if item.text in controls]

    @property
    def heading(self) -> Node:
        """What stands for the whole construct in a message."""
        return self.construct.items[1 if self.name else 0]

    def _rule(self, body: Sequence[Node]) -> None:
        arrow = next((at for at, item in enumerate(body) if item.text == "=>"), len(body))
        for at, item in enumerate(body[:arrow]):
            if item.head == "declare":
                self._declaration(item)
            elif item.kind is Kind.FORM:
                binding = body[at - 2] if at > 1 and body[at - 1].text == "<-" else None
                self.conditions.append(Condition(item, binding))
                self._condition(item)
        self.actions = body[arrow + 1 :]
        self._expressions(self.actions)

    def _declaration(self, declaration: Node) -> None:
        for setting in declaration.items:
            self._expressions(setting.items)
            if setting.head == "salience":
                value = constant(setting.items[-1])
                self.salience = value if isinstance(value, int) else None

    def _condition(self, form: Node) -> None:
        if form.head in _GROUPINGS:
            for item in _forms(form.items):
                self._condition(item)
        elif form.head == "test":
            self._expressions(form.items)
        else:
            self.patterns.append(form)
            self._constraints(form)

    def _constraints(self, pattern: Node) -> None:
        previous = ""
        for item in pattern.items:
            if item.kind is Kind.FORM:
                if previous in _CALL_PREFIXES:
                    self._expressions([item])
                else:
                    self._constraints(item)
            previous = item.text

    def _expressions(self, nodes: Sequence[Node], within: str = "") -> None:
        for node in nodes:
            if not node.items:
                continue
            if node.head and not (within == "switch" and node.head in ("case", "default")):
                self.calls.append(node)
            if node.head == "assert":
                self._facts(node.items)
            elif node.head in ("modify", "duplicate"):
                self._expressions(node.items[:2])
                self._slots(node.items[2:])
            else:
                self._expressions(node.items, node.head)

    def _facts(self, nodes: Sequence[Node]) -> None:
        for fact in _forms(nodes):
            self.asserted.append(fact)
            if fact.head in self._templates:
                self._slots(fact.items)
            else:
                self._expressions(fact.items)

    def _slots(self, slots: Sequence[Node]) -> None:
        for slot in slots:
            self._expressions(slot.items)


def _forms(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in nodes if node.kind is Kind.FORM]


def fields(fact: Node) -> list[list[Node]]:
    """The items after a fact's name, by field: `?x&~bank` and `=(+ ?id 1)` are one field each."""
    found: list[list[Node]] = []
    continues = False
    for item in fact.items[1:]:
        if found and (continues or item.text in ("&", "|")):
            found[-1].append(item)
        else:
            found.append([item])
        continues = item.kind is Kind.CONNECTIVE or item.text in _CALL_PREFIXES
    return found


def is_variable(text: str) -> bool:
    """Neither a wildcard nor a global."""
    return text.startswith(("?", "$?")) and text.removeprefix("$")[1:2] not in ("", "*")


def constant(node: Node) -> Constant | None:
    """The value of a symbol or an integer."""
    if node.kind is Kind.SYMBOL:
        return node.text
    if node.kind is Kind.NUMBER and len(node.text) < 19 and node.text.lstrip("+-").isdigit():
        return int(node.text)
    return None


def choices(field: Sequence[Node]) -> list[Constant]:
    """The only values that a field such as `river|lake` or `?x&river` matches; else none."""
    if len(field) > 2 and field[0].text.startswith("?") and field[1].text == "&":
        field = field[2:]
    values = [value for item in field[::2] if (value := constant(item)) is not None]
    listed = len(field) == 2 * len(values) - 1 and all(item.text == "|" for item in field[1::2])
    return values if listed else []
