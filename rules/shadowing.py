"""Rules that can never fire, because another always takes their word first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from models.formats.clips_facts import CONTROL_FACT
from rules.anatomy import Anatomy, choices, fields, is_variable
from rules.syntax import Kind, Node

_MAX_COMPARISONS = 50_000
"""For one file. The search is exponential at worst, and a warning missed does no harm."""

Renaming = dict[str, str]


class _Rule:
    def __init__(self, anatomy: Anatomy, position: int) -> None:
        self.anatomy = anatomy
        # Of two rules of one salience, CLIPS fires the later in the file first.
        self.rank = anatomy.salience, position
        self.forms = [condition.form for condition in anatomy.conditions]
        patterns = {pattern.start for pattern in anatomy.patterns}
        self.plain = {form.start: fields(form) for form in self.forms if form.start in patterns}
        self.bound_at: dict[str, int] = {}
        """Where a plain pattern first gives each variable its value."""
        self.features: set[object] = {form.head for form in self.forms}
        self.offers = set(self.features)
        for form in self.forms:
            for field in self.plain.get(form.start, ()):
                self.bound_at.setdefault(field[0].text, form.start)
                values = {(form.head, value) for value in choices(field)}
                self.offers |= values
                if len(values) == 1:
                    self.features |= values
        self.waits_for = [form.items[-1].text for form in self.forms if form.head == CONTROL_FACT]
        self.takes = anatomy.taken_words

    def shape(self, nodes: Sequence[Node], form: Node) -> list[str]:
        """The tokens in `nodes`. A variable that is local to a negation is marked as such."""
        return [
            f"{it.text} local"
            if is_variable(it.text) and self.bound_at.get(it.text, form.end) > form.start
            else it.text or f"({len(it.items)}"
            for node in nodes
            for it in node.walk()
        ]


def find_shadowed(rules: Sequence[Anatomy]) -> Iterator[tuple[Anatomy, Anatomy]]:
    """Each such rule, with one that shadows it."""
    ranked = [_Rule(rule, at) for at, rule in enumerate(rules) if rule.salience is not None]
    ranked.sort(key=lambda rule: rule.rank, reverse=True)
    holders: dict[object, list[_Rule]] = defaultdict(list)
    for rule in ranked:
        for feature in rule.offers:
            holders[feature].append(rule)
    search = _Search()
    shadowed: set[_Rule] = set()
    for winner in ranked:
        if winner in shadowed or not winner.takes:
            continue
        for loser in min((holders[feature] for feature in winner.features), key=len):
            if not search.spend():
                return
            possible = loser.rank < winner.rank and winner.features <= loser.offers
            if possible and loser not in shadowed and search.shadows(winner, loser):
                shadowed.add(loser)
                yield loser.anatomy, winner.anatomy


class _Search:
    def __init__(self) -> None:
        self._left = _MAX_COMPARISONS

    def spend(self) -> bool:
        self._left -= 1
        return self._left > 0

    def shadows(self, winner: _Rule, loser: _Rule) -> bool:
        """Whether some renaming makes each of the winner's conditions follow from the loser's."""
        stack = [(0, {taken: awaited}) for taken in winner.takes for awaited in loser.waits_for]
        while stack:
            done, renaming = stack.pop()
            if done == len(winner.forms):
                return True
            wide = winner.forms[done]
            for narrow in loser.forms:
                if not self.spend():
                    return False
                if narrow.head == wide.head:
                    extended = dict(renaming)
                    if _follows(winner, wide, loser, narrow, extended):
                        stack.append((done + 1, extended))
        return False


def _follows(winner: _Rule, wide: Node, loser: _Rule, narrow: Node, renaming: Renaming) -> bool:
    if wide.start not in winner.plain:
        return _rename(winner.shape([wide], wide), loser.shape([narrow], narrow), renaming)
    wide_fields, narrow_fields = winner.plain[wide.start], loser.plain[narrow.start]
    if len(wide_fields) != len(narrow_fields):
        return False
    for general, special in zip(wide_fields, narrow_fields, strict=True):
        if len(general) == 1 and general[0].text == "?" and not special[0].text.startswith("$?"):
            continue
        values = set(choices(special))
        if values and general[0].kind is not Kind.VARIABLE and values <= set(choices(general)):
            continue
        if not _rename(winner.shape(general, wide), loser.shape(special, narrow), renaming):
            return False
    return True


def _rename(ours: list[str], theirs: list[str], renaming: Renaming) -> bool:
    """Extends the renaming so that the two are the same, if that can be done."""
    if len(ours) != len(theirs):
        return False
    for our, their in zip(ours, theirs, strict=True):
        if not (is_variable(our) and is_variable(their)):
            if our != their:
                return False
        elif our[0] != their[0] or our.endswith(" local") != their.endswith(" local"):
            return False
        elif our not in renaming and their not in renaming.values():
            renaming[our] = their
        elif renaming.get(our) != their:
            return False
    return True
